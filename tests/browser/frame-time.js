// A benchmark: each bundled game's time for a frame, with Chromium's processor slowed four times.

import { test } from "node:test";
import { Tab, bundledGames } from "./support.js";

const FRAMES = 600;

for (const game of bundledGames()) {
  test(game, async (t) => {
    const tab = await Tab.play(game);
    for (const key of ["1", "1", "1", "Enter"]) {
      await tab.tap(key);
      await tab.frames(20);
    }
    await Promise.all(["z", "ArrowRight"].map((key) => tab.page.keyboard.down(key)));
    await (await tab.context.newCDPSession(tab.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const milliseconds = await tab.page.evaluate((frames) => {
      const start = performance.now();
      fake.refresh(frames, 60);
      return (performance.now() - start) / frames;
    }, FRAMES);
    t.diagnostic(`${game}: ${milliseconds.toFixed(1)} ms a frame`);
  });
}
