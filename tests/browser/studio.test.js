// From an idea to a friend's browser, with nothing installed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, pageOf, path, run, write } from "./support.js";

const WITH_CLIPBOARD = { options: { permissions: ["clipboard-read", "clipboard-write"] } };

/** The launcher draws its rows off the grid, so it is worked by keys. */
async function choose(tab, entry) {
  await tab.tap("Home");
  for (let row = 0; row < 20 && !(await tab.text()).includes(`>${entry}`); row++) await tab.tap("ArrowDown");
  await tab.until(`>${entry}`);
  await tab.tap("Enter");
}

async function command(tab, name) {
  await tab.tap("Control+p");
  await tab.page.keyboard.type(name);
  await tab.frames(4);
  await tab.tap("Enter");
}

/** A new cartridge, whose whole text is pasted in. */
async function studioWith(text) {
  const tab = await Tab.play("--console", WITH_CLIPBOARD);
  await choose(tab, "New cartridge");
  await tab.page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await tab.tap("Control+a", "Control+v");
  await tab.until(text.split("\n")[0]);
  return tab;
}

const GAME = `' title: Idea
PRINT "Made here" : SPRITE dot, 0, 16 : PRINT #8, PIXEL(0, 16)
SPRITE dot
  11
END SPRITE
`;

test("a game is edited, kept, run and downloaded as a page of its own", async () => {
  const tab = await studioWith(GAME);
  await tab.tap("F3", "7", "Control+s");
  await tab.reload();
  await choose(tab, "Idea");
  await tab.until("Made here");
  await tab.tap("F10");
  await choose(tab, "Edit");
  const friend = await Tab.open(await tab.download(() => command(tab, "Export a web page")));
  await friend.begin();
  await friend.until("Made here");
  assert.deepEqual(friend.printed, [" 7 "]);
});

test("a picture that is opened in the studio can be made a sprite", async () => {
  const tab = await studioWith('\' Art\nSPRITE sheet FROM "sheet.png"\nPRINT "It is"; SPRITEWIDTH(sheet); "wide"\n');
  run(write("blank.bas", "CLS"), "--headless", "--screenshot", "sheet.png");
  await tab.pick(path("sheet.png"));
  await tab.until("Added");
  await tab.tap("F5");
  await tab.until("It is 640 wide");
});

test("unsaved work outlasts the tab", async () => {
  const tab = await studioWith("' Not saved yet\nPRINT 1\n");
  await tab.reload();
  await choose(tab, "My");
  await tab.tap("F10");
  await choose(tab, "Edit");
  await tab.until("' Not saved yet");
});

test("a shared link opens and plays, and one that is cut short says so", async () => {
  const tab = await studioWith(GAME);
  await command(tab, "Share a link");
  const { hash } = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));
  await (await Tab.play("--console", { fragment: hash })).until("Made here");
  const cut = await Tab.open(pageOf("--console"), { fragment: hash.slice(0, -9) });
  await cut.begin();
  await cut.until("Cannot open the link");
});
