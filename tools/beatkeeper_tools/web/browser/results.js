// Hands in the results: as a code, a link or a file.

import { byId, download, showState, today } from "beatkeeper/elements.js";
import { tr } from "beatkeeper/language.js";
import { showQr } from "beatkeeper/qr.js";

const BYTE_ORDER_MARK = "\ufeff"; // by which Excel knows UTF-8
const TURN_MS = 1500; // for each code, if the results take several

/**
 * @param {Box} box
 * @param {object} page
 * @param {Contents} page.contents
 * @param {Lesson} page.lesson
 * @param {import("beatkeeper/storage.js").Saves} page.saves
 * @param {() => void} page.rest
 * @param {() => void} page.flush Stores what the box has written.
 */
export function connectResults(box, { contents, lesson, saves, rest, flush }) {
  const link = /** @type {HTMLInputElement} */ (byId("results-link"));
  /** @type {string[]} */
  let shown = [];
  let turn = 0;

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
    if (!csv) return;
    download(`${name}.csv`, BYTE_ORDER_MARK + csv, "text/csv");
    showCode(true);
  }

  /** Either is a hand-in, which closes the results. @param {boolean} isDownloaded */
  function showCode(isDownloaded) {
    const { code, parts } = collect();
    box.close_results(isDownloaded);
    flush();
    byId("under-way").hidden = true;
    byId("hand-in").hidden = !code;
    link.value = `${deskAddress(contents.desk)}#${code}`;
    shown = code ? parts : [];
    byId("several-codes").hidden = shown.length < 2;
    byId("several-codes").textContent = tr(
      "{} codes take turns here. Hold them up until the desk has them all.",
      shown.length,
    );
    showNext();
  }

  function showNext() {
    clearTimeout(turn);
    shown.push(...shown.splice(0, 1));
    if (shown.length)
      showQr(byId("results-qr"), `${deskAddress(contents.desk)}#${shown[shown.length - 1]}`);
    if (shown.length > 1) turn = setTimeout(showNext, TURN_MS);
  }

  byId("options").addEventListener("close", () => clearTimeout(turn));

  byId("open-options").addEventListener("click", () => {
    rest(); // which lists a game that is under way
    byId("download-all").hidden = !saves.otherShelves().length;
    byId("copied").textContent = "";
    if (!box.is_under_way()) return showCode(false);
    showState("collected", "");
    byId("hand-in").hidden = true;
    byId("under-way").hidden = false;
  });
  byId("show-code").addEventListener("click", () => showCode(false));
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
