// Reports each pad's raw buttons and axes. The console maps them, as it does on the desktop.

/** @import { Machine } from "./machine.js" */

export class Gamepads {
  #machine;
  /**
   * The last values of each pad, by its index: buttons, then axes.
   * @type {Map<number, number[]>}
   */
  #known = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  poll() {
    const pads = connectedPads();
    for (const index of this.#known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#known.delete(index);
      this.#machine.call("pad_disconnected", index);
    }
    for (const pad of pads) {
      const before = this.#known.get(pad.index);
      if (!before) this.#machine.call("pad_connected", pad.id, pad.index, pad.mapping === "standard", pad.buttons.length);
      const values = [...pad.buttons.map((button) => Number(button.pressed)), ...pad.axes];
      values.forEach((value, at) => {
        if (value === (before?.[at] ?? 0)) return;
        const axis = at - pad.buttons.length;
        this.#machine.call(axis < 0 ? "pad_button" : "pad_axis", pad.index, axis < 0 ? at : axis, value);
      });
      this.#known.set(pad.index, values);
    }
  }
}

/** @returns {Gamepad[]} */
export function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    // Plain HTTP has no pads, and an iframe may be denied them.
    return [];
  }
}

/**
 * @param {number} index
 * @param {number} strength
 * @param {number} duration
 */
export function rumble(index, strength, duration) {
  const motors = connectedPads().find((pad) => pad.index === index)?.vibrationActuator;
  motors?.playEffect?.("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })?.catch(() => {});
}
