// Keeps a copy of the page on the device, and takes up a newer one when that disturbs nobody.

import { byId } from "beatkeeper/elements.js";

const WORKER = "beatkeeper-offline.js";
const MARK = /<body data-build="(\w+)" data-lesson="(.*?)"/;
const END = /<\/body>\s*<\/html>/; // as a pattern, so that this script does not match it
const ASK_MS = 60 * 60_000;
const LOOK_MS = 1000;
const UNTOUCHED_MS = 60_000;

const address = location.origin + location.pathname;
let touchedAt = Number.NEGATIVE_INFINITY;

for (const kind of ["pointerdown", "keydown"]) {
  const note = () => {
    touchedAt = performance.now();
  };
  addEventListener(kind, note, { capture: true });
}

/** @param {() => boolean} isFree Whether a reload would interrupt or lose nothing. */
export async function keepOffline(isFree) {
  if (!location.protocol.startsWith("http")) return;
  describeForTheHomeScreen();
  try {
    await navigator.serviceWorker.register(WORKER, { scope: address });
    const cache = await caches.open("beatkeeper");
    for (;;) {
      const newer = await newerCopy(cache).catch(() => null); // there may be no network
      byId("offline").hidden = !(await cache.match(address));
      if (newer) return await takeUp(newer, cache, isFree);
      await pause(ASK_MS);
    }
  } catch {
    // It is on a plain http host, or alone on its host, or has no room. It works as it is.
  }
}

/** A host's copy of this very page is kept at once. @param {Cache} cache */
async function newerCopy(cache) {
  const ask = (/** @type {string} */ method) => fetch(address, { method, cache: "no-cache" });
  const kept = await cache.match(address);
  if (kept && versionOf(kept) && versionOf(kept) === versionOf(await ask("HEAD"))) return null;
  const answer = await ask("GET");
  const file = await answer.blob();
  // A network's sign-in page has no mark, and a copy that is still being uploaded has no end.
  const [, build, lesson] = (await file.slice(0, 100_000).text()).match(MARK) ?? [];
  if (!answer.ok || !build || !END.test(await file.slice(-10_000).text())) return null;
  const headers = { "Content-Type": "text/html", ETag: versionOf(answer) };
  const copy = new Response(file, { headers });
  const { dataset } = document.body;
  if (build !== dataset.build || lesson !== dataset.lesson) return copy;
  await cache.put(address, copy);
  return null;
}

/** @param {Response} response */
function versionOf({ headers }) {
  return headers.get("ETag") ?? headers.get("Last-Modified") ?? "";
}

/**
 * Until then the old copy stays, so even a reload in mid-game goes on with the same version.
 * @param {Response} copy
 * @param {Cache} cache
 * @param {() => boolean} isFree
 */
async function takeUp(copy, cache, isFree) {
  const isQuiet = () => isFree() && performance.now() - touchedAt > UNTOUCHED_MS;
  while (!isQuiet()) await pause(LOOK_MS);
  await cache.put(address, copy);
  while (!isQuiet()) await pause(LOOK_MS);
  location.reload();
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A lesson's link stays whole, so that each table's icon opens its own lesson. */
function describeForTheHomeScreen() {
  const { href: src } = /** @type {HTMLLinkElement} */ (byId("icon"));
  const lesson = location.hash.startsWith("#l") ? location.hash : "";
  const manifest = {
    name: document.title,
    start_url: address + location.search + lesson,
    scope: address,
    display: "standalone",
    theme_color: "#282b34",
    background_color: "#282b34",
    icons: [{ src, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  };
  const href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
}
