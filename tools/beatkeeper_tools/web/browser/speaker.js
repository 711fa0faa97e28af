// The buzzer, and the clock that it keeps. Times are the board's, in milliseconds.

const LOUDEST = 0.3;
const FULL_DUTY = 65536;
const LOST_MS = 250; // the two clocks are this far apart only if one of them has stopped
const MISSING_MS = 2000;
const EASING_MS = 0.05;

export class Speaker {
  /** @type {{context: AudioContext, pitch: AudioParam, level: AudioParam} | null} */
  #audio = null;
  /** @type {number | null} Since when sound has been allowed, and has not come. */
  #awaitedSince = null;
  #wallOrigin = performance.now();
  /** @type {number | null} Never nudged, so the beats lie exactly on the audio clock's grid. */
  #audioOrigin = null;

  get state() {
    if (this.#audio?.context.state === "running") return "on";
    if (this.#awaitedSince === null) return "locked";
    return performance.now() - this.#awaitedSince < MISSING_MS ? "locked" : "missing";
  }

  /** From scheduling a sound to hearing it. */
  get latency() {
    const context = this.state === "on" ? this.#audio?.context : null;
    return context ? (context.baseLatency + (context.outputLatency || 0)) * 1000 : 0;
  }

  /** A browser allows this only in answer to a touch or a key. */
  async unlock() {
    this.#awaitedSince ??= performance.now();
    try {
      this.#audio ??= buzzer();
      await this.#audio.context.resume(); // with no sound card, Firefox never answers
      this.#awaitedSince = null;
    } catch {
      // `state` says so, and play goes on.
    }
  }

  /** It goes by the wall, so that play needs no audio, and follows the audio clock if that runs. */
  now() {
    const now = performance.now() - this.#wallOrigin;
    if (!this.#audio || this.state !== "on") {
      this.#hush();
      return now;
    }
    const audioNow = this.#audio.context.currentTime * 1000;
    if (this.#audioOrigin === null || Math.abs(audioNow - this.#audioOrigin - now) > LOST_MS) {
      this.#hush();
      this.#audioOrigin = audioNow - now;
    }
    // The audio clock moves in steps. Keep up with their tops, and fall back only gently.
    const correction = Math.max(audioNow - this.#audioOrigin - now, -EASING_MS);
    this.#wallOrigin -= correction;
    return now + correction;
  }

  /** @param {number} now */
  restartAt(now) {
    this.#hush();
    this.#wallOrigin = performance.now() - now;
  }

  /** A sound that is already late is dropped, as on the box. @param {Sound[]} sounds */
  schedule(sounds) {
    if (!this.#audio || this.#audioOrigin === null) return;
    const { context, pitch, level } = this.#audio;
    for (const [atUs, hertz, duty] of sounds) {
      const at = (this.#audioOrigin + atUs / 1000) / 1000;
      if (!duty) {
        level.setValueAtTime(0, Math.max(0, at));
      } else if (at >= context.currentTime) {
        pitch.setValueAtTime(hertz, at);
        // A piezo's loudness follows the strength of the pulse train's fundamental.
        level.setValueAtTime(LOUDEST * Math.sin((Math.PI * duty) / FULL_DUTY), at);
      }
    }
  }

  #hush() {
    if (!this.#audio || this.#audioOrigin === null) return;
    const { context, pitch, level } = this.#audio;
    pitch.cancelScheduledValues(context.currentTime);
    level.cancelScheduledValues(context.currentTime).setValueAtTime(0, context.currentTime);
    this.#audioOrigin = null;
  }
}

function buzzer() {
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: "square" });
  const volume = new GainNode(context, { gain: 0 });
  wave.connect(volume).connect(context.destination);
  wave.start();
  return { context, pitch: wave.frequency, level: volume.gain };
}
