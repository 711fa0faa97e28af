// Opens the lesson, and switches the box on.

import { byId, showState } from "beatkeeper/elements.js";
import { loadFirmware } from "beatkeeper/firmware.js";
import { browsersLanguage, speak } from "beatkeeper/language.js";
import { play } from "beatkeeper/play.js";
import { Saves } from "beatkeeper/storage.js";

/** @type {Contents} */
const contents = JSON.parse(byId("contents").textContent ?? "");
speak(browsersLanguage);
const firmware = await loadFirmware(contents);
// A link that was cut after its first letters is still a link to a lesson.
const code = location.hash.startsWith("#l") ? location.hash.slice(1) : document.body.dataset.lesson;
addEventListener("hashchange", () => location.reload());
let lesson = firmware.open(code ?? "", 1);
if (lesson.unit) lesson = firmware.open(code ?? "", await lessonOfTheDay());

if (lesson.problem) {
  showState("problem", lesson.problem);
  document.body.classList.add("refused");
} else {
  const name = [lesson.class, lesson.table].filter(Boolean).join(", ");
  if (name) {
    byId("title").textContent = name;
    document.title = `${name} - Beatkeeper`;
  }
  const saves = new Saves(lesson.shelf);
  play(firmware.switchOn(saves.files(), lesson), { contents, lesson, saves });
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
