// Saves, downloads and imports.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Tab, write } from "./support.js";

/** A letter adds one to the number that is saved under it. */
const tally = (id, remark = "") => `' id: ${id}
' ${remark}
DO
  k$ = INKEY$ : IF k$ >= "a" AND k$ <= "z" THEN STORE k$, FETCH(k$) + 1
  CLS : PRINT "p"; FETCH("p"); "q"; FETCH("q")
  FRAME
LOOP
`;

test("a save survives a reload and a new version, and belongs to its id alone", async () => {
  const tab = await Tab.play(tally("one"));
  await tab.tap("p", "p");
  await tab.reload();
  await tab.until("p 2 ");
  await (await Tab.play(tally("one", "Mended."), { context: tab.context })).until("p 2 ");
  await (await Tab.play(tally("other"), { context: tab.context })).until("p 0 ");
});

test("two tabs lose nothing", async () => {
  const first = await Tab.play(tally("one")), second = await Tab.play(tally("one"), { context: first.context });
  await first.tap("p");
  await second.page.waitForFunction(() => localStorage.length > 0, null, { polling: 20 });
  await second.tap("q");
  await second.reload();
  await second.until("p 1 q 1");
});

test("full storage is said on the screen, and the saves can be downloaded and brought back", async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const tab = await Tab.play(tally("one"), { before });
  await tab.tap("p", "p");
  await tab.until("Not saved");
  await tab.until("p 2 ");
  const saves = await tab.download(() => tab.page.dispatchEvent("#download", "click"));
  assert.ok(readFileSync(saves, "latin1").startsWith("cpc16 saves 1\n"));
  const elsewhere = await Tab.play(tally("one"));
  await elsewhere.pick(saves);
  await elsewhere.until("p 2 ");
});

test("a file is imported, and EXPORT, a screenshot and a GIF are downloads", async () => {
  const source = `IF IMPORTED$ <> "" THEN PRINT FETCH$(IMPORTED$)
DO : IF PRESSED("a") THEN EXPORT "level.txt", "walls"\nFRAME : LOOP\n`;
  const tab = await Tab.play(source);
  await tab.pick(write("note.txt", "From outside"));
  await tab.until("From outside");
  for (const [key, start] of [["z", "walls"], ["F12", "\x89PNG"], ["F9", "GIF89a"]]) {
    assert.ok(readFileSync(await tab.download(() => tab.tap(key)), "latin1").startsWith(start), key);
  }
});
