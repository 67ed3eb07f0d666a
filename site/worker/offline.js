// The service worker: keeps a copy of one build of the site, and serves it from there.
// A newer build is fetched beside it, and takes over once the old one's tabs are closed.

/** @type {{version: string, files: string[]}} `site/build.js` fills this in. */
const BUILD = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `unscramble ${worker.registration.scope} `;
const cacheName = prefix + BUILD.version;

async function keep() {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(request) {
  const url = request.url.replace(/\/index\.html\b/, "/");
  return (await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
