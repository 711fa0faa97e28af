// The box's files in local storage, an item each. Whatever goes wrong, play goes on.

import { showState } from "beatkeeper/elements.js";

// A lesson has a shelf of its own, and all other pages share one.
const FILE = /^(beatkeeper\/(?:lesson\/[^/]+\/)?)file\/(.*)$/;
const CHOICE = "beatkeeper/choice/";
// A new tab asks, and the one that saves answers. Web Locks would not work on a plain http host.
const ASKING = "asking";
const ANSWERING = "answering";
// It changes with each save. A tab that slept gave no answer, and must not save over a later one.
const REVISION = "revision";

export class Saves {
  /** @type {Map<string, string | null>} In order, and kept until there is room for them. */
  #unsaved = new Map();
  #isGuest = false;
  #shelf;
  #revision;

  /** @param {string} lesson */
  constructor(lesson) {
    const shelf = lesson ? `beatkeeper/lesson/${lesson}/` : "beatkeeper/";
    this.#shelf = shelf;
    this.#revision = attempt(() => localStorage.getItem(shelf + REVISION));
    addEventListener("storage", ({ key }) => {
      if (key === shelf + ASKING && !this.#isGuest) signal(shelf + ANSWERING);
      if (key === shelf + ANSWERING || key === shelf + REVISION) this.#becomeGuest();
    });
    signal(shelf + ASKING);
  }

  files() {
    return shelves()[this.#shelf] ?? {};
  }

  otherShelves() {
    const others = Object.entries(shelves()).filter(([shelf]) => shelf !== this.#shelf);
    return others.map(([, files]) => files);
  }

  /** @param {FileChange[]} changes */
  save(changes) {
    if (this.#isGuest || !changes.length) return;
    for (const [name, hex] of changes) this.#unsaved.set(name, hex);
    attempt(() => {
      const revision = localStorage.getItem(this.#shelf + REVISION);
      if (revision && revision !== this.#revision) return this.#becomeGuest();
      signal(this.#shelf + REVISION);
      this.#revision = localStorage.getItem(this.#shelf + REVISION);
      for (const [name, hex] of this.#unsaved) {
        if (hex === null) localStorage.removeItem(`${this.#shelf}file/${name}`);
        else localStorage.setItem(`${this.#shelf}file/${name}`, hex);
        this.#unsaved.delete(name);
      }
      showState("notice", "");
    });
  }

  /** @param {string} name @returns {any} Null if it was never made. */
  choice(name) {
    return attempt(() => JSON.parse(localStorage.getItem(CHOICE + name) ?? "null")) ?? null;
  }

  /** @param {string} name @param {boolean | number | null} value */
  choose(name, value) {
    attempt(() => localStorage.setItem(CHOICE + name, String(value)));
  }

  #becomeGuest() {
    this.#isGuest = true;
    showState("notice", "guest");
  }
}

/** Each one's files, in hex. */
function shelves() {
  /** @type {Record<string, Record<string, string>>} */
  const found = {};
  for (const [key, hex] of attempt(() => Object.entries(localStorage)) ?? []) {
    const [, shelf, name] = key.match(FILE) ?? [];
    if (shelf) found[shelf] = { ...found[shelf], [name]: hex };
  }
  return found;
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
