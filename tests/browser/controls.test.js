// Every way to play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./support.js";

const WATCHER = `DO
  k$ = INKEY$ : IF k$ <> "" THEN typed$ += k$
  clicks -= MOUSEPRESSED
  IF PRESSED("b") THEN RUMBLE 1, 30
  CLS : PRINT "joy"; JOY(0); "at"; MOUSEX; MOUSEY; "clicks"; clicks : PRINT "["; typed$; "]"
  FRAME
LOOP
`;

const phone = (width, height) => ({ options: { viewport: { width, height }, deviceScaleFactor: 3, hasTouch: true, isMobile: true } });

async function fingersOn(tab) {
  const devtools = await tab.context.newCDPSession(tab.page);
  return async (type, ...points) => {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((it, id) => ({ ...it, id })) });
    await tab.frames(3);
  };
}

function plugIn(mapping) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const vibrationActuator = { playEffect: async (_, effect) => (fake.shaken = effect) };
  fake.pads = [null, { id: "Test pad", index: 1, mapping, buttons, axes: [0, 0, 0, 0], vibrationActuator }];
}

async function push(tab, number, pressed) {
  await tab.page.evaluate(([number, pressed]) => (fake.pads[1].buttons[number].pressed = pressed), [number, pressed]);
  await tab.frames(4);
}

test("keys play Solitaire", async () => {
  const tab = await Tab.play("solitaire");
  await tab.tap("1", "d", "2", "d", "4", "Enter");
  await tab.until("D2-D4");
});

test("the mouse plays Solitaire", async () => {
  const tab = await Tab.play("solitaire");
  await tab.click(await tab.placeOfText("Play"));
  await tab.frames(30);
  await tab.click(await tab.placeOf(96, 48));
  await tab.click(await tab.placeOf(96, 96));
  await tab.until("D2-D4");
});

test("a pad plays Foxfire", async () => {
  const tab = await Tab.play("foxfire");
  await tab.page.evaluate(plugIn, "standard");
  await push(tab, 0, true);
  await tab.until("0:00.00");
  await push(tab, 15, true);
  await tab.until("0:01.");
});

for (const [way, size] of Object.entries({ upright: [390, 844], sideways: [844, 390] })) {
  test(`two fingers play Foxfire on a phone held ${way}`, async () => {
    const tab = await Tab.play("foxfire", phone(...size)), touch = await fingersOn(tab);
    const [right, a] = [await tab.middleOf("[data-button=right]"), await tab.middleOf("[data-button=a]")];
    await touch("touchStart", a);
    await touch("touchEnd");
    await tab.until("0:00.00");
    await touch("touchStart", right, a);
    await tab.until("0:01.");
  });
}

test("fingers make diagonals, stick to nothing, and tap as the mouse", async () => {
  const tab = await Tab.play(WATCHER, phone(390, 844)), touch = await fingersOn(tab);
  const [up, right, a] = await Promise.all(["up", "right", "a"].map((it) => tab.middleOf(`[data-button=${it}]`)));
  await touch("touchStart", { x: right.x, y: up.y }, a);
  await tab.until("joy 25 ");
  await touch("touchCancel");
  await tab.until("joy 0 ");
  await touch("touchStart", await tab.placeOf(200, 150));
  await touch("touchEnd");
  await tab.until("at 200  150 clicks 1");
});

test("a pad that no browser knows works, shakes, and pauses the game when it is pulled", async () => {
  const tab = await Tab.play(WATCHER);
  await tab.page.evaluate(plugIn, "");
  await tab.page.evaluate(() => (fake.pads[1].axes[0] = -1));
  await push(tab, 1, true);
  await tab.until("joy 36 ");
  assert.equal(await tab.page.evaluate(() => fake.shaken.strongMagnitude), 1);
  await tab.page.evaluate(() => (fake.pads = []));
  await tab.until("PAUSED");
});

test("keys type by the layout, act by their place where it is not Latin, and scroll nothing", async () => {
  const tab = await Tab.play(WATCHER);
  const send = (type, code, key) =>
    tab.page.evaluate(([type, it]) => dispatchEvent(new KeyboardEvent(type, { ...it, cancelable: true })), [type, { code, key }]);
  for (const [code, key] of [["KeyQ", "a"], ["Digit1", "&"]]) {
    await send("keydown", code, key);
    await send("keyup", code, key);
  }
  await tab.until("[a&]");
  await send("keydown", "KeyZ", "я");
  assert.equal(await send("keydown", "Numpad8", "ArrowUp"), false);
  await tab.until("joy 17 ");
});

test("a hidden tab stands still and lets go of every key", async () => {
  const tab = await Tab.play('DO : n += 1 : CLS : PRINT "frame"; n; "joy"; JOY(0) : FRAME : LOOP\n');
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await tab.page.keyboard.down("ArrowLeft");
  await tab.frames(1);
  await tab.until("frame 11 joy 4", 0);
  await tab.page.evaluate(hide, true);
  await tab.frames(100);
  await tab.page.evaluate(hide, false);
  await tab.frames(1);
  await tab.until("frame 12 joy 0", 0);
});
