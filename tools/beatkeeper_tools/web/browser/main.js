// Opens the lesson, and switches the box on.

import { byId, showState } from "beatkeeper/elements.js";
import { loadFirmware } from "beatkeeper/firmware.js";
import { browsersLanguage, speak } from "beatkeeper/language.js";
import { keepOffline } from "beatkeeper/offline.js";
import { play } from "beatkeeper/play.js";
import { Saves } from "beatkeeper/storage.js";

/** @type {Contents} */
const contents = JSON.parse(byId("contents").textContent ?? "");
speak(browsersLanguage);
/** @type {() => boolean} */
let isFree = () => true; // if it cannot start, only a newer copy can help
try {
  await start();
} finally {
  keepOffline(isFree);
}

async function start() {
  const firmware = await loadFirmware(contents);
  // A link that was cut after its first letters is still a link to a lesson.
  const { hash } = location;
  const code = (hash.startsWith("#l") ? hash.slice(1) : document.body.dataset.lesson) ?? "";
  addEventListener("hashchange", () => location.reload());
  let lesson = firmware.open(code, 1);
  if (lesson.unit) lesson = firmware.open(code, await lessonOfTheDay());
  if (lesson.problem) {
    showState("problem", lesson.problem);
    document.body.classList.add("refused");
    return;
  }
  const name = [lesson.class, lesson.table].filter(Boolean).join(", ");
  if (name) {
    byId("title").textContent = name;
    document.title = `${name} - Beatkeeper`;
  }
  const saves = new Saves(lesson.shelf);
  const box = firmware.switchOn(saves.files(), lesson);
  play(box, { contents, lesson, saves });
  isFree = () => box.is_between_games() && saves.isSafe && !document.querySelector("dialog[open]");
}

/** @returns {Promise<number>} */
function lessonOfTheDay() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("unit"));
  dialog.showModal();
  return new Promise((choose) => {
    dialog.addEventListener("close", () => {
      if (dialog.returnValue) choose(Number(dialog.returnValue));
      else dialog.showModal();
    });
  });
}
