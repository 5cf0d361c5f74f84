// Small helpers for the document and for the bytes that it carries.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * Reads what `base85` in `src/web/engine.rs` writes.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase85(text) {
  const ZERO = "(".charCodeAt(0), digits = text.replaceAll("~", "<");
  const words = new DataView(new ArrayBuffer((4 * digits.length) / 5));
  for (let index = 0; 5 * index < digits.length; index++) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = 85 * word + digits.charCodeAt(5 * index + place) - ZERO;
    words.setUint32(4 * index, word, true);
  }
  return new Uint8Array(words.buffer);
}

/**
 * Gives the player a file.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
