// What the page has that the box has not: its views and the guide.

import { byId } from "beatkeeper/elements.js";
import { spoken } from "beatkeeper/language.js";

// An iPad says that it is a Mac, but no Mac has a touch screen.
const IS_SAFARI = navigator.vendor.startsWith("Apple");
const IS_IPAD = IS_SAFARI && navigator.maxTouchPoints > 1;

/** @param {import("beatkeeper/storage.js").Saves} saves @param {Contents["guides"]} guides */
export function connectTools(saves, guides) {
  byId("open-guide").addEventListener("click", () => {
    byId("guide-text").innerHTML = guides[spoken()]; // our own, from Markdown with no HTML
  });
  for (const name of ["guide", "options"]) {
    const dialog = /** @type {HTMLDialogElement} */ (byId(name));
    const opener = byId(`open-${name}`);
    opener.addEventListener("click", () => {
      opener.blur(); // or the focus would come back to it, and take Space from PLAY
      dialog.showModal();
    });
    dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
  }
  connectChoice(saves, "projector", null);
  connectChoice(saves, "pixels", null);
  connectChoice(saves, "calm", matchMedia("(prefers-reduced-motion: reduce)"));

  byId("short-memory").hidden = !IS_SAFARI;
  // In full screen an iPad takes fast taps for typing, and leaves it with a warning.
  byId("home-screen").hidden = !IS_IPAD;
  byId("full-screen").hidden = IS_IPAD || !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => {
    byId("full-screen").blur();
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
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
