// The page's clocks, stopped until a test moves them. Its sound goes to a tape, not a speaker.

const FRAME_MS = 16;
const RATE = 16000;
let now = 0;
let frames = [];
const timers = [];

performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now - world.lagMs });
globalThis.setInterval = (run, everyMs) => timers.push({ run, everyMs, due: now + everyMs });
globalThis.requestAnimationFrame = (run) => frames.push(run);
crypto.getRandomValues = (numbers) => numbers; // the same deals as `beatkeeper run`

globalThis.AudioContext = class extends OfflineAudioContext {
  #began = null;
  baseLatency = 0;
  outputLatency = globalThis.outputLatency ?? 0;

  constructor() {
    super(1, 40 * RATE, RATE);
    world.tape = this;
  }
  async resume() {
    if (navigator.userActivation.hasBeenActive) this.#began ??= now;
  }
  async close() {}
  get state() {
    return this.#began === null ? "suspended" : "running";
  }
  get currentTime() {
    return (now - (this.#began ?? now)) / 1000;
  }

  /** When each stretch of sound began, by the page's clock, and its pitch. */
  async listen() {
    const samples = (await this.startRendering()).getChannelData(0);
    const sounds = [];
    let last = -RATE;
    samples.forEach((sample, at) => {
      if (Math.abs(sample) < 0.002) return;
      if (at - last > RATE / 500) sounds.push({ first: at, turns: 0 });
      else if (sample * samples[last] < 0) sounds.at(-1).turns++;
      sounds.at(-1).last = last = at;
    });
    return sounds.map(({ first, last, turns }) => ({
      ms: this.#began + (first * 1000) / RATE,
      hertz: (turns / 2 / (last - first)) * RATE,
    }));
  }
};

const world = {
  tape: null,
  lagMs: 0, // that each event has waited
  shown: [], // [when, the screen's words, whether the LED is lit], at each change
  get running() {
    return timers.length > 0;
  },

  /** Stops early once the screen has any of `words`. */
  wait(ms, words = []) {
    const text = () => document.getElementById("words").textContent;
    for (const end = now + ms; now < end && !words.some((word) => text().includes(word)); ) {
      now++;
      for (const timer of timers.filter(({ due }) => due <= now)) {
        timer.due = now + timer.everyMs;
        timer.run();
      }
      if (now % FRAME_MS === 0) {
        const waiting = frames;
        frames = [];
        for (const run of waiting) run(now);
      }
      const lit = document.getElementById("led").classList.contains("lit");
      const [, wasText, wasLit] = world.shown.at(-1) ?? [];
      if (text() !== wasText || lit !== wasLit) world.shown.push([now, text(), lit]);
    }
    return text();
  },

  stall(ms) {
    now += ms;
  },

  hide(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};
globalThis.world = world;
