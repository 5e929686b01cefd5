// Keeps one whole version of the site, so that it works offline. The build puts BUILD in front of this file.
// A new version is fetched in the background. It takes over when the player agrees, or all tabs are closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `prl-pocket ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const path = address.pathname.endsWith("/") ? `${address.pathname}index.html` : address.pathname;
  const cache = await caches.open(CACHE);
  // Some hosts redirect a page to its name without ".html", and a page must not be answered by a redirect.
  const kept = (await cache.match(path)) ?? (await cache.match(`${path}.html`));
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
