// The panel, its words, the seats' faces and the LED. Each change waits until its sound is heard.

import { byId } from "beatkeeper/elements.js";
import { showMenu } from "beatkeeper/menu.js";

const CLOCK = /\d+:\d\d/g;
const LONGEST_LINE = 8; // on a seat's button

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("panel"));
  #image = new ImageData(this.#canvas.width, this.#canvas.height);
  #inks;
  #headerPixels;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Light[]} */
  #lights = [];
  #said = "";
  bright = false;
  raises = false; // a value is being set

  /** @param {Contents["panel"]} look */
  constructor(look) {
    const opaque = look.colours.flatMap((colour) => [...colour, 255]);
    this.#inks = new Uint32Array(new Uint8Array(opaque).buffer);
    this.#headerPixels = look.headerRows * this.#canvas.width;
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
      this.#label(picture.faces);
      showMenu(picture.dim ? null : (picture.faces?.menu ?? null), picture.turned);
      this.bright = !picture.dim;
    }
    const light = takeDue(this.#lights, ([at]) => at <= nowUs).pop();
    if (light) byId("led").classList.toggle("lit", light[1]);
  }

  /** @param {Picture} picture */
  #draw({ pages, dim, turned }) {
    const { width, data } = this.#image;
    const pixels = new Uint32Array(data.buffer);
    const [glass, header, body] = [0, dim ? 3 : 1, dim ? 4 : 2].map((ink) => this.#inks[ink]);
    pixels.fill(glass);
    for (let at = 0; at < pages.length / 2; at++) {
      let column = Number.parseInt(pages.slice(2 * at, 2 * at + 2), 16); // 8 pixels, from the top
      const top = Math.floor(at / width) * 8 * width + (at % width);
      for (let upright = top; column; column >>= 1, upright += width) {
        const pixel = turned ? pixels.length - 1 - upright : upright;
        if (column & 1) pixels[pixel] = pixel < this.#headerPixels ? header : body;
      }
    }
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }

  /** @param {Faces | null} faces */
  #label(faces) {
    for (const [place, face] of [...document.querySelectorAll(".face strong")].entries()) {
      const word = faces?.words[place] ?? "";
      if (face.textContent === word) continue;
      face.textContent = word;
      face.setAttribute("style", `--letters: ${Math.min(word.length, LONGEST_LINE)}`);
    }
    document.body.classList.toggle("in-menu", faces?.inMenu ?? false);
    document.body.classList.toggle("secret", faces?.secret ?? false);
    this.raises = faces?.raises ?? false;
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
