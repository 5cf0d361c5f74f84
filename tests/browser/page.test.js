// The page as a file: its size, cover, pace, picture and sound.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Tab, browser, pageOf } from "./support.js";

const COUNTER = "DO : n += 1 : CLS : PRINT n : FRAME : LOOP\n";

test("a small game's page is at most 1.5 MB, and carries its licences", () => {
  assert.ok(statSync(pageOf("snake")).size <= 1_500_000, `${statSync(pageOf("snake")).size} bytes`);
  assert.match(readFileSync(pageOf("snake"), "utf8"), /Permission is hereby granted[^]*miniz_oxide/);
});

test("the cover shows any title as text, and nothing runs until a key", async () => {
  const title = `</title></script><img src=x onerror="alert(1)"> &amp; {title}`;
  const tab = await Tab.open(pageOf(`' title: ${title}\n' description: <!-- "\nPRINT #8, "one"; : PRINT #8, " line" : PRINT #8, "%s"\n`));
  await tab.frames(10);
  assert.deepEqual([await tab.page.title(), await tab.page.textContent("h1"), tab.printed], [title, title, []]);
  await tab.tap("Space");
  assert.ok(await tab.page.isHidden("#cover"));
  assert.deepEqual(tab.printed, ["one line", "%s"]);
});

test("a cartridge has 60 frames a second and a listing 50, on any screen", async () => {
  for (const [source, rate] of [[COUNTER, 60], ["10 n=n+1:LOCATE 1,1:PRINT INT(TIME/6):FRAME:GOTO 10\n", 50]]) {
    const tab = await Tab.play(source);
    for (const hertz of [30, 60, 120, 144]) {
      const before = parseInt(await tab.text());
      await tab.frames(4 * hertz, hertz);
      const frames = parseInt(await tab.text()) - before;
      assert.ok(Math.abs(frames - 4 * rate) <= 2, `${frames} frames in 4 s at ${hertz} Hz`);
    }
  }
});

test("the picture is whole screen pixels at any size and ratio", async () => {
  for (const [width, height, deviceScaleFactor] of [[1280, 800, 1], [1366, 768, 1.25], [1024, 768, 2], [412, 915, 2.625]]) {
    const tab = await Tab.play(COUNTER, { options: { viewport: { width, height }, deviceScaleFactor } });
    await tab.page.screenshot();
    const box = await tab.box("canvas"), scale = (box.width * deviceScaleFactor) / 320;
    assert.ok(Math.abs(scale - Math.round(scale)) < 0.01, `${scale} at ${width}x${height}`);
    assert.ok(box.left >= 0 && box.bottom <= height && Math.max(box.width / width, box.height / height) >= 0.8);
  }
});

test("sound is queued without a gap, and its delay does not grow when the sound card is slow", async () => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    Object.assign(fake, { seconds: 0, queued: [] });
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => fake.seconds });
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
    AudioBufferSourceNode.prototype.start = function (when) {
      fake.queued.push({ from: Math.round(when * 44100), length: this.buffer.length, lead: when - fake.seconds });
      if (fake.queued.length < 5) start.call(this, when);
    };
  };
  const tab = await Tab.play("DO : SOUND 1, 142, 100 : LOOP\n", { before });
  const queued = await tab.page.evaluate(() => {
    fake.seconds = 10 / 60;
    fake.queued.length = 0;
    for (let frame = 0; frame < 6000; frame++, fake.seconds += 0.999 / 60) fake.refresh(1, 60);
    return fake.queued;
  });
  assert.equal(queued.length, 6000);
  assert.ok(queued.slice(1).every((it, index) => it.from === queued[index].from + queued[index].length));
  assert.ok(Math.max(...queued.map((it) => it.lead)) < 0.12);
});

test("it plays in a sandboxed iframe of another origin, where storage is blocked", async (t) => {
  const html = readFileSync(pageOf('STORE "best", 1 : DO : IF PRESSED("a") THEN PRINT #8, "jump"\nFRAME : LOOP\n'));
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(request.url === "/game" ? html : '<iframe sandbox="allow-scripts" src="/game" width="640" height="400"></iframe>');
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const game = page.frames()[1];
  await game.click("#cover");
  await game.waitForFunction(() => globalThis.cpc16?.screenText().includes("blocked"));
  await Promise.all([page.waitForEvent("console", (it) => it.text() === "jump"), page.keyboard.press("z")]);
});
