// The console itself, in WebAssembly. `src/web/player/boundary.rs` is the other side of this file.

import { unpack } from "./lzma.js";

/** @typedef {string | Uint8Array} Argument Text or bytes, which travel through its memory. */

/** The console's answer from `load`. */
const FOUND = 1, ABSENT = 0, BLOCKED = -1;

/**
 * What the console asks of the page.
 * @typedef {object} Services
 * @property {(line: string) => void} print
 * @property {(message: string) => void} log
 * @property {(rgba: Uint8ClampedArray<ArrayBuffer>, border: number, look: string) => void} show
 * @property {(samples: Int16Array, gain: number) => void} play
 * @property {(pad: number, strength: number, milliseconds: number) => void} rumble
 * @property {(name: string, bytes: Uint8Array<ArrayBuffer>, isPage: boolean) => void} download
 * @property {(text: string) => void} copy
 * @property {(title: string) => void} setTitle
 * @property {() => void} toggleFullScreen
 */

export class Machine {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  #exports = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #answer = "";

  /**
   * @param {Uint8Array<ArrayBuffer>} packed
   * @param {Services} services
   */
  static async load(packed, services) {
    const machine = new Machine();
    const imports = { page: machine.#imports(services) };
    const { instance } = await WebAssembly.instantiate(unpack(packed), imports);
    machine.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    machine.#exports = /** @type {Record<string, () => number>} */ (instance.exports);
    return machine;
  }

  /**
   * Calls one of the console's functions.
   * @param {string} name
   * @param {...(number | boolean | Argument)} values
   * @returns {number}
   */
  call(name, ...values) {
    const numbers = [];
    for (const value of values) {
      if (typeof value === "number" || typeof value === "boolean") numbers.push(Number(value));
      else this.#pass(value);
    }
    return this.#exports[name](...numbers);
  }

  /** The characters on the screen, a line for each row. */
  screenText() {
    this.call("screen_text");
    return this.#answer;
  }

  /** @param {Argument} value */
  #pass(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    this.#bytes(this.#exports.argument(bytes.length), bytes.length).set(bytes);
  }

  /**
   * @param {number} at
   * @param {number} length
   */
  #bytes(at, length) {
    return new Uint8Array(this.#memory.buffer, at >>> 0, length);
  }

  /**
   * @param {Services} services
   * @returns {Record<string, (...numbers: number[]) => unknown>}
   */
  #imports(services) {
    /** @type {(at: number, length: number) => string} */
    const text = (at, length) => new TextDecoder().decode(this.#bytes(at, length));
    return {
      print: (at, length) => services.print(text(at, length)),
      log: (at, length) => services.log(text(at, length)),
      copy: (at, length) => services.copy(text(at, length)),
      set_title: (at, length) => services.setTitle(text(at, length)),
      answer: (at, length) => (this.#answer = text(at, length)),
      toggle_full_screen: services.toggleFullScreen,
      rumble: services.rumble,
      show: (at, length, border, look, lookLength) =>
        services.show(new Uint8ClampedArray(this.#memory.buffer, at >>> 0, length), border, text(look, lookLength)),
      play: (at, length, gain) => services.play(new Int16Array(this.#memory.buffer, at >>> 0, length), gain),
      download: (name, nameLength, at, length, isPage) =>
        services.download(text(name, nameLength), this.#bytes(at, length).slice(), isPage !== 0),
      // Even naming `localStorage` throws where it is blocked.
      load: (key, keyLength) => {
        try {
          const value = localStorage.getItem(text(key, keyLength));
          if (value === null) return ABSENT;
          this.#pass(value);
          return FOUND;
        } catch {
          return BLOCKED;
        }
      },
      store: (key, keyLength, at, length) => {
        try {
          localStorage.setItem(text(key, keyLength), text(at, length));
          return true;
        } catch {
          return false;
        }
      },
    };
  }
}
