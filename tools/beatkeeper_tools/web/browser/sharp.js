// The sharp look: paints the shapes of in_page/sharp.py, and the symbols of symbols.py.

const MARGIN = 4; // round the panel, for accents and tails
export const [WIDTH, HEIGHT] = [128 + 2 * MARGIN, 64 + 2 * MARGIN];
const LINE = 0.8;
/** @type {CanvasTextAlign[]} */
const ALIGNS = ["left", "center", "right"];
/** @type {Record<string, Path2D>} */
const paths = {};

/**
 * The canvas may have any size, in the proportions of WIDTH and HEIGHT.
 * @param {CanvasRenderingContext2D} pen
 * @param {Pick<Picture, "shapes" | "turned">} picture
 * @param {Contents["symbols"]} symbols
 */
export function paintSharp(pen, { shapes, turned }, symbols) {
  const { width, height } = pen.canvas;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  const scale = (turned ? -width : width) / WIDTH;
  pen.setTransform(scale, 0, 0, scale, turned ? width : 0, turned ? height : 0);
  pen.translate(MARGIN, MARGIN);
  Object.assign(pen, { lineWidth: LINE, lineJoin: "round", lineCap: "round" });
  for (const shape of shapes) {
    pen.fillStyle = pen.strokeStyle = shape.colour;
    if (shape.kind === "box") box(pen, shape);
    else if (shape.kind === "text") text(pen, shape);
    else inARow(pen, shape, symbols[shape.kind]);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {BoxShape} shape */
function box(pen, { area: [x, y, width, height], radius, hollow }) {
  const inset = hollow ? LINE / 2 : 0;
  const area = /** @type {const} */ ([x + inset, y + inset, width - 2 * inset, height - 2 * inset]);
  pen.beginPath();
  if (pen.roundRect) pen.roundRect(...area, radius);
  else pen.rect(...area); // before iOS 16
  if (hollow) pen.stroke();
  else pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {TextShape} shape */
function text(pen, { text, at, size, align, room }) {
  pen.font = `${size}px Nunito, sans-serif`;
  pen.textAlign = ALIGNS[align];
  pen.fillText(text.replace(/[♠♥♦♣]/g, "$&\ufe0e"), ...at, room); // or a phone makes them emoji
}

/** @param {CanvasRenderingContext2D} pen @param {SymbolsShape} shape @param {Symbols} symbols */
function inARow(pen, { text, at, size }, symbols) {
  pen.save();
  pen.transform(size, 0, 0, size, ...at);
  pen.textAlign = "left";
  let fontSize = 0;
  for (const character of text) {
    const [advance, parts] = symbols[character];
    for (const part of parts) {
      if ("music" in part) {
        if (part.size !== fontSize) pen.font = `${part.size}px Leland`;
        fontSize = part.size;
        pen.fillText(part.music, ...part.at);
      } else if ("fill" in part) pen.fill(pathOf(part.fill));
      else pen.stroke(pathOf(part.stroke));
    }
    pen.translate(advance, 0);
  }
  pen.restore();
}

/** @param {string} svg */
function pathOf(svg) {
  paths[svg] ??= new Path2D(svg);
  return paths[svg];
}
