// The buzzer, and the clock that it keeps. Times are the board's, in milliseconds.

const LOUDEST = 0.3;
const FULL_DUTY = 65536;
const LOST_MS = 250; // the two clocks are this far apart only if one of them has stopped
const MISSING_MS = 2000;
const STUCK_MS = 1000;
const LATEST_EVENT_MS = 1000;
const EASING_MS = 0.05;

export class Speaker {
  /** @type {{context: AudioContext, pitch: AudioParam, level: AudioParam} | null} */
  #audio = null;
  /** @type {number | null} Since when sound has been allowed, and has not come. */
  #awaitedSince = null;
  #wallOrigin = performance.now();
  /** @type {number | null} Never nudged, so the beats lie exactly on the audio clock's grid. */
  #audioOrigin = null;
  /** Where the audio clock was last seen to move. Once iOS has locked, it can stand for ever. */
  #moved = { audio: 0, wall: 0 };
  /** @type {number | null} By tapping along, in place of the browser's estimate. */
  measuredLatency = null;

  get state() {
    if (this.#audio?.context.state === "running" && !this.#isStuck()) return "on";
    if (this.#awaitedSince === null) return "locked";
    return performance.now() - this.#awaitedSince < MISSING_MS ? "locked" : "missing";
  }

  /** From scheduling a sound to hearing it. */
  get latency() {
    const context = this.state === "on" ? this.#audio?.context : null;
    if (!context) return 0;
    return this.measuredLatency ?? (context.baseLatency + (context.outputLatency || 0)) * 1000;
  }

  /** What was being heard when an event happened, however long it then waited. @param {number} stamp */
  heardAt(stamp) {
    const waited = Math.min(Math.max(0, performance.now() - stamp), LATEST_EVENT_MS);
    return this.now() - waited - this.latency;
  }

  /** A browser allows this only in answer to a touch or a key. */
  async unlock() {
    this.#awaitedSince ??= performance.now();
    try {
      if (this.#audio && this.#isStuck()) this.#drop(this.#audio.context);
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

  #isStuck() {
    const wall = performance.now();
    const context = this.#audio?.context;
    if (context?.state !== "running" || context.currentTime !== this.#moved.audio) {
      this.#moved = { audio: context?.currentTime ?? 0, wall };
    }
    return wall - this.#moved.wall > STUCK_MS;
  }

  /** Only a new one recovers. @param {AudioContext} context */
  #drop(context) {
    this.#hush();
    this.#audio = null;
    this.#isStuck(); // which starts its watch afresh
    context.close();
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
  // Or the silent switch of an iPad or an iPhone mutes it.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: "square" });
  const volume = new GainNode(context, { gain: 0 });
  wave.connect(volume).connect(context.destination);
  wave.start();
  return { context, pitch: wave.frequency, level: volume.gain };
}
