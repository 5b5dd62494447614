// The service worker of one language. It keeps the take-home file, and answers with it
// when a page cannot be had. It keeps no page of the site, so it can show no stale one.

const worker = /** @type {ServiceWorkerGlobalScope & {release: string}} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const [file, cacheName] = [`${scope}tactix.html`, `${scope} ${worker.release}`];

async function keepFile() {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Without the header that makes it a download.
  const page = new Response(await response.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(cacheName)).put(file, page);
  await worker.skipWaiting();
}

async function dropOlderFiles() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all([worker.clients.claim(), ...older.map((name) => caches.delete(name))]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function pageOrFile(request) {
  const response = await fetch(request).catch(() => Response.error());
  const isGone = response.type === "error" || [502, 504].includes(response.status); // those are a proxy's, with no site behind it
  return (isGone && (await caches.match(file, { cacheName }))) || response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepFile()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
worker.addEventListener("fetch", (event) => event.request.mode === "navigate" && event.respondWith(pageOrFile(event.request)));
