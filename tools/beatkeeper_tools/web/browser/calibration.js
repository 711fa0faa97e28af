// Measures how late a speaker is, from taps along with its clicks.

import { byId, showState } from "beatkeeper/elements.js";
import { tr } from "beatkeeper/language.js";

const GAP_MS = 750;
const CLICKS = 12;
const TAPS = 8;
const CLICK = { hertz: 1568, duty: 32768, ms: 40 };
const EARLIEST_MS = -150; // a tap can come before its click
const STEADY_MS = 70; // half of the taps must lie within this

/**
 * @param {import("beatkeeper/speaker.js").Speaker} speaker
 * @param {import("beatkeeper/storage.js").Saves} saves
 */
export function connectCalibration(speaker, saves) {
  /** @type {{firstMs: number, delays: number[], timer: number} | null} */
  let run = null;

  /** @param {number | null} delay */
  function use(delay) {
    speaker.measuredLatency = delay;
    byId("delay").textContent = tr("The page allows for a delay of {} ms.", delay);
    byId("forget-delay").hidden = delay === null;
    showState("calibration", delay === null ? "" : "set");
  }

  async function begin() {
    await speaker.unlock();
    const firstMs = speaker.now() + GAP_MS;
    for (let click = 0; click < CLICKS; click++) {
      const at = firstMs + click * GAP_MS;
      speaker.schedule([
        [at * 1000, CLICK.hertz, CLICK.duty],
        [(at + CLICK.ms) * 1000, 0, 0],
      ]);
    }
    run = { firstMs, delays: [], timer: setTimeout(end, (CLICKS + 1) * GAP_MS) };
    showState("calibration", "tapping");
  }

  function end() {
    if (!run) return;
    const delays = run.delays.sort((one, other) => one - other);
    clearTimeout(run.timer);
    run = null;
    speaker.restartAt(0);
    const [low, middle, high] = [1, 2, 3].map((quarter) => delays[(quarter * TAPS) / 4]);
    if (delays.length < TAPS || high - low > STEADY_MS) return showState("calibration", "uneven");
    use(Math.max(0, Math.round(middle)));
    saves.choose("delay", speaker.measuredLatency);
  }

  /** @param {Event} event */
  function tap({ timeStamp }) {
    if (!run) return;
    const since = speaker.now() - (performance.now() - timeStamp) - run.firstMs - EARLIEST_MS;
    if (since >= 0) run.delays.push((since % GAP_MS) + EARLIEST_MS);
  }

  const button = byId("calibrate");
  button.addEventListener("pointerdown", tap);
  button.addEventListener("keydown", (event) => event.repeat || tap(event));
  button.addEventListener("click", () => {
    if (!run) begin();
    else if (run.delays.length >= TAPS) end();
  });
  byId("open-options").addEventListener("click", () => use(speaker.measuredLatency));
  byId("options").addEventListener("close", () => {
    clearTimeout(run?.timer);
    run = null;
    use(speaker.measuredLatency);
  });
  byId("forget-delay").addEventListener("click", () => {
    use(null);
    saves.choose("delay", null);
  });
  use(saves.choice("delay"));
}
