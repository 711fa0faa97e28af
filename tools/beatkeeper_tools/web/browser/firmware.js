// Starts MicroPython, and the firmware on it, once there are fonts to draw with.

import { today } from "beatkeeper/elements.js";
import { browsersLanguage } from "beatkeeper/language.js";
import { loadMicroPython } from "beatkeeper/micropython.js";

const HEAP_BYTES = 8 << 20;
/** @type {(keyof Box)[]} */
const CALLS = [
  "begin_day",
  "touch",
  "touch_row",
  "show_class_view",
  "drive",
  "drills_settings",
  "run_until",
  "rest",
  "results",
  "is_under_way",
  "is_between_games",
  "close_results",
];

/** @param {Contents} contents */
export async function loadFirmware(contents) {
  const url = URL.createObjectURL(new Blob([decoded(contents.wasm)], { type: "application/wasm" }));
  const [python] = await Promise.all([
    loadMicroPython({ url, heapsize: HEAP_BYTES }),
    ...Object.entries(contents.fonts).map(addFont),
  ]);
  for (const [path, base64] of Object.entries(contents.modules)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, decoded(base64));
  }
  const { Box, opened } = python.pyimport("beatkeeper_tools.web.in_page.box");
  return {
    /** @param {string} code @param {number} step @returns {Lesson} */
    open: (code, step) => JSON.parse(opened(code, JSON.stringify(contents.installed), step)),

    /** @param {Record<string, string>} saved @param {Lesson} lesson @returns {Box} */
    switchOn(saved, lesson) {
      const [seed] = crypto.getRandomValues(new Int32Array(1));
      // Each look-up on a Python object makes a proxy, so there is only one of each.
      const box = Box(
        JSON.stringify(saved),
        JSON.stringify(lesson),
        seed,
        today(),
        browsersLanguage,
      );
      return /** @type {any} */ (Object.fromEntries(CALLS.map((name) => [name, box[name]])));
    },
  };
}

/** @param {[string, string]} font Its name, and its file in base 64. */
async function addFont([name, base64]) {
  await new Promise((resolve) => setTimeout(resolve)); // so that MicroPython is being compiled
  document.fonts.add(await new FontFace(name, decoded(base64)).load());
}

/** @param {string} base64 */
function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
