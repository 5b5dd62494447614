// The service worker. It keeps the take-home file of each language that is visited, and answers with it when a page
// cannot be had. It keeps no page of the site, so it can show no stale one. web/install.go tells it our addresses.

import { readPlace, readQuery } from "./engine/address.js";
import { attempt, Refusal } from "./engine/refusal.js";

/** @typedef {{languages: string[], pages: string[], lacking: string[]}} Site */

const worker = /** @type {ServiceWorkerGlobalScope & {site: Site}} */ (/** @type {unknown} */ (self));
const { languages, pages, lacking } = worker.site;

/** How long a page may take, in milliseconds. The file must then open on a slow phone, within 4 s in all. */
const [usualWait, longWait] = [2500, 30000];

/** The pupil has asked for the site itself, so the next page may be slow, or a proxy's. */
let isPatient = false;

/** @type {Map<string, Promise<boolean>>} By language, since every page that is opened meanwhile asks again. */
const refreshing = new Map();

/** @type {(lang: string) => string} With a space and the file's digest, it also names the file's cache. */
const homeOf = (lang) => `${location.origin}/${lang}/`;

/** @type {(lang: string) => string} */
const fileOf = (lang) => `${homeOf(lang)}tactix.html`;

/** Names both a cache and its one entry. */
const lastLanguage = `${location.origin}/last-language`;

/** @type {(response: Response) => boolean} */
const isFromSite = (response) => response.headers.has("Tactix-Site");

/** @type {(prefix: string, spared?: string) => Promise<unknown>} */
async function dropCaches(prefix, spared) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== spared);
  return Promise.all(names.map((name) => caches.delete(name)));
}

/** @type {(lang: string, method: string) => Promise<{response: Response, cacheName: string}>} */
async function askForFile(lang, method) {
  const response = await fetch(fileOf(lang), { method, cache: "no-store" });
  const digest = response.headers.get("Tactix-Digest");
  if (!response.ok || !digest) throw new Error(`${response.url} is not the course: ${response.status}`);
  return { response, cacheName: `${homeOf(lang)} ${digest}` };
}

/**
 * @param {string} lang
 * @param {boolean} mayDownload
 * @returns {Promise<boolean>} Whether the kept file is now the server's. An older one stays until it is.
 */
async function refresh(lang, mayDownload) {
  if (await caches.match(fileOf(lang), { cacheName: (await askForFile(lang, "HEAD")).cacheName })) return true;
  if (!mayDownload) return false;
  const { response, cacheName } = await askForFile(lang, "GET");
  // It is told what it now is, and loses the header that makes it a download.
  const markup = (await response.text()).replace("</title>", '</title><meta name="offline-copy">');
  const page = new Response(markup, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open(cacheName)).put(fileOf(lang), page);
  await dropCaches(`${homeOf(lang)} `, cacheName);
  return true;
}

/** @type {(lang: string, mayDownload: boolean) => Promise<boolean>} */
function refreshOnce(lang, mayDownload) {
  const work = refreshing.get(lang) ?? refresh(lang, mayDownload).catch(() => false);
  refreshing.set(lang, work);
  return work.finally(() => refreshing.delete(lang));
}

/** @type {(address: string) => boolean} Whether the file can show all that it names. */
function isInFile(address) {
  const { pathname, search } = new URL(address);
  const name = pathname.split("/").slice(2).join("/");
  if (name === "worksheet") return /[?&](lesson|quiz)=/.test(search);
  return !lacking.includes(name) && !(attempt(() => readPlace(readQuery(search.slice(1)))) instanceof Refusal);
}

/**
 * @param {string} wanted A language, if the address names one.
 * @returns {Promise<string | undefined>} That, if its file is kept, or else the last visited one, or any.
 */
async function keptLanguage(wanted) {
  const last = await (await caches.match(lastLanguage))?.text();
  for (const lang of [wanted, last, ...languages]) if (lang && (await caches.match(fileOf(lang)))) return lang;
  return undefined;
}

