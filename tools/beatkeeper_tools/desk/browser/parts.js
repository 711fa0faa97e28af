// The large parts of the page. They come last in the file, in the order in which they are needed.

import { byId } from "beatkeeper/elements.js";

const LOOK_MS = 10;

/** @param {string} name @param {string} type */
export async function part(name, type = "") {
  // It is whole once something follows it.
  while (!byId(`part-${name}`)?.nextElementSibling && document.readyState === "loading") {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
  const packed = await bytesOf(byId(`part-${name}`).textContent ?? "");
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } }).blob();
}

/** @param {string} name @param {string} type */
export async function addressOf(name, type) {
  return URL.createObjectURL(await part(name, type));
}

/** @param {string} name */
export async function moduleOf(name) {
  return import(await addressOf(name, "text/javascript"));
}

/** @param {string} base64 */
export async function bytesOf(base64) {
  return Uint8Array.fromBase64?.(base64) ?? (await fetch(`data:;base64,${base64}`)).arrayBuffer();
}
