// Shows the picture as large as it can be with crisp pixels.

import { element } from "./dom.js";

const WIDTH = 640, HEIGHT = 400;

/** A whole number of screen pixels for each of the console's is worth this much lost size. */
const LEAST_FILL = 0.8;

export class Screen {
  #stage = element("stage");
  #frame = element("screen");
  #canvas = /** @type {HTMLCanvasElement} */ (this.#frame.firstElementChild);
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    // Zooming, or moving to another monitor, changes the pixel ratio.
    addEventListener("resize", () => this.#fit());
  }

  /**
   * @param {Uint8ClampedArray<ArrayBuffer>} rgba
   * @param {number} border As 0xRRGGBB.
   * @param {string} look Classes of the style sheet; with `fine` the pixels are half the size.
   */
  show(rgba, border, look) {
    this.#context.putImageData(new ImageData(rgba, WIDTH), 0, 0);
    this.#stage.style.background = `#${border.toString(16).padStart(6, "0")}`;
    if (this.#frame.className !== look) {
      this.#frame.className = look;
      this.#fit();
    }
  }

  /** Whether this is the studio, whose screen is 640 by 400 and not 320 by 200. */
  get isFine() {
    return this.#frame.classList.contains("fine");
  }

  /**
   * The console's pixel under a pointer, which may be in the border.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  pixelAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [columns, rows] = this.#pixels();
    /** @type {(share: number, count: number) => number} */
    const pixel = (share, count) => Math.floor(Math.max(-1, Math.min(2, share || 0)) * count);
    return [pixel((clientX - left) / width, columns), pixel((clientY - top) / height, rows)];
  }

  #pixels() {
    return this.isFine ? [WIDTH, HEIGHT] : [WIDTH / 2, HEIGHT / 2];
  }

  #fit() {
    const ratio = devicePixelRatio, stage = this.#stage.getBoundingClientRect();
    const [columns, rows] = this.#pixels();
    const stretch = this.#frame.classList.contains("crt") ? 1.2 : 1;
    const most = ratio * Math.min(stage.width / columns, stage.height / rows / stretch);
    const whole = Math.floor(most + 0.001);
    const scale = whole >= LEAST_FILL * most ? whole : most;
    const width = Math.round(columns * scale), height = Math.round(rows * scale * stretch);
    // Between one and two, uneven pixels would make some of the studio's strokes twice as thick as others.
    this.#canvas.style.imageRendering = this.isFine && scale < 2 && scale !== whole ? "auto" : "";
    // The corner must lie on a pixel of the screen too.
    /** @type {(start: number, room: number, size: number) => string} */
    const centred = (start, room, size) => `${Math.round((start + room / 2) * ratio - size / 2) / ratio - start}px`;
    Object.assign(this.#frame.style, {
      left: centred(stage.left, stage.width, width),
      top: centred(stage.top, stage.height, height),
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
  }
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  // An iframe may not be allowed it, and the game is no worse for that.
  change?.catch(() => {});
}
