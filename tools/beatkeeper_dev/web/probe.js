// The benchmark's instruments. They watch the page from outside, at the browser's own interfaces.

const probe = { sounds: [], touches: [], steps: [], firstScreen: 0, audio: null, wasm: null };
globalThis.probe = probe;

// The page draws within a frame, so that is finished when the next begins. A timer would not do:
// Chromium holds those back for 100 ms after a touch.
const afterPaint = (note) => requestAnimationFrame(note);
const watch = (id, options, note) =>
  new MutationObserver(note).observe(document.getElementById(id), options);

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...parts) => {
  const made = await instantiate(...parts);
  probe.wasm = made.instance.exports.memory;
  return made;
};

globalThis.GainNode = class extends GainNode {
  constructor(context, options) {
    super(context, options);
    probe.audio = context;
    const set = this.gain.setValueAtTime.bind(this.gain);
    this.gain.setValueAtTime = (level, at) => {
      probe.sounds.push({ at: at * 1000, on: level > 0, asked: context.currentTime * 1000 });
      return set(level, at);
    };
  }
};

// Where the sound had got to, at the loudspeaker, when a frame was painted.
function noteStep(kind) {
  afterPaint(() => {
    const { contextTime, performanceTime } = probe.audio.getOutputTimestamp();
    probe.steps.push({ kind, heard: contextTime * 1000 + performance.now() - performanceTime });
  });
}

// What MicroPython's `runPython` does. The page keeps that to itself.
probe.python = (code) => {
  const { ccall, _malloc } = globalThis.Module;
  ccall(
    "mp_js_do_exec",
    "number",
    ["string", "number", "number"],
    [code, code.length, _malloc(12)],
  );
};

addEventListener("DOMContentLoaded", () => {
  let touchedAt = null;
  addEventListener("pointerdown", (event) => {
    touchedAt = event.timeStamp;
  });
  watch("led", { attributes: true }, ([{ target }]) => target.className && noteStep("led"));
  watch("words", { childList: true }, ([{ target }]) => {
    const since = touchedAt;
    touchedAt = null;
    if (/\| (KEEP|THE)$/.test(target.textContent)) noteStep("word");
    afterPaint(() => {
      probe.firstScreen ||= performance.now();
      if (since !== null) probe.touches.push(performance.now() - since);
    });
  });
});
