// Keeps the address and the page in agreement.

import { blockIn, statesOf } from "../../game/query.js";
import { all } from "../dom.js";
import { arrive, entry, keepStates, pushEntry } from "../history.js";
import { announceSwap } from "../region.js";

/** @import { States } from "../history.js" */

let shownQuery = location.search;

/** @type {{name: string, title: string, regions: HTMLElement[]}[]} What the entries showed, the last left first. */
let pastEntries = [];

/** @param {string} name Only a few are kept, since a region may have thousands of nodes. */
function leaveEntry(name) {
  pastEntries = [{ name, title: document.title, regions: all(document, "[data-swap]") }, ...pastEntries.slice(0, 9)];
}

/**
 * Returns a link of a region with its own state alone. Those that it carries for
 * other blocks were true when it was drawn, and may be no longer.
 * @param {string} url
 * @returns {string}
 */
export function ownAddress(url) {
  const { pathname, search } = new URL(url, location.href);
  return search ? `${pathname}?${statesOf(search.slice(1)).pop()}` : pathname;
}

/**
 * Puts a region's state into the address, beside those of a lesson's other blocks.
 * @param {string} url
 * @param {string} [pushedBy] The id of the region, if this is something new in it, from which Back returns.
 */
export function showAddress(url, pushedBy) {
  const own = new URL(url, location.href);
  const block = own.searchParams.get("ex");
  const others = statesOf(shownQuery.slice(1)).filter((state) => blockIn(state) && blockIn(state) !== block);
  if (pushedBy) {
    leaveEntry(entry);
    pushEntry(pushedBy);
  }
  showQuery(block ? `?${[...others, own.search.slice(1)].join("&")}` : own.search, block ? `#${block}` : "");
}

/** @type {(query: string, hash: string) => void} */
function showQuery(query, hash) {
  shownQuery = query;
  history.replaceState(entry, "", location.pathname + query + hash);
  const only = document.querySelector("[data-swap]")?.id ?? ""; // a page has one region or none, unless it is a lesson
  keepStates(Object.fromEntries(statesOf(query.slice(1)).map((state) => [blockIn(state) ?? only, state])));
  linkLanguages();
}

/** @type {(states: States) => string} */
const queryOf = (states) => `?${Object.values(states).filter(Boolean).join("&")}`.replace(/^\?$/, "");

function linkLanguages() {
  for (const link of all(document, "#languages a")) {
    if (link instanceof HTMLAnchorElement) Object.assign(link, { search: location.search, hash: location.hash });
  }
}

/**
 * Brings back the regions that another entry showed. If they are not kept, only the server can draw them.
 * @param {string[]} changed
 */
function bringBack(changed) {
  const past = pastEntries.find(({ name }) => name === entry);
  if (!past) return location.reload();
  document.title = past.title;
  for (const region of past.regions.filter(({ id }) => changed.includes(id))) {
    // This form was filled in anew to leave the entry, so it goes back to what its verdict is about.
    for (const form of region.querySelectorAll("form")) if (form.matches("[data-judged][data-push]")) form.reset();
    region.removeAttribute("data-stale");
    const present = document.getElementById(region.id);
    if (present !== region) present?.replaceWith(region);
  }
  announceSwap({});
}

/** @param {() => void} beforeLeaving Is called when Back or Forward is about to bring other regions. */
export function followHistory(beforeLeaving) {
  // Back may load an entry's own address, in which a lesson's other blocks are out of date.
  const loaded = arrive(false);
  const isStale = Boolean(loaded.changed?.length) && queryOf(loaded.states) !== location.search;
  showQuery(isStale ? queryOf(loaded.states) : location.search, location.hash);
  if (isStale) location.reload();

  addEventListener("popstate", () => {
    leaveEntry(entry);
    const { states, changed } = arrive(true);
    if (!changed) return location.reload(); // even another page, if the offline copy made the entry
    showQuery(queryOf(states), location.hash);
    if (changed.length === 0) return;
    beforeLeaving();
    bringBack(changed);
  });
}
