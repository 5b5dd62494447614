// The service worker may show this file in the place of a page of the site. The file then says so, and keeps to the
// site's addresses, so that a reload finds the same page there, with the same moves.

import { cut } from "../../game/query.js";
import { fill, on } from "../dom.js";
import { words } from "../fromserver.js";
import { askWorker } from "../offline.js";

/** A language whose file is not kept stays in the address, so that the site can still be reached in it. */
const home = `/${location.pathname.split("/")[1] || document.documentElement.lang}/`;

/** @returns {boolean} Whether our worker has said so. Any other host of the file may have a worker of its own. */
const isOfflineCopy = () => document.querySelector("meta[name=offline-copy]") !== null;

/** @returns {[page: string, id: string]} What the browser's address names: a page with its query, and an element. */
export function addressed() {
  const { pathname, search, hash } = location;
  if (hash.startsWith("#/")) return cut(hash.slice(2), "~");
  return isOfflineCopy() ? [cut(pathname.slice(1), "/")[1] + search, hash.slice(1)] : ["", ""];
}

/** @type {(page: string, id: string) => void} */
export function showSiteAddress(page, id) {
  const address = home + page + (id && `#${id}`);
  if (isOfflineCopy() && location.origin + address !== location.href) history.replaceState(history.state, "", address);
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
