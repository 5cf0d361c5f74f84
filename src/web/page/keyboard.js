// Passes on keys, and keeps the browser from acting on them too.

/** @import { Machine } from "./machine.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Machine} machine
 * @param {Screen} screen
 * @param {() => boolean} isPlaying
 */
export function listenToKeyboard(machine, screen, isPlaying) {
  addEventListener("keydown", (event) => {
    if (!isPlaying()) return;
    const isChord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    // The paste event brings the clipboard, and only if the browser sees the key.
    const isPaste = isChord && event.key.toLowerCase() === "v";
    if (!isChord || (screen.isFine && !isPaste)) event.preventDefault();
    if (event.repeat) return;
    // Windows sends Control before AltGr, which is for typing and makes no chord.
    if (event.key === "AltGraph") machine.call("key_up", "ControlLeft");
    else machine.call("key_down", event.code, event.key);
  });
  addEventListener("keyup", (event) => {
    // A Mac reports no release of a key that was let go under Command.
    if (event.key === "Meta") machine.call("release_keys");
    else machine.call("key_up", event.code);
  });
  addEventListener("paste", (event) => machine.call("paste", event.clipboardData?.getData("text") ?? ""));
}
