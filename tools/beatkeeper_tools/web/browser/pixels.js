// The pixel look: the panel's own memory, in the colours of a two-colour display.

export const [COLUMNS, ROWS] = [128, 64];

/** @param {CanvasRenderingContext2D} pen @param {Picture} picture @param {Contents["panel"]} look */
export function paintPixels(pen, { pages, dim, turned }, { colours, headerRows }) {
  const image = new ImageData(COLUMNS, ROWS);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = new Uint32Array(new Uint8Array(colours.flatMap((it) => [...it, 255])).buffer);
  const [glass, header, body] = [0, dim ? 3 : 1, dim ? 4 : 2].map((ink) => inks[ink]);
  pixels.fill(glass);
  for (let at = 0; at < pages.length / 2; at++) {
    let column = Number.parseInt(pages.slice(2 * at, 2 * at + 2), 16); // 8 pixels, from the top
    const top = Math.floor(at / COLUMNS) * 8 * COLUMNS + (at % COLUMNS);
    for (let upright = top; column; column >>= 1, upright += COLUMNS) {
      const pixel = turned ? pixels.length - 1 - upright : upright;
      if (column & 1) pixels[pixel] = pixel < headerRows * COLUMNS ? header : body;
    }
  }
  pen.putImageData(image, 0, 0);
}
