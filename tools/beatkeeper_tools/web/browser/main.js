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
const lesson = firmware.open(code ?? "");
addEventListener("hashchange", () => location.reload());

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
