// What the page has that the box has not: its views, the guide and the results.

import { byId, showState } from "beatkeeper/elements.js";

const BYTE_ORDER_MARK = "\ufeff"; // by which Excel knows UTF-8

/**
 * @param {import("beatkeeper/storage.js").Saves} saves
 * @param {() => string} results
 */
export function connectTools(saves, results) {
  for (const name of ["guide", "options"]) {
    const dialog = /** @type {HTMLDialogElement} */ (byId(name));
    byId(`open-${name}`).addEventListener("click", () => {
      showState("downloaded", "");
      dialog.showModal();
    });
  }
  connectChoice(saves, "projector", null);
  connectChoice(saves, "calm", matchMedia("(prefers-reduced-motion: reduce)"));

  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });

  byId("download").addEventListener("click", () => {
    /** @type {{csv: string, damaged: boolean}} */
    const { csv, damaged } = JSON.parse(results());
    if (damaged) showState("downloaded", "damaged");
    else showState("downloaded", csv ? "" : "none");
    if (!csv) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, csv], { type: "text/csv" }));
    link.download = "beatkeeper-results.csv";
    link.click();
  });
}

/**
 * A check box, which the style sheet sees as a class. Until it is used, it follows `preference`.
 * @param {import("beatkeeper/storage.js").Saves} saves
 * @param {string} name
 * @param {MediaQueryList | null} preference
 */
function connectChoice(saves, name, preference) {
  const checkBox = /** @type {HTMLInputElement} */ (byId(name));
  let chosen = saves.choice(name);
  const apply = () => {
    checkBox.checked = chosen ?? preference?.matches ?? false;
    document.body.classList.toggle(name, checkBox.checked);
  };
  checkBox.addEventListener("change", () => {
    chosen = checkBox.checked;
    saves.choose(name, chosen);
    apply();
  });
  preference?.addEventListener("change", apply);
  apply();
}
