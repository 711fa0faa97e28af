// Runs the board a little ahead of what is heard, and hands what comes out to the browser.

import { keepAwake } from "beatkeeper/awake.js";
import { Buttons } from "beatkeeper/buttons.js";
import { connectCalibration } from "beatkeeper/calibration.js";
import { connectClassView } from "beatkeeper/class-view.js";
import { Display } from "beatkeeper/display.js";
import { showState, today } from "beatkeeper/elements.js";
import { speak } from "beatkeeper/language.js";
import { connectMenu } from "beatkeeper/menu.js";
import { connectResults } from "beatkeeper/results.js";
import { Speaker } from "beatkeeper/speaker.js";
import { connectTools } from "beatkeeper/tools.js";

const LEAD_MS = 120; // the page may stall nearly this long without losing a beat
const STEP_MS = 30;
const ASLEEP_MS = 2000; // a longer stall is a computer that slept

/**
 * @param {Box} box
 * @param {{contents: Contents, lesson: Lesson, saves: import("beatkeeper/storage.js").Saves}} page
 */
export function play(box, { contents, lesson, saves }) {
  const display = new Display(contents);
  connectMenu(box.touch_row);
  const speaker = new Speaker();
  const buttons = new Buttons(contents.keys, display, (button, closed, stamp) => {
    box.touch(button, closed, Math.round(speaker.heardAt(stamp)));
  });
  let reachedMs = 0;
  let resting = false;
  let touched = false;
  let muted = false;
  let day = today();

  /** @param {number} endMs */
  function runUntil(endMs) {
    reachedMs = endMs;
    /** @type {News} */
    const news = JSON.parse(box.run_until(endMs));
    speaker.schedule(news.sounds);
    display.expect(news);
    saves.save(news.files);
    muted = news.muted;
    speak(news.language);
  }

  /** Time stands still until somebody is there again. */
  function rest() {
    if (resting) return;
    resting = true;
    buttons.releaseAll();
    speaker.restartAt(reachedMs);
    runUntil(box.rest());
    display.showUpTo(Number.POSITIVE_INFINITY);
    keepAwake(false);
  }

  /** Never in mid-game, as a new day begins a link's lesson again. */
  function lookAtTheDate() {
    if (day === today()) return;
    day = today();
    // A unit asks which lesson it is, and a link for the whole class opens its view again.
    if (lesson.unit || (lesson.linked && !lesson.table)) return location.reload();
    box.begin_day(day);
  }

  function step() {
    if (document.hidden || saves.isReplaced || document.querySelector("dialog[open]"))
      return rest();
    if (!resting && speaker.now() - reachedMs > ASLEEP_MS) rest();
    if (resting || !display.bright) lookAtTheDate();
    if (resting) speaker.restartAt(reachedMs - LEAD_MS);
    resting = false;
    runUntil(Math.ceil(speaker.now()) + LEAD_MS);
  }

  function eachFrame() {
    requestAnimationFrame(eachFrame);
    step();
    if (resting) return;
    display.showUpTo((speaker.now() - speaker.latency) * 1000);
    showState("hint", muted ? "muted" : speaker.state);
    keepAwake(touched && display.bright);
  }

  // A finger counts as the user's consent only as it lifts, and a mouse or a key as it goes down.
  for (const kind of ["mousedown", "touchend", "keydown", "click"]) {
    const consent = () => {
      touched = true;
      speaker.unlock();
    };
    addEventListener(kind, consent, { capture: true }); // before the whole-class view takes a key
  }
  document.addEventListener("visibilitychange", step);
  addEventListener("pagehide", rest);
  connectResults(box, { contents, lesson, saves, rest, flush: () => runUntil(reachedMs) });
  connectTools(saves, contents.guides);
  connectClassView(box, lesson, rest);
  connectCalibration(speaker, saves);
  // Neither is enough alone: a touch holds timers back, and a slow screen holds frames back.
  setInterval(step, STEP_MS);
  requestAnimationFrame(eachFrame);
}
