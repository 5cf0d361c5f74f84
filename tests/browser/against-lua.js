// A benchmark: the programs of benches/programs in an exported page, beside Lua 5.4 in WebAssembly.
// A time of ours includes every frame's picture and rewind history. Name programs to run only those.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Tab, browser, pageOf, repository } from "./support.js";

const RUNS = Number(process.env.CPC16_RUNS ?? 3);

/** Our page waits this long at its cover, and Lua after a loop, while the browser optimises them. */
const OPTIMISING_MS = Number(process.env.CPC16_WAIT ?? 1000);

const folder = repository("benches/programs");
const read = (name, ending) => readFileSync(`${folder}/${name}.${ending}`, "utf8");
const all = readdirSync(folder).filter((file) => file.endsWith(".bas")).map((file) => file.slice(0, -4));
const words = (text) => text.trim().split(/\s+/);

async function runBasic(name) {
  const tab = await Tab.open(pageOf(`${read(name, "bas")}\nPRINT #8, "done"\n`));
  await tab.page.waitForTimeout(OPTIMISING_MS);
  await tab.page.mouse.click(5, 5);
  const result = await tab.page.evaluate(() => {
    const printed = [];
    console.log = (line) => printed.push(line);
    const start = performance.now();
    while (printed.at(-1) !== "done") fake.refresh(1, 60);
    return { milliseconds: performance.now() - start, printed: printed.slice(0, -1) };
  });
  await tab.context.close();
  return result;
}

async function runLua(name) {
  const wasmoon = (file) => repository(`tests/browser/node_modules/wasmoon/dist/${file}`);
  const page = await browser.newPage();
  // It takes its own folder from the address.
  await page.goto(pathToFileURL(wasmoon("index.d.ts")).href);
  await page.addScriptTag({ path: wasmoon("index.js") });
  const glue = `data:application/octet-stream;base64,${readFileSync(wasmoon("glue.wasm"), "base64")}`;
  const result = await page.evaluate(
    async ([glue, program, wait]) => {
      const lua = await new globalThis.wasmoon.LuaFactory(glue).createEngine();
      const printed = [];
      lua.global.set("print", (...values) => void printed.push(values.join(" ")));
      lua.doStringSync("for i = 1, 3e6 do end");
      await new Promise((resolve) => setTimeout(resolve, wait));
      const start = performance.now();
      lua.doStringSync(program);
      return { milliseconds: performance.now() - start, printed };
    },
    [glue, read(name, "lua"), OPTIMISING_MS],
  );
  await page.close();
  return result;
}

test("against Lua", async () => {
  const ratios = [];
  console.log("| Program | Seconds | times `wasmoon` |\n| --- | --- | --- |");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
    const least = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      for (const [side, time] of [runBasic, runLua].entries()) {
        const { milliseconds, printed } = await time(name);
        assert.deepEqual(words(printed.join(" ")), words(read(name, "out")));
        least[side] = Math.min(least[side], milliseconds);
      }
    }
    ratios.push(least[1] / least[0]);
    console.log(`| ${name} | ${(least[0] / 1000).toFixed(3)} | ${ratios.at(-1).toFixed(2)} |`);
  }
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  console.log(`| geometric mean |  | **${mean.toFixed(2)}** |`);
});
