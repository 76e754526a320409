// Keeps one whole version of the site for use offline. A new one takes over only when no
// page is running the old, so no game is interrupted and no two versions mix.
// tools/web puts `release` above: the version, and the digest of each of its files.
"use strict";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = "picnic " + service.registration.scope + " ";
const shelf = family + release.version;

/**
 * Returns a file as this version has it, from an earlier copy if its name holds its version.
 * @param {string} name
 * @param {string} integrity
 * @returns {Promise<Response>}
 */
async function obtain(name, integrity) {
  const isVersioned = name.includes("/");
  const earlier = isVersioned ? await caches.match(name) : undefined;
  const response = earlier ?? await fetch(name, { integrity, cache: isVersioned ? "default" : "reload", priority: "low" });
  // A page that a host has redirected to could not be shown from the copy.
  return new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @returns {Promise<void>} */
async function keepAll() {
  const cache = await caches.open(shelf);
  for (const [name, integrity] of release.files) {
    const keptAs = name.replace("picnic.bin", "picnic.wasm");
    if (await cache.match(keptAs)) { // from a try that was cut short
      continue;
    }
    let response = await obtain(name, integrity);
    if (keptAs !== name) {
      response = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
    }
    await cache.put(keptAs, response);
  }
}

/** @returns {Promise<void>} */
async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== shelf) {
      await caches.delete(name);
    }
  }
  await service.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const kept = await caches.match(origin + pathname.replace(/\/$/, "/index.html"), { cacheName: shelf });
  return kept ?? fetch(request);
}

/**
 * A page that is about to start asks for this version. It may if it is the only one open.
 * @param {MessagePort} refuse
 * @returns {Promise<void>}
 */
async function takeOverIfAlone(refuse) {
  const pages = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(service.registration.scope)).length <= 1) {
    await service.skipWaiting();
  } else {
    refuse.postMessage(null);
  }
}

service.addEventListener("install", (event) => event.waitUntil(keepAll()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
service.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
