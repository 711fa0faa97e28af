// The box's files in local storage, an item each. Whatever goes wrong, play goes on.

import { showState } from "beatkeeper/elements.js";

// A lesson has a shelf of its own, and all other pages share one.
const FILE = /^(beatkeeper\/(?:lesson\/[^/]+\/)?)file\/(.*)$/;
const CHOICE = "beatkeeper/choice/";
// Each new tab and each save changes it, and a tab that finds it changed stops. So the newest tab
// takes over. Web Locks would not work on a plain http host.
const REVISION = "revision";

export class Saves {
  /** @type {Map<string, string | null>} In order, and kept until there is room for them. */
  #unsaved = new Map();
  isReplaced = false;
  #shelf;
  /** @type {string | null} */
  #revision = null;

  /** @param {string} lesson */
  constructor(lesson) {
    this.#shelf = lesson ? `beatkeeper/lesson/${lesson}/` : "beatkeeper/";
    attempt(() => this.#claim());
    addEventListener("storage", () => attempt(() => this.#checkClaim()));
    document.addEventListener("visibilitychange", () => attempt(() => this.#checkClaim()));
  }

  /** Whether a reload would find all that was played, and take nothing from another tab. */
  get isSafe() {
    return !this.#unsaved.size && !this.isReplaced;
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
    if (this.isReplaced || !changes.length) return;
    for (const [name, hex] of changes) this.#unsaved.set(name, hex);
    attempt(() => {
      this.#checkClaim();
      if (this.isReplaced) return;
      this.#claim();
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

  #claim() {
    this.#revision = localStorage.getItem(this.#shelf + REVISION); // it stands if storage is full
    const revision = String(Math.random());
    localStorage.setItem(this.#shelf + REVISION, revision);
    this.#revision = revision;
  }

  #checkClaim() {
    const revision = localStorage.getItem(this.#shelf + REVISION);
    if (!revision || revision === this.#revision) return;
    this.isReplaced = true;
    showState("problem", "replaced");
    document.body.classList.add("refused");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
