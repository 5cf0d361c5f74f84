// Exports pages with the real binary, and opens them in Chromium under a clock of our own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const program = process.env.CPC16_PROGRAM ?? repository("target/debug/cpc16");
const folder = mkdtempSync(join(tmpdir(), "cpc16-"));

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

/** What no page may do: fetch anything, or throw. */
const misdeeds = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(misdeeds.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const path = (name) => join(folder, name);

export function write(name, contents) {
  writeFileSync(path(name), contents);
  return path(name);
}

/** Runs the binary, and gives what it printed. */
export const run = (...words) => execFileSync(program, words, { cwd: folder, stdio: "pipe" }).toString();

export const bundledGames = () => run("list").match(/^[a-z][a-z0-9-]*(?=\s\s)/gm);

const exported = new Map();

/** The page of a bundled game, of `--console`, or of a program's text. */
export function pageOf(game) {
  if (!exported.has(game)) {
    const name = `page-${exported.size}`;
    run("export", game.includes("\n") ? write(`${name}.bas`, game) : game, "-o", `${name}.html`);
    exported.set(game, path(`${name}.html`));
  }
  return exported.get(game);
}

/** Runs in the page before its own script. The screen refreshes only when a test says so. */
function fakeTheClockAndPads() {
  let callbacks = [], now = 0;
  globalThis.requestAnimationFrame = (callback) => callbacks.push(callback);
  navigator.getGamepads = () => fake.pads;
  globalThis.fake = {
    pads: [],
    refresh(count, hertz) {
      for (let done = 0; done < count; done++) {
        now += 1000 / hertz;
        callbacks.splice(0).forEach((callback) => callback(now));
      }
    },
  };
}

export class Tab {
  /** The lines of `PRINT #8`. */
  printed = [];

  static async open(file, { context, options, before, fragment = "", realTime = false } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options }));
    tab.page = await tab.context.newPage();
    const address = pathToFileURL(file).href;
    tab.page.on("request", (request) => request.url().startsWith(address) || misdeeds.push(request.url()));
    tab.page.on("pageerror", (error) => misdeeds.push(error.message));
    tab.page.on("console", (message) => {
      if (message.type() === "log") tab.printed.push(message.text());
      if (message.type() === "error") misdeeds.push(message.text());
    });
    if (!realTime) await tab.page.addInitScript(fakeTheClockAndPads);
    if (before) await tab.page.addInitScript(before);
    await tab.page.goto(address + fragment);
    await tab.loaded();
    return tab;
  }

  /** Opens a page and clicks its cover away. */
  static async play(game, settings) {
    const tab = await Tab.open(pageOf(game), settings);
    await tab.begin();
    return tab;
  }

  loaded() {
    return this.page.waitForFunction(() => "cpc16" in globalThis, null, { polling: 50 });
  }

  async begin() {
    await this.page.mouse.click(5, 5);
    await this.frames(10);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
    await this.begin();
  }

  frames(count, hertz = 60) {
    return this.page.evaluate(([count, hertz]) => globalThis.fake?.refresh(count, hertz), [count, hertz]);
  }

  text() {
    return this.page.evaluate(() => cpc16.screenText());
  }

  async until(wanted, frames = 300) {
    for (let left = frames; left > 0 && !(await this.text()).includes(wanted); left -= 5) await this.frames(5);
    const text = await this.text();
    assert.ok(text.includes(wanted), `${JSON.stringify(wanted)} is not on the screen:\n${text}`);
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(4);
    }
  }

  box(selector) {
    return this.page.evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.box(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where in the page a pixel of a screen this wide is. */
  async placeOf(x, y, columns = 320) {
    const { left, top, width } = await this.box("canvas");
    return { x: left + ((x + 0.5) * width) / columns, y: top + ((y + 0.5) * width) / columns };
  }

  async placeOfText(wanted, columns = 320) {
    await this.until(wanted);
    const rows = (await this.text()).replace(/\{(\d+|\?)\}/g, "?").split("\n");
    const row = rows.findIndex((it) => it.includes(wanted));
    return this.placeOf(8 * rows[row].indexOf(wanted) + 4, 8 * row + 4, columns);
  }

  async click({ x, y }) {
    await this.page.mouse.click(x, y);
    await this.frames(4);
  }

  /** Picks files, and waits until the console has them. */
  async pick(...files) {
    await this.page.setInputFiles("#files", files);
    await this.page.waitForFunction(() => document.querySelector("#files").value === "", null, { polling: 20 });
  }

  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    await download.saveAs(path(download.suggestedFilename()));
    return path(download.suggestedFilename());
  }
}
