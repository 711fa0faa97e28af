// Runs the board a little ahead of what is heard, and hands what comes out to the browser.

import { keepAwake } from "beatkeeper/awake.js";
import { Buttons } from "beatkeeper/buttons.js";
import { Display } from "beatkeeper/display.js";
import { byId, showState } from "beatkeeper/elements.js";
import { switchOn } from "beatkeeper/firmware.js";
import { Speaker } from "beatkeeper/speaker.js";
import { Saves } from "beatkeeper/storage.js";
import { connectTools } from "beatkeeper/tools.js";

const LEAD_MS = 120; // the page may stall nearly this long without losing a beat
const STEP_MS = 30;
const ASLEEP_MS = 2000; // a longer stall is a computer that slept

/** @type {Contents} */
const contents = JSON.parse(byId("contents").textContent ?? "");
const saves = new Saves();
const box = await switchOn(contents, saves.files());
const display = new Display(contents.panel);
const speaker = new Speaker();
const buttons = new Buttons(contents.keys, (button, closed) => {
  box.touch(button, closed, Math.round(LEAD_MS + speaker.latency));
});
let reachedMs = 0;
let resting = false;
let touched = false;

/** @param {number} endMs */
function runUntil(endMs) {
  reachedMs = endMs;
  /** @type {News} */
  const news = JSON.parse(box.run_until(endMs));
  speaker.schedule(news.sounds);
  display.expect(news);
  saves.save(news.files);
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

function step() {
  if (document.hidden || document.querySelector("dialog[open]")) return rest();
  if (!resting && speaker.now() - reachedMs > ASLEEP_MS) rest();
  if (resting) speaker.restartAt(reachedMs - LEAD_MS);
  resting = false;
  runUntil(Math.ceil(speaker.now()) + LEAD_MS);
}

function eachFrame() {
  requestAnimationFrame(eachFrame);
  step();
  if (resting) return;
  display.showUpTo((speaker.now() - speaker.latency) * 1000);
  showState("hint", speaker.state);
  keepAwake(touched && display.bright);
}

// A finger counts as the user's consent only as it lifts, and a mouse or a key as it goes down.
for (const kind of ["mousedown", "touchend", "keydown", "click"]) {
  addEventListener(kind, () => {
    touched = true;
    speaker.unlock();
  });
}
document.addEventListener("visibilitychange", step);
addEventListener("pagehide", rest);
connectTools(saves, box.results);
// Neither is enough alone: a touch holds timers back, and a slow screen holds frames back.
setInterval(step, STEP_MS);
requestAnimationFrame(eachFrame);
