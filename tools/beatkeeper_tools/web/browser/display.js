// The panel, its words, the seats' faces and the LED. Each change waits until its sound is heard.

import { byId } from "beatkeeper/elements.js";
import { showMenu } from "beatkeeper/menu.js";
import { COLUMNS, paintPixels, ROWS } from "beatkeeper/pixels.js";
import { HEIGHT, paintSharp, WIDTH } from "beatkeeper/sharp.js";

const CLOCK = /\d+:\d\d/g;
const LONGEST_LINE = 8; // on a seat's button

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("panel"));
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #contents;
  /** @type {Picture | null} */
  #shown = null;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Light[]} */
  #lights = [];
  #said = "";
  #sharpWidth = WIDTH; // in the device's own pixels
  bright = false;
  raises = false; // a value is being set

  /** @param {Contents} contents */
  constructor(contents) {
    this.#contents = contents;
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(this.#canvas);
    addEventListener("change", () => this.#draw()); // of the look, perhaps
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
      this.#shown = picture;
      this.#draw();
      this.#say(picture.text);
      this.#label(picture.faces);
      showMenu(picture.dim ? null : (picture.faces?.menu ?? null), picture.turned);
      this.bright = !picture.dim;
    }
    const light = takeDue(this.#lights, ([at]) => at <= nowUs).pop();
    if (light) byId("led").classList.toggle("lit", light[1]);
  }

  #measure() {
    const { clientWidth, clientHeight } = this.#canvas;
    const width = Math.min(clientWidth, (clientHeight * WIDTH) / HEIGHT);
    this.#sharpWidth = Math.max(WIDTH, Math.round(width * devicePixelRatio));
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const inPixels = document.body.classList.contains("pixels");
    const width = inPixels ? COLUMNS : this.#sharpWidth;
    const height = inPixels ? ROWS : Math.round((width * HEIGHT) / WIDTH);
    if (this.#canvas.width !== width) Object.assign(this.#canvas, { width, height });
    this.#canvas.classList.toggle("dim", this.#shown.dim && !inPixels);
    if (inPixels) paintPixels(this.#pen, this.#shown, this.#contents.panel);
    else paintSharp(this.#pen, this.#shown, this.#contents.symbols);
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
