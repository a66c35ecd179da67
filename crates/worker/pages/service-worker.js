// Keeps the site for use offline. Each version's files are in a folder of their own, so a page that
// is open goes on getting those of its version, and the next one to be opened gets the newest.

/** The build writes these two. */
const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Other sites, and other copies of this one, may share the origin. */
const PREFIX = `dicecup ${scope} `;

/** All but the languages that this device has never used, which js/standalone/languages.js tells by its cache. */
async function wantedFiles() {
  const used = await (await caches.open(`dicecup-languages ${scope}`)).keys();
  return FILES.filter((file) => {
    const language = file.match(/\/languages\/(.+)\.lzma$/)?.[1];
    return !language || used.some(({ url }) => url.endsWith(`/${language}.json`));
  });
}

/** It fails unless every file arrives, and then the version before stays. */
async function keepFiles() {
  const page = await fetch(scope, { cache: "reload" });
  const text = await page.text();
  if (!page.ok || !text.includes(VERSION)) throw new Error("the host has the page of another version");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll((await wantedFiles()).map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "reload" })));
  // Made afresh, because a response that was redirected cannot answer a navigation.
  await cache.put(scope, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** The version before always stays, for a page that is loading and has no lock yet. */
async function dropUnusedVersions() {
  const { held = [] } = await navigator.locks.query();
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  for (const name of others.slice(0, -1)) {
    const isInUse = held.some((lock) => lock.name === `dicecup ${name.slice(PREFIX.length)}`);
    if (!isInUse) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const url = path === `${scope}index.html` ? scope : path;
  const newest = await caches.match(url, { cacheName: PREFIX + VERSION, ignoreVary: true });
  return newest ?? (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), dropUnusedVersions()])));
worker.addEventListener("message", (event) => event.source?.postMessage(VERSION));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
