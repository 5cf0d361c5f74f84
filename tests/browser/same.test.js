// The page is the same console as the desktop's.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Tab, bundledGames, path, program, repository, run, write } from "./support.js";

const SCRIPT = `wait 40\ntap 1\nwait 20\ntap enter\nhold pad1.a\nhold right\nwait 200\ntap up\nhold f8\nwait 15
release f8\ntap f10\ntap f10\nwait 60`;

// Not inks 14 and 15, which flash on the page and stand still in a screenshot.
const LISTING = `10 MODE 0:FOR i=1 TO 400:PLOT RND*639,200+150*SIN(i),1+i MOD 13
20 SOUND 129,100+i,5:NEXT:PRINT EXP(1.5)\n30 GOTO 30\n`;

const games = bundledGames();

/** Keeps each frame's sound as the console hands it over. */
function tapTheSound() {
  const instantiate = WebAssembly.instantiate;
  globalThis.heard = [];
  WebAssembly.instantiate = async (bytes, { page }) => {
    const play = (at, length) => globalThis.heard.push(new Int16Array(result.instance.exports.memory.buffer, at, length).slice());
    const result = await instantiate(bytes, { page: { ...page, play } });
    return result;
  };
}

/** Plays a recording, and gives the pixels that differ from a picture, and the sound's hash. */
async function replay([frames, png, samplesInFrame]) {
  for (let frame = 0; frame < frames; frame++) cpc16.call("step");
  cpc16.call("show");
  const wanted = new OffscreenCanvas(640, 400).getContext("2d");
  wanted.drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
  const pixels = (context) => new Uint32Array(context.getImageData(0, 0, 640, 400).data.buffer);
  const shown = pixels(document.querySelector("canvas").getContext("2d"));
  const sound = globalThis.heard.map((samples) => (samples.length ? samples : new Int16Array(samplesInFrame)));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await new Blob(sound).arrayBuffer()));
  return {
    differences: pixels(wanted).filter((pixel, at) => pixel !== shown[at]).length,
    sound: [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
}

async function assertPlaysAsOnTheDesktop(recording) {
  const stats = run(recording, "--headless", "--screenshot", "o.png", "--wav", "o.wav", "--stats", "-");
  const { frames, seconds } = JSON.parse(stats);
  const wav = readFileSync(path("o.wav"));
  const sound = createHash("sha256").update(wav.subarray(wav.indexOf("data") + 8)).digest("hex");
  const tab = await Tab.play("--console", { before: tapTheSound });
  await tab.pick(recording);
  await tab.page.evaluate(() => (globalThis.heard.length = 0));
  const expected = [frames, [...readFileSync(path("o.png"))], Math.round((2 * 44100 * seconds) / frames)];
  assert.deepEqual(await tab.page.evaluate(replay, expected), { differences: 0, sound });
}

test("every bundled game is tried", () => assert.ok(games.length >= 8, `${games}`));

for (const game of [...games, write("listing.bas", LISTING)]) {
  test(`a recording of ${game.split("/").pop()} ends on the same pixels and sound`, async () => {
    run(game, "--headless", "--seed", "5", "--input", write("script.txt", SCRIPT), "--record", "run.txt");
    await assertPlaysAsOnTheDesktop(path("run.txt"));
  });
}

test("so does a recording of the first release", () =>
  assertPlaysAsOnTheDesktop(repository("tests/fixtures/recordings-1/14.txt")));

test("the language's own cases print the same, though the page has its own loop and product", async () => {
  const folder = repository("tests/language/runs");
  const cases = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const products = ["3037000499 * 3037000499", "3037000500 * 3037000500", "-4294967296 * 2147483648"];
  products.push("4294967296 * 2147483648", "4294967296 * 4294967296", "(-9223372036854775807 - 1) * -1");
  const multiply = (it) => `a% = ${it.replace(" * ", " : b% = ")}\nPRINT #8, "is"\nPRINT #8, a% * b%\n`;
  const tab = await Tab.play("--console");
  for (const source of [...cases, ...products.map(multiply)]) {
    const file = write("case.bas", source);
    const { stdout } = spawnSync(program, [file, "--headless", "--stats", path("case.json")], { encoding: "utf8" });
    await tab.pick(file);
    await tab.frames(JSON.parse(readFileSync(path("case.json"))).frames + 2);
    assert.deepEqual(tab.printed.splice(0), stdout.split("\n").slice(0, -1), source);
  }
});

test("the whole console opens a cassette, a listing and a disc, and says what it cannot open", async () => {
  const tab = await Tab.play("--console");
  await tab.until("Solitaire");
  await tab.pick(write("junk.png", Buffer.from("\x89PNG, but no more", "latin1")));
  await tab.until("Cannot open junk.png");
  run("pack", write("packed.bas", 'PRINT "From a cassette"\n'), "-o", "packed.png");
  await tab.pick(path("packed.png"));
  await tab.until("From a cassette");
  await tab.pick(write("typed.bas", '10 PRINT "From a listing"\n'));
  await tab.until("From a listing");
  await tab.pick(repository("tests/fixtures/discs/other-user-area.dsk"));
  await tab.until("USER 1 COPY");
});
