// Hands in the results: as a code, a link or a file.

import { byId, download, showState, today } from "beatkeeper/elements.js";
import { tr } from "beatkeeper/language.js";
import { showQr } from "beatkeeper/qr.js";

const BYTE_ORDER_MARK = "\ufeff"; // by which Excel knows UTF-8

/**
 * @param {Box} box
 * @param {object} page
 * @param {Contents} page.contents
 * @param {Lesson} page.lesson
 * @param {import("beatkeeper/storage.js").Saves} page.saves
 * @param {() => void} page.rest
 */
export function connectResults(box, { contents, lesson, saves, rest }) {
  const link = /** @type {HTMLInputElement} */ (byId("results-link"));

  /** @param {Record<string, string>[]} otherShelves */
  function collect(otherShelves = []) {
    /** @type {Results} */
    const results = JSON.parse(box.results(JSON.stringify(otherShelves)));
    if (results.damaged) showState("collected", "damaged");
    else showState("collected", results.csv ? "" : "none");
    return results;
  }

  /** @param {string} csv @param {string[]} words */
  function save(csv, ...words) {
    const name = ["beatkeeper", ...words].filter(Boolean).join("-");
    if (csv) download(`${name}.csv`, BYTE_ORDER_MARK + csv, "text/csv");
  }

  byId("open-options").addEventListener("click", () => {
    rest(); // which lists a game that is under way
    const { code } = collect();
    byId("hand-in").hidden = !code;
    byId("download-all").hidden = !saves.otherShelves().length;
    byId("copied").textContent = "";
    link.value = `${deskAddress(contents.desk)}#${code}`;
    if (code) showQr(byId("results-qr"), link.value);
  });
  byId("copy").addEventListener("click", () => {
    link.select(); // the newer clipboard is closed to a plain http host
    byId("copied").textContent = document.execCommand("copy")
      ? tr("Copied.")
      : tr("Copy it by hand.");
  });
  byId("download").addEventListener("click", () => {
    const { csv, date } = collect();
    save(csv, date || today(), lesson.class, lesson.table);
  });
  byId("download-all").addEventListener("click", () => {
    save(collect(saves.otherShelves()).csv, today(), "every-lesson");
  });
}

/** A file's own place means nothing on the teacher's machine. @param {string} desk */
function deskAddress(desk) {
  return location.protocol.startsWith("http") ? new URL(desk, location.href).href : "";
}