/** @type {(message: {lang: string, mayDownload: boolean} | {canShow: string} | "be patient") => Promise<boolean>} */
async function obey(message) {
  if (message === "be patient") return (isPatient = true);
  if ("canShow" in message) return isInFile(message.canShow) && Boolean(await keptLanguage(""));
  await (await caches.open(lastLanguage)).put(lastLanguage, new Response(message.lang));
  return refreshOnce(message.lang, message.mayDownload);
}

/**
 * A proxy with no site behind it fails at every address. Another program has a front page, and lacks this script.
 * A hotel's login page stands at every address, as some programs do, but cannot stand between a computer and itself.
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>}
 */
async function isPortTaken(signal) {
  const script = await fetch("/worker.js", { cache: "no-store", signal });
  if (isFromSite(script) || script.redirected) return false;
  if (script.ok) return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (script.status !== 404) return false;
  const front = await fetch("/", { cache: "no-store", redirect: "manual", signal });
  return front.ok || front.type === "opaqueredirect";
}

/** @type {(signal?: AbortSignal) => Promise<boolean>} Reports whether it has left. */
async function leaveIfPortIsTaken(signal) {
  if (!(await isPortTaken(signal).catch(() => false))) return false;
  const ours = [lastLanguage, ...languages.map((lang) => `${homeOf(lang)} `)];
  await Promise.all([worker.registration.unregister(), ...ours.map((prefix) => dropCaches(prefix))]);
  return true;
}

/**
 * A page stays blank until its style sheet has come, and records nothing until its script has. The browser keeps both
 * for the page, so they are slow only at the first visit to a release, as long as they are left to finish.
 * @param {string} markup
 */
function fetchAssets(markup) {
  const addresses = markup.split("</head>", 1)[0]?.match(/\/static\/\w+\.(css|js)/g) ?? [];
  return Promise.all(
    addresses.map(async (address) => {
      const response = await fetch(address);
      if (!isFromSite(response)) throw new Error(`${address} is not the site's: ${response.status}`);
      await response.blob();
    }),
  );
}

/**
 * @param {FetchEvent} event
 * @param {string} lang If its address names one.
 * @returns {Promise<Response>}
 */
async function pageOrFile(event, lang) {
  const wasPatient = isPatient;
  isPatient = false;
  const kept = await keptLanguage(lang).catch(() => undefined);
  const request = new AbortController();
  const wait = wasPatient || !isInFile(event.request.url) ? longWait : usualWait;
  const timer = setTimeout(() => kept && request.abort(), wait); // with nothing else to show, a slow page is best
  let [response, assets] = [Response.error(), Promise.resolve({})];
  try {
    const answer = await fetch(event.request, { signal: request.signal });
    const markup = await answer.clone().text(); // the body may hang too
    response = answer;
    if (isFromSite(response) && kept) assets = fetchAssets(markup);
    await Promise.race([assets, new Promise((_, reject) => request.signal.addEventListener("abort", reject))]);
    if (response.type === "opaqueredirect") isPatient = wasPatient; // we are asked again, for where it leads
    if (isFromSite(response) || response.type === "opaqueredirect") return response;
    const hasLeft = leaveIfPortIsTaken(request.signal);
    event.waitUntil(hasLeft);
    if (response.ok || wasPatient || (await hasLeft)) return response;
  } catch {
    // No whole answer came.
  } finally {
    clearTimeout(timer);
  }
  if (!kept) return response;
  // A site that is always slow shows no page that would ask for this.
  const renew = () => refreshOnce(kept, !Reflect.get(navigator, "connection")?.saveData);
  if (request.signal.aborted) event.waitUntil(assets.then(renew, renew));
  return (await caches.match(fileOf(kept))) ?? response;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) =>
  event.waitUntil(obey(event.data).then((answer) => event.ports[0]?.postMessage(answer))),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const { pathname } = new URL(event.request.url);
  const [, lang = "", page = ""] = pathname.split("/");
  const isOurs = pathname === "/" || (languages.includes(lang) && pages.includes(page));
  if (isOurs && event.request.method === "GET") event.respondWith(pageOrFile(event, lang));
  else event.waitUntil(leaveIfPortIsTaken());
});
