// The service worker, which keeps the expert's page for use without a network. `scripts/web` fills in the two marks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Some hosts redirect index.html to its folder, and a redirected reply cannot open a page.
const FILES = "@FILES@".split(" ").map((name) => (name === "index.html" ? "./" : name));
/** Other sites on the same host share its caches. */
const PREFIX = `zeitnot ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const kept = await caches.match(request.url.replace(/\/index\.html/, "/"), { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
