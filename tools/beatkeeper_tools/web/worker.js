// Lets Beatkeeper's pages open with no network. Keep it in the same folder as they are.
// Each page decides for itself when to replace the copy that is kept, so this never changes.

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode !== "navigate") return;
  const kept = caches.match(origin + pathname, { cacheName: "beatkeeper", ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((page) => page ?? fetch(event.request)));
});
