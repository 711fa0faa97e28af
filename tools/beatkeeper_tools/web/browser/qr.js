import { tr } from "beatkeeper/language.js";
import { renderSVG } from "beatkeeper/uqr.js";

// 117 squares across. A tablet's camera fails on denser ones: see docs/performance.md.
const MOST_BYTES = 1273;

/** Fills `place` with a code for that address, or says why not. @param {Element} place @param {string} address */
export function showQr(place, address) {
  if (new Blob([address]).size > MOST_BYTES) {
    place.textContent = tr("This is too much for a QR code. Use the link or the file.");
    return;
  }
  const picture = new Image();
  picture.alt = tr("QR code");
  picture.src = `data:image/svg+xml,${encodeURIComponent(renderSVG(address, { border: 4 }))}`;
  place.replaceChildren(picture);
}
