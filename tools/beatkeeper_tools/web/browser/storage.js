// The box's files in local storage, an item each. Whatever goes wrong, play goes on.

import { showState } from "beatkeeper/elements.js";

const FILE = "beatkeeper/file/";
const CHOICE = "beatkeeper/choice/";
// A new tab asks, and the one that saves answers. Web Locks would not work on a plain http host.
const ASKING = "beatkeeper/asking";
const ANSWERING = "beatkeeper/answering";
// It changes with each save. A tab that slept gave no answer, and must not save over a later one.
const REVISION = "beatkeeper/revision";

export class Saves {
  /** @type {Map<string, string | null>} In order, and kept until there is room for them. */
  #unsaved = new Map();
  #isGuest = false;
  #revision = attempt(() => localStorage.getItem(REVISION));

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key === ASKING && !this.#isGuest) signal(ANSWERING);
      if (key === ANSWERING || key === REVISION) this.#becomeGuest();
    });
    signal(ASKING);
  }

  files() {
    const items = attempt(() => Object.entries(localStorage)) ?? [];
    const files = items.filter(([key]) => key.startsWith(FILE));
    return Object.fromEntries(files.map(([key, hex]) => [key.slice(FILE.length), hex]));
  }

  /** @param {FileChange[]} changes */
  save(changes) {
    if (this.#isGuest || !changes.length) return;
    for (const [name, hex] of changes) this.#unsaved.set(name, hex);
    attempt(() => {
      const revision = localStorage.getItem(REVISION);
      if (revision && revision !== this.#revision) return this.#becomeGuest();
      signal(REVISION);
      this.#revision = localStorage.getItem(REVISION);
      for (const [name, hex] of this.#unsaved) {
        if (hex === null) localStorage.removeItem(FILE + name);
        else localStorage.setItem(FILE + name, hex);
        this.#unsaved.delete(name);
      }
      showState("notice", "");
    });
  }

  /** @param {string} name @returns {boolean | null} Null if it was never made. */
  choice(name) {
    const stored = attempt(() => localStorage.getItem(CHOICE + name));
    return stored ? stored === "true" : null;
  }

  /** @param {string} name @param {boolean} on */
  choose(name, on) {
    attempt(() => localStorage.setItem(CHOICE + name, String(on)));
  }

  #becomeGuest() {
    this.#isGuest = true;
    showState("notice", "guest");
  }
}

/** @param {string} key */
function signal(key) {
  attempt(() => localStorage.setItem(key, String(Math.random())));
}

/** @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    showState("notice", isFull ? "full" : "blocked");
    return undefined;
  }
}
