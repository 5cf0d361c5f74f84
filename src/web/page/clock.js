// Turns the screen's refreshes, at whatever rate, into the console's frames.

/** A longer stall is dropped: catching up would run the snake into a wall unseen. */
const LONGEST_BACKLOG = 100;

/** A refresh may come this early and still count, or a 60 Hz screen would stutter. */
const TOLERANCE = 3;

export class Clock {
  /** @type {number | undefined} */
  #last;
  /** Milliseconds that no frame has used yet. */
  #owed = 0;

  /** Forgets the time that passes until the next refresh. */
  stop() {
    this.#last = undefined;
  }

  /**
   * @param {number} now
   * @param {number} framesPerSecond
   * @returns {number} The frames that are due.
   */
  advance(now, framesPerSecond) {
    const period = 1000 / framesPerSecond;
    this.#owed = Math.min(LONGEST_BACKLOG, this.#owed + now - (this.#last ?? now - period));
    this.#last = now;
    const frames = Math.max(0, Math.floor((this.#owed + TOLERANCE) / period));
    this.#owed -= frames * period;
    return frames;
  }
}
