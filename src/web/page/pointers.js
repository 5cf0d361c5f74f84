// The mouse, taps on the picture as the mouse, and fingers on the on-screen pad.

import { element } from "./dom.js";
/** @import { Machine } from "./machine.js" */
/** @import { Screen } from "./screen.js" */

/** By their bits in `PointerEvent.buttons`. */
const MOUSE_BUTTONS = ["mouse.left", "mouse.right", "mouse.middle"];

/** The middle of the D-pad presses nothing, out to this share of its radius. */
const DEAD_ZONE = 0.2;

/** A diagonal needs the lesser way to be this share of the greater, so it is seldom hit by chance. */
const DIAGONAL = 0.5;

/** How far a wheel or a touchpad scrolls for one click, in pixels. */
const WHEEL_CLICK = 50;

export class Pointers {
  #machine;
  #screen;
  /**
   * What each pointer that is down is holding. The pad is worked out afresh from all of them, so
   * that no button can stick.
   * @type {Map<number, { origin: Element, controls: string[] }>}
   */
  #pointers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #scrolled = 0;

  /**
   * @param {Machine} machine
   * @param {Screen} screen
   */
  constructor(machine, screen) {
    this.#machine = machine;
    this.#screen = screen;
    const body = element("console");
    body.addEventListener("pointerdown", (event) => this.#down(event));
    body.addEventListener("pointermove", (event) => this.#move(event));
    body.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    body.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#up(event));
  }

  releaseAll() {
    this.#pointers.clear();
    this.#report();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const origin = /** @type {Element} */ (event.target).closest("#dpad, .side, #stage");
    if (!origin) return;
    this.#pointers.set(event.pointerId, { origin, controls: [] });
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const pointer = this.#pointers.get(event.pointerId);
    const isMouse = pointer ? pointer.origin.id === "stage" : event.pointerType === "mouse";
    if (isMouse) this.#machine.call("input", `point ${this.#screen.pixelAt(event).join(" ")}`);
    if (!pointer) return;
    if (isMouse) pointer.controls = MOUSE_BUTTONS.filter((_, bit) => event.buttons & (1 << bit));
    else pointer.controls = padButtons(pointer.origin, event).map((button) => `pad1.${button}`);
    this.#report();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#pointers.delete(event.pointerId);
    this.#report();
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    const isByPixel = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#scrolled += isByPixel ? event.deltaY : Math.sign(event.deltaY) * WHEEL_CLICK;
    if (Math.abs(this.#scrolled) < WHEEL_CLICK) return;
    this.#machine.call("input", `wheel ${Math.sign(this.#scrolled)}`);
    this.#scrolled = 0;
  }

  #report() {
    const before = this.#held;
    const now = new Set([...this.#pointers.values()].flatMap((pointer) => pointer.controls));
    const releases = [...before].filter((it) => !now.has(it)).map((it) => `release ${it}`);
    const presses = [...now].filter((it) => !before.has(it)).map((it) => `hold ${it}`);
    if (releases.length + presses.length === 0) return;
    this.#held = now;
    this.#machine.call("input", [...releases, ...presses].join("\n"));
    for (const key of document.querySelectorAll("[data-button]")) {
      key.classList.toggle("down", now.has(`pad1.${key.getAttribute("data-button")}`));
    }
  }
}

/**
 * A finger that lands on the D-pad steers wherever it slides; any other presses what is under it.
 * @param {Element} origin
 * @param {PointerEvent} event
 * @returns {string[]}
 */
function padButtons(origin, { clientX, clientY }) {
  if (origin.id !== "dpad") {
    const button = document.elementFromPoint(clientX, clientY)?.getAttribute("data-button");
    return button ? [button] : [];
  }
  const { left, top, width, height } = origin.getBoundingClientRect();
  const x = (2 * (clientX - left)) / width - 1, y = (2 * (clientY - top)) / height - 1;
  const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
  return Object.entries({ left: -x, right: x, up: -y, down: y }).filter(([, push]) => push > least).map(([side]) => side);
}
