// The row of buttons, and files that are picked or dropped.

import { element } from "./dom.js";
import { toggleFullScreen } from "./screen.js";
/** @import { Machine } from "./machine.js" */

/** The buttons fade this long after the mouse has stopped, in milliseconds. */
const IDLE = 2500;

const TOP_EDGE = 12;

/** More than any cassette or recording, so that a dropped film is not read into memory. */
const MOST_BYTES = 64 << 20;

/**
 * @param {Machine} machine
 * @param {() => void} begin Takes the cover off.
 */
export function setUpTools(machine, begin) {
  const picker = /** @type {HTMLInputElement} */ (element("files"));
  /** @param {FileList | null | undefined} list */
  const open = async (list) => {
    const files = [...(list ?? [])];
    if (files.length === 0) return;
    begin();
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error("it is larger than 64 MiB");
      const read = await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
      machine.call("open", ...read.flat());
    } catch (error) {
      machine.call("notify", `Cannot open ${files[0].name}: ${error instanceof Error ? error.message : error}`);
    }
    picker.value = "";
  };
  picker.onchange = () => open(picker.files);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });

  element("menu").onclick = () => machine.call("input", "hold f10\nrelease f10");
  element("pick").onclick = () => picker.click();
  element("download").onclick = () => machine.call("download_saves");
  element("full").onclick = toggleFullScreen;
  element("full").hidden = !document.fullscreenEnabled;
  const licences = /** @type {HTMLDialogElement} */ (element("licences"));
  element("about").onclick = () => licences.showModal();
  licences.onclick = () => licences.close();
  fadeWhenIdle(element("tools"));
}

/**
 * Over the picture the buttons would take the game's clicks, so they come only when the mouse is in
 * the border or at the very top.
 * @param {HTMLElement} tools
 */
function fadeWhenIdle(tools) {
  const fade = () => tools.classList.toggle("idle", !tools.matches(":hover"));
  let timer = 0;
  element("console").addEventListener("pointermove", (event) => {
    tools.classList.toggle("idle", event.target instanceof HTMLCanvasElement && event.clientY > TOP_EDGE);
    clearTimeout(timer);
    timer = setTimeout(fade, IDLE);
  });
}
