// What the desk keeps: texts, by name, in IndexedDB. A term outgrows local storage.

import { showState } from "beatkeeper/elements.js";

const STORE = "items";
const REVISION = "revision"; // changes with each write, so that a tab can tell another's

/** @typedef {Record<string, string>} Items */
/** @typedef {Record<string, string | null>} Changes */

/** @type {Promise<IDBDatabase>} */
const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open("beatkeeper-desk");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
/** @type {Changes} What the browser would not take, which lasts until the page is closed. */
const unsaved = {};
/** @type {string | null} The revision that `update` last gave or wrote. */
let known = null;

/** @param {IDBTransactionMode} mode */
const begin = (mode) =>
  opened.then((database) => database.transaction(STORE, mode)).catch(() => null);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name @returns {Promise<{text?: string, value?: any} | undefined>} */
export async function peek(name) {
  const store = (await begin("readonly"))?.objectStore(STORE);
  return store && answer(store.get(name));
}

/** Something that is no text, and that `update` leaves alone. @param {string} name @param {unknown} value */
export async function remember(name, value) {
  (await begin("readwrite"))?.objectStore(STORE).put({ name, value });
}

/**
 * Reads, works and writes as one step, so that two tabs cannot undo each other.
 * @template {{stored: Changes}} T
 * @param {(items: Items) => T} work It is given none, if it has seen them all as they are.
 * @returns {Promise<T>}
 */
export async function update(work) {
  const transaction = await begin("readwrite");
  if (!transaction) return keepUnsaved(work({}));
  const store = transaction.objectStore(STORE);
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const found = (await answer(store.get(REVISION)))?.text ?? "0";
  const done = work(found === known ? {} : itemsIn(await answer(store.getAll()), found));
  const changes = { ...unsaved, ...done.stored };
  if (Object.keys(changes).length) changes[REVISION] = String(Math.random());
  for (const [name, text] of Object.entries(changes)) {
    if (text === null) store.delete(name);
    else store.put({ name, text });
  }
  known = found;
  if (!(await ended)) return keepUnsaved(done);
  known = changes[REVISION] ?? found;
  for (const name of Object.keys(unsaved)) delete unsaved[name];
  showState("notice", "");
  return done;
}

/** @param {{name: string, text?: string}[]} stored @param {string} revision @returns {Items} */
function itemsIn(stored, revision) {
  const all = { ...Object.fromEntries(stored.map((it) => [it.name, it.text])), ...unsaved };
  const texts = Object.entries(all).flatMap(([name, text]) => (text ? [[name, text]] : []));
  return { ...Object.fromEntries(texts), [REVISION]: revision };
}

/** @template {{stored: Changes}} T @param {T} done */
function keepUnsaved(done) {
  Object.assign(unsaved, done.stored);
  showState("notice", "unsaved");
  return done;
}
