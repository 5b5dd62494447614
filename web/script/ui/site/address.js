// Keeps the address and the page in agreement. A game is one entry in the
// history, however many moves it has; something new is another.

import { all } from "../dom.js";
import { announceSwap } from "../region.js";
import { newName } from "../storage.js";

/**
 * Names the entry that the page shows. Entries that a link within the page makes share its name.
 * @type {string}
 */
export let entry = typeof history.state === "string" ? history.state : newName();
let shownQuery = location.search;

/** @type {Map<string, {query: string, title: string, regions: HTMLElement[]}>} What each entry last showed. */
const pastEntries = new Map();

/**
 * @type {{entry: string, region: string}[]} The entries of this page in their order, each with the region that began
 * it.
 */
let entries = [{ entry, region: "" }];

const placeOfEntry = (/** @type {string} */ name) => entries.findIndex((other) => other.entry === name);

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

/** @type {(state: string) => string | null} */
const blockOf = (state) => new URLSearchParams(state).get("ex");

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
 * @param {string} [pushedBy] The id of the region, if this is something new in it, from which Back returns.
 */
export function showAddress(url, pushedBy) {
  const own = new URL(url, location.href);
  const block = own.searchParams.get("ex");
  const others = statesOf(shownQuery).filter((state) => ![null, block].includes(blockOf(state)));
  if (pushedBy) {
    leaveEntry();
    const earlier = entries.slice(0, placeOfEntry(entry) + 1);
    entry = newName();
    entries = [...earlier, { entry, region: pushedBy }];
  }
  shownQuery = block ? `?${[...others, own.search.slice(1)].join("&")}` : own.search;
  history[pushedBy ? "pushState" : "replaceState"](entry, "", own.pathname + shownQuery + (block ? `#${block}` : ""));
  linkLanguages();
}

function linkLanguages() {
  for (const link of all(document, "#languages a")) {
    if (link instanceof HTMLAnchorElement) Object.assign(link, { search: location.search, hash: location.hash });
  }
}

/**
 * Takes back, or does again, only what began the entries on the way to another. A lesson's other blocks stay as they
 * are.
 * @param {string} other
 * @param {{query: string, title: string, regions: HTMLElement[]}} past What that entry showed.
 */
function returnTo(other, past) {
  const [from = 0, to = 0] = [placeOfEntry(entry), placeOfEntry(other)].sort((a, b) => a - b);
  const changed = entries.slice(from + 1, to + 1).map(({ region }) => region);
  const isChanged = (/** @type {string} */ state) => blockOf(state) === null || changed.includes(blockOf(state) ?? "");
  const query = [
    ...statesOf(past.query).filter(isChanged),
    ...statesOf(shownQuery).filter((state) => !isChanged(state)),
  ]
    .filter(Boolean)
    .join("&");
  leaveEntry();
  entry = other;
  shownQuery = query && `?${query}`;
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
  history.replaceState(entry, "");

  addEventListener("popstate", ({ state }) => {
    if (typeof state === "string" && state !== entry) {
      const past = pastEntries.get(state);
      if (!past) return location.reload();
      beforeLeaving();
      returnTo(state, past);
    }
    history.replaceState(entry, "", location.pathname + shownQuery + location.hash);
    linkLanguages();
  });
}
