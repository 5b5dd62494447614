// Keeps the address and the page in agreement. A game is one entry in the
// history, however many moves it has; something new is another.

import { all } from "../dom.js";
import { announceSwap } from "../region.js";
import { newEntry } from "../storage.js";

/**
 * Names the entry that the page shows. Entries that a link within the page makes share its name.
 * @type {string}
 */
export let entry = typeof history.state === "string" ? history.state : newEntry();
let shownQuery = location.search;

/** @type {Map<string, {query: string, title: string, regions: HTMLElement[]}>} What each entry last showed. */
const pastEntries = new Map();

function leaveEntry() {
  pastEntries.set(entry, { query: shownQuery, title: document.title, regions: all(document, "[data-swap]") });
}

/**
 * Splits a query into the states of a lesson's blocks, each of which begins with
 * ex=ID. Any other page's query is one state.
 * @param {string} query
 * @returns {string[]}
 */
function statesOf(query) {
  const [first = "", second, ...rest] = query.slice(1).split(/&(?=ex=)/);
  if (second === undefined) return [first];
  return first.startsWith("ex=") ? [first, second, ...rest] : [`${second}&${first}`, ...rest];
}

/**
 * Returns a link of a region with its own state alone. Those that it carries for
 * other blocks were true when it was drawn, and may be no longer.
 * @param {string} url
 * @returns {string}
 */
export function ownAddress(url) {
  const { pathname, search } = new URL(url, location.href);
  return search ? `${pathname}?${statesOf(search).pop()}` : pathname;
}

/**
 * Puts a region's state into the address, beside those of a lesson's other blocks.
 * @param {string} url
 * @param {boolean} push Whether it is something new, from which Back returns.
 */
export function showAddress(url, push) {
  const own = new URL(url, location.href);
  const block = own.searchParams.get("ex");
  const others = statesOf(shownQuery).filter((state) => ![null, block].includes(new URLSearchParams(state).get("ex")));
  if (push) {
    leaveEntry();
    entry = newEntry();
  }
  shownQuery = block ? `?${[...others, own.search.slice(1)].join("&")}` : own.search;
  history[push ? "pushState" : "replaceState"](entry, "", own.pathname + shownQuery + (block ? `#${block}` : ""));
  linkLanguages();
}

function linkLanguages() {
  for (const link of all(document, "#languages a")) {
    if (link instanceof HTMLAnchorElement) Object.assign(link, { search: location.search, hash: location.hash });
  }
}

/** @param {() => void} beforeLeaving Is called when Back or Forward is about to bring other regions. */
export function followHistory(beforeLeaving) {
  history.replaceState(entry, "");

  addEventListener("popstate", ({ state }) => {
    if (typeof state === "string" && state !== entry) {
      const past = pastEntries.get(state);
      if (!past) return location.reload();
      beforeLeaving();
      leaveEntry();
      entry = state;
      shownQuery = past.query;
      document.title = past.title;
      for (const region of past.regions) {
        const present = document.getElementById(region.id);
        if (present !== region) present?.replaceWith(region);
      }
      announceSwap({});
    }
    history.replaceState(entry, "", location.pathname + shownQuery + location.hash);
    linkLanguages();
  });
}
