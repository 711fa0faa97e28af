// Starts MicroPython, and the firmware on it.

import { loadMicroPython } from "beatkeeper/micropython.js";

const HEAP_BYTES = 8 << 20;

/**
 * @param {Contents} contents
 * @param {Record<string, string>} saved
 */
export async function switchOn(contents, saved) {
  const python = await loadMicroPython({ url: contents.wasm, heapsize: HEAP_BYTES });
  for (const [path, base64] of Object.entries(contents.modules)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, decoded(base64));
  }
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  const { Box } = python.pyimport("beatkeeper_tools.web.in_page.box");
  const box = Box(JSON.stringify(saved), JSON.stringify(contents.installed), seed);
  // Each look-up on a Python object makes a proxy, so there is only one of each.
  return { touch: box.touch, run_until: box.run_until, rest: box.rest, results: box.results };
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
