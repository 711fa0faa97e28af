// Engraves each picture that has a rhythm, with Verovio.

import { moduleOf } from "beatkeeper/desk/parts.js";

/** @type {Promise<any> | undefined} */
let toolkit;
/** @type {Map<string, string>} */
const engraved = new Map();

/** @param {Element} place @param {DeskContents["notation"]} options */
export async function engrave(place, options) {
  const pictures = [...place.querySelectorAll("img[data-mei]")];
  if (!pictures.length) return;
  toolkit ??= start(options);
  const verovio = await toolkit;
  const loads = pictures.map((element) => {
    const picture = /** @type {HTMLImageElement} */ (element);
    const mei = picture.dataset.mei ?? "";
    if (!engraved.has(mei)) {
      verovio.loadData(mei);
      const svg = new Blob([verovio.renderToSVG()], { type: "image/svg+xml" });
      engraved.set(mei, URL.createObjectURL(svg));
    }
    picture.src = engraved.get(mei) ?? "";
    return picture.decode();
  });
  await Promise.allSettled(loads);
}

/** @param {DeskContents["notation"]} options */
async function start(options) {
  // The rows are painted before Verovio takes the processor.
  if (!document.hidden) await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const [engine, library] = await Promise.all(["verovio-module.mjs", "verovio.mjs"].map(moduleOf));
  const module = await engine.default();
  library.enableLog(library.LOG_ERROR, module);
  const verovio = new library.VerovioToolkit(module);
  const margins = ["Top", "Bottom", "Left", "Right"].map((side) => [`pageMargin${side}`, 0]);
  verovio.setOptions({ ...options, ...Object.fromEntries(margins) });
  return verovio;
}
