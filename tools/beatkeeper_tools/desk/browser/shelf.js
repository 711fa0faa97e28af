// What the desk keeps: a few texts, by name, in IndexedDB. A term outgrows local storage.

import { showState } from "beatkeeper/elements.js";

const STORE = "items";

/** @typedef {Record<string, string>} Items */

/** @type {Promise<IDBDatabase>} */
const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open("beatkeeper-desk");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
/** @type {Items} What the browser would not take, which lasts until the page is closed. */
const unsaved = {};

/**
 * Reads, works and writes as one step, so that two tabs cannot undo each other.
 * @template {{stored: Items}} T
 * @param {(items: Items) => T} work
 * @returns {Promise<T>}
 */
export async function update(work) {
  const transaction = await opened
    .then((database) => database.transaction(STORE, "readwrite"))
    .catch(() => null);
  if (!transaction) return keepUnsaved(work({ ...unsaved }));
  return new Promise((resolve, reject) => {
    const store = transaction.objectStore(STORE);
    const reading = store.getAll();
    /** @type {T} */
    let done;
    reading.onsuccess = () => {
      const items = Object.fromEntries(reading.result.map(({ name, text }) => [name, text]));
      try {
        done = work({ ...items, ...unsaved });
      } catch (error) {
        return reject(error);
      }
      for (const [name, text] of Object.entries({ ...unsaved, ...done.stored })) {
        store.put({ name, text });
      }
    };
    transaction.oncomplete = () => {
      for (const name of Object.keys(unsaved)) delete unsaved[name];
      showState("notice", "");
      resolve(done);
    };
    transaction.onabort = () => (done ? resolve(keepUnsaved(done)) : reject(transaction.error));
  });
}

/** @template {{stored: Items}} T @param {T} done */
function keepUnsaved(done) {
  Object.assign(unsaved, done.stored);
  showState("notice", "unsaved");
  return done;
}
