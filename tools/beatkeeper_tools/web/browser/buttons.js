// Fingers, the mouse and keys. A button is down for as long as any of them is on it.

import { byId, showState } from "beatkeeper/elements.js";

const MOST_FINGERS = 5; // at a sixth, an iPhone cancels them all
const TURNED_KEYS = { arrowup: "arrowdown", arrowdown: "arrowup" };

export class Buttons {
  /** @type {Map<number | string, number>} By pointer or key. */
  #held = new Map();
  #move;

  /**
   * @param {Contents["keys"]} keys
   * @param {{raises: boolean}} display
   * @param {(button: number, closed: boolean, stamp: number) => void} move
   */
  constructor(keys, display, move) {
    this.#move = move;
    const box = byId("box");
    box.addEventListener("pointerdown", (event) => {
      showState("fingers", "");
      if (event.button === 0) this.#push(event.pointerId, buttonOf(event.target), event);
    });
    addEventListener("pointerup", (event) => this.#release(event.pointerId));
    addEventListener("pointercancel", (event) => {
      if (this.#held.size >= MOST_FINGERS) showState("fingers", "too-many");
      this.#release(event.pointerId);
    });
    box.addEventListener("click", (event) => {
      if (event.detail) return; // only assistive software clicks without a pointer
      this.#push("click", buttonOf(event.target), event);
      this.#release("click");
    });
    addEventListener("keydown", (event) => {
      const button = buttonFor(event, keys, display.raises);
      if (button) event.preventDefault();
      if (!event.repeat) this.#push(event.code, button, event);
    });
    addEventListener("keyup", (event) => {
      if (this.#held.has(event.code)) event.preventDefault();
      this.#release(event.code);
    });
    addEventListener("blur", () => this.releaseAll());

    // No focus, which would take over Space; no menu on a long press; and no pinch on an iPad.
    for (const kind of ["mousedown", "contextmenu", "touchmove"]) {
      box.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
    }
  }

  releaseAll() {
    for (const finger of [...this.#held.keys()]) this.#release(finger);
  }

  /** @param {number | string} finger @param {number | undefined} button @param {Event} event */
  #push(finger, button, { timeStamp }) {
    if (!button || this.#held.has(finger)) return;
    if (!this.#isDown(button)) this.#set(button, true, timeStamp);
    this.#held.set(finger, button);
  }

  /** @param {number | string} finger */
  #release(finger) {
    const button = this.#held.get(finger);
    this.#held.delete(finger);
    if (button && !this.#isDown(button)) this.#set(button, false, performance.now());
  }

  /** @param {number} button */
  #isDown(button) {
    return [...this.#held.values()].includes(button);
  }

  /** @param {number} button @param {boolean} down @param {number} stamp */
  #set(button, down, stamp) {
    byId(`button-${button}`).classList.toggle("down", down);
    this.#move(button, down, stamp);
  }
}

/** @param {EventTarget | null} target */
function buttonOf(target) {
  const element = target instanceof Element ? target.closest("[data-button]") : null;
  return Number(element?.getAttribute("data-button")) || undefined;
}

/** @param {KeyboardEvent} event @param {Contents["keys"]} keys @param {boolean} raises */
function buttonFor(event, keys, raises) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (document.querySelector("dialog[open]")) return undefined;
  const tabbedTo = event.target instanceof Element && event.target.matches("#box button");
  if (tabbedTo && [" ", "Enter"].includes(event.key)) return buttonOf(event.target);
  const key = event.key.toLowerCase();
  // Up is the row before in a list, but more for a value.
  if (raises && (key === "arrowup" || key === "arrowdown")) return keys[TURNED_KEYS[key]];
  // On some keyboards the row of digits types other signs.
  return keys[key] ?? keys[event.code.replace("Digit", "")];
}
