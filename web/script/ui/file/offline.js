// The service worker may show this file in the place of a page of the site. The file then says so, and keeps to the
// site's addresses, so that a reload finds the same page there, with the same moves.

import { fill, on } from "../dom.js";
import { words } from "../fromserver.js";
import { addressOnSite, askWorker } from "../offline.js";

/** A language whose file is not kept stays in the address, so that the site can still be reached in it. */
const home = `/${location.pathname.split("/")[1] || document.documentElement.lang}/`;

/** @returns {boolean} Whether our worker has said so. Any other host of the file may have a worker of its own. */
export const isOfflineCopy = () => document.querySelector("meta[name=offline-copy]") !== null;

/** @returns {string[]} The page that the browser's address names, and perhaps an element. */
export function addressed() {
  const { pathname, search, hash } = location;
  if (hash.startsWith("#/")) return hash.slice(2).split("~");
  return isOfflineCopy() ? [pathname.split("/").slice(2).join("/") + search, hash.slice(1)] : [""];
}

/** @param {(asked: string) => string} queryOf Gives the query for the page as it now stands. */
export function showSiteAddress(queryOf) {
  if (!isOfflineCopy()) return;
  const { pathname, search, hash } = location;
  // The address may be / or /en.
  const url = new URL(addressOnSite(home) || pathname.replace(/^\/[^/]*\/?/, home) + search + hash, location.href);
  url.search = queryOf(url.search.slice(1));
  if (url.href !== location.href) history.replaceState(history.state, "", url.href);
}

async function trySite() {
  fill(document, "#offline-copy span", words("offline.trying"));
  await askWorker(navigator.serviceWorker.controller, "be patient");
  location.reload();
}

export function standInForSite() {
  if (!isOfflineCopy()) return;
  const content = `<span>${words("offline.copy")}</span><button type="button">${words("offline.try")}</button>`;
  document.body.insertAdjacentHTML("afterbegin", `<aside id="offline-copy">${content}</aside>`);
  on("click", "#offline-copy button", trySite);
}
