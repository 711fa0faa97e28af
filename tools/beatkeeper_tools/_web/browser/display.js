// The panel, its words and the LED. Each change waits until its sound is heard.

import { byId } from "beatkeeper/elements.js";

const CLOCK = /\d+:\d\d/g;

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("panel"));
  #image = new ImageData(this.#canvas.width, this.#canvas.height);
  #look;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Light[]} */
  #lights = [];
  #said = "";
  bright = false;

  /** @param {Contents["panel"]} look */
  constructor(look) {
    this.#look = look;
    this.#image.data.fill(255);
  }

  /** @param {News} news */
  expect({ picture, lights }) {
    if (picture) this.#pictures.push(picture);
    this.#lights.push(...lights);
  }

  /** @param {number} nowUs */
  showUpTo(nowUs) {
    const picture = takeDue(this.#pictures, (each) => each.at <= nowUs).pop();
    if (picture) {
      this.#draw(picture);
      this.#say(picture.text);
      this.bright = Boolean(picture.text) && !picture.dim;
    }
    const light = takeDue(this.#lights, ([at]) => at <= nowUs).pop();
    if (light) byId("led").classList.toggle("lit", light[1]);
  }

  /** @param {Picture} picture */
  #draw({ pages, dim, turned }) {
    const { width, height, data } = this.#image;
    const { colours, headerRows } = this.#look;
    for (let at = 0; at < pages.length / 2; at++) {
      const column = Number.parseInt(pages.slice(2 * at, 2 * at + 2), 16);
      for (let bit = 0; bit < 8; bit++) {
        const upright = (Math.floor(at / width) * 8 + bit) * width + (at % width);
        const pixel = turned ? width * height - 1 - upright : upright;
        const ink = (pixel < headerRows * width ? 1 : 2) + (dim ? 2 : 0);
        const colour = colours[(column >> bit) & 1 ? ink : 0];
        for (let part = 0; part < 3; part++) data[pixel * 4 + part] = colour[part];
      }
    }
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }

  /** The clock alone is not announced, as it would drown the rest. @param {string} text */
  #say(text) {
    const gist = text.replace(CLOCK, "");
    if (gist !== this.#said) byId("words").textContent = text;
    this.#said = gist;
  }
}

/**
 * Up to the last that is due: the answer to a touch overtakes whatever was waiting.
 * @template T
 * @param {T[]} queue
 * @param {(item: T) => boolean} isDue
 */
function takeDue(queue, isDue) {
  return queue.splice(0, queue.map(isDue).lastIndexOf(true) + 1);
}
