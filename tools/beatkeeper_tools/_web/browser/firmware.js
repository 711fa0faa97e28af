// Starts MicroPython, and the firmware on it.

import { loadMicroPython } from "beatkeeper/micropython.js";

const HEAP_BYTES = 8 << 20;

/**
 * @param {Contents} contents
 * @param {Record<string, string>} saved
 */
export async function switchOn(contents, saved) {
  const python = await loadMicroPython({ url: contents.wasm, heapsize: HEAP_BYTES });
  for (const [path, source] of Object.entries(contents.sources)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, source);
  }
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  const { Box } = python.pyimport("beatkeeper_tools._web.in_page.box");
  const box = Box(JSON.stringify(saved), JSON.stringify(contents.installed), seed);
  // Each look-up on a Python object makes a proxy, so there is only one of each.
  return { touch: box.touch, run_until: box.run_until, rest: box.rest, results: box.results };
}
