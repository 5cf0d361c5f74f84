// Starts the console behind its cover, and runs it a frame at a time.

import { Clock } from "./clock.js";
import { download, element, fromBase64, fromBase85 } from "./dom.js";
import { Gamepads, connectedPads, rumble } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Machine } from "./machine.js";
import { Pointers } from "./pointers.js";
import { Screen, toggleFullScreen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { setUpTools } from "./tools.js";

/** Taken before anything changes it: with a new cover before it, it is another game's page. */
const ENGINE = element("engine").outerHTML;

const cover = element("cover"), speaker = new Speaker(), screen = new Screen(), clock = new Clock();

/** A gesture that comes while the console is still loading counts too. */
let isWanted = false;

function begin() {
  isWanted = true;
  speaker.wake();
  element("console").focus({ preventScroll: true });
}

function listenForGestures() {
  cover.addEventListener("click", begin);
  addEventListener("keydown", (event) => {
    if (!cover.hidden && !event.ctrlKey && !event.metaKey) event.preventDefault();
    if (!element("licences").hasAttribute("open")) begin();
  });
  // An iframe gets no keys until it has the focus, and a locked tablet loses its sound.
  element("console").addEventListener("pointerup", begin);
  const showPad = () => element("console").classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) showPad();
  addEventListener("pointerup", (event) => event.pointerType === "touch" && showPad());
}

/** @param {unknown} error */
function giveUp(error) {
  cover.hidden = false;
  element("invitation").textContent = `The console cannot run in this browser: ${error}`;
  console.error(error);
}

function loadMachine() {
  return Machine.load(fromBase85(element("player").textContent), {
    print: (line) => console.log(line),
    log: (message) => console.warn(message),
    show: (rgba, border, look) => screen.show(rgba, border, look),
    play: (samples, gain) => speaker.play(samples, gain),
    download: (name, bytes, isPage) => download(name, isPage ? [bytes, ENGINE] : [bytes]),
    copy: (text) => void navigator.clipboard?.writeText(text).catch(() => prompt("Copy this:", text)),
    setTitle: (title) => (document.title = title),
    toggleFullScreen,
    rumble,
  });
}

async function main() {
  listenForGestures();
  const machine = await loadMachine();
  const gamepads = new Gamepads(machine), pointers = new Pointers(machine, screen);
  listenToKeyboard(machine, screen, () => cover.hidden && !element("licences").hasAttribute("open"));
  setUpTools(machine, begin);

  const letGo = () => {
    machine.call("release_keys");
    pointers.releaseAll();
  };
  addEventListener("blur", letGo);
  addEventListener("pagehide", () => machine.call("suspend"));
  addEventListener("storage", (event) => machine.call("storage_changed", event.key ?? ""));
  document.addEventListener("fullscreenchange", () => machine.call("full_screen_is", Boolean(document.fullscreenElement)));
  addEventListener("hashchange", () => machine.call("follow_link", location.href));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return cover.hidden && speaker.wake();
    letGo();
    machine.call("suspend");
    speaker.sleep();
    clock.stop();
  });

  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const isMac = /Mac|iP/.test(navigator.platform);
  machine.call("switch_on", fromBase64(element("contents").textContent), high, low, isMac);
  machine.call("follow_link", location.href);
  // For tests and bots, as `--input` and `--screen-text` are on the desktop.
  Object.assign(globalThis, { cpc16: machine });

  /** @param {number} now */
  const refresh = (now) => {
    isWanted ||= connectedPads().some((pad) => pad.buttons.some((button) => button.pressed));
    cover.hidden = isWanted;
    if (!isWanted || document.hidden) return clock.stop();
    gamepads.poll();
    for (let due = clock.advance(now, machine.call("frames_per_second")); due > 0 && isWanted; due--) {
      isWanted = machine.call("step") !== 0;
    }
    machine.call("show");
  };
  /** @param {number} now */
  const loop = (now) => {
    try {
      refresh(now);
      requestAnimationFrame(loop);
    } catch (error) {
      giveUp(error);
    }
  };
  requestAnimationFrame(loop);
}

main().catch(giveUp);
