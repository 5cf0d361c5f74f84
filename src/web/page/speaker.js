// Plays each frame's sound straight after the last. This needs no worklet, which `file://`,
// plain HTTP and some pages' policies refuse.

const RATE = 44_100;

/** How far ahead sound is queued, in samples: at first, and at most after gaps have raised it. */
const FIRST_LEAD = 0.07 * RATE, LONGEST_LEAD = 0.14 * RATE;

/** The most that a frame's sound is stretched or squeezed to hold the lead, too little to hear. */
const MOST_STRETCH = 0.004;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which the queue ends, or 0 after a silence. */
  #end = 0;
  #wantedLead = FIRST_LEAD;
  #meanLead = FIRST_LEAD;

  /** Browsers allow sound only after a gesture, and may take it away again, so call this on each. */
  wake() {
    // Or an iPhone's mute switch would silence the game.
    if ("audioSession" in navigator) Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });
    try {
      this.#context ??= new AudioContext({ sampleRate: RATE });
    } catch {
      return;
    }
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  sleep() {
    this.#end = 0;
    this.#context?.suspend().catch(() => {});
  }

  /**
   * @param {Int16Array} samples Stereo, left first; none while the game is paused.
   * @param {number} gain
   */
  play(samples, gain) {
    const context = this.#context;
    if (context?.state !== "running" || samples.length === 0) {
      this.#end = 0;
      return;
    }
    const now = Math.ceil(context.currentTime * RATE);
    if (this.#end < now) {
      if (this.#end > 0) this.#wantedLead = Math.min(LONGEST_LEAD, 1.25 * this.#wantedLead);
      this.#end = now + Math.round(this.#wantedLead);
      this.#meanLead = this.#wantedLead;
    }
    const lead = this.#end - now;
    if (lead > this.#wantedLead + LONGEST_LEAD) return;
    this.#meanLead += (lead - this.#meanLead) / 32;
    const shortfall = Math.max(-1, 1 - this.#meanLead / this.#wantedLead);
    const length = Math.round((samples.length / 2) * (1 + MOST_STRETCH * shortfall));

    if (!isSilent(samples)) {
      const source = context.createBufferSource();
      source.buffer = resampled(context, samples, length, gain);
      source.connect(context.destination);
      source.start(this.#end / RATE);
    }
    this.#end += length;
  }
}

/** @param {Int16Array} samples */
function isSilent(samples) {
  for (let at = 0; at < samples.length; at++) if (samples[at] !== 0) return false;
  return true;
}

/**
 * @param {AudioContext} context
 * @param {Int16Array} samples
 * @param {number} length
 * @param {number} gain
 */
function resampled(context, samples, length, gain) {
  const buffer = context.createBuffer(2, length, RATE);
  const last = samples.length / 2 - 1;
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let index = 0; index < length; index++) {
      const at = (index * last) / (length - 1), before = Math.floor(at);
      const from = samples[2 * before + side], to = samples[2 * Math.min(before + 1, last) + side];
      channel[index] = (gain * (from + (to - from) * (at - before))) / 32768;
    }
  }
  return buffer;
}
