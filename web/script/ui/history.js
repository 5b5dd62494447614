// Back and Forward, on the site and in the file. A game is one entry in the history, however many moves it
// has; something new is another. A step between entries changes only the region that began the later one.

import { keep, newName, recall } from "./storage.js";

/** @typedef {Record<string, any>} States What each region of a page shows, by its id. */
/** @typedef {{states: States, before?: string, region?: string}} Entry With the one before it on its page. */

/** Names the entry that the tab shows, or showed last before this page was loaded. */
export let entry = String(recall("tactix-history") ?? "");

/** A reload may bring the offline copy for the site, or the reverse, and neither can read the other's states. */
const isFile = document.body.matches(".file");

/** @type {(name: string) => Entry} Entries are kept with the tab, so they outlive a reload. */
function entryNamed(name) {
  const kept = recall(`tactix-history-${name}`);
  return { states: {}, ...(kept?.isFile === isFile && kept) };
}

/** @type {(name: string, kept: Entry) => void} */
function enter(name, kept) {
  entry = name;
  keep("tactix-history", name);
  keep(`tactix-history-${name}`, { ...kept, isFile });
}

/** @param {States} states Of the entry that is shown. */
export const keepStates = (states) => enter(entry, { ...entryNamed(entry), states });

/** @param {string} region The id of one in which something new starts, from which Back returns. */
export function pushEntry(region) {
  enter(newName(), { states: entryNamed(entry).states, before: entry, region });
  history.pushState(entry, "");
}

/**
 * @param {string} earlier
 * @param {string | undefined} later
 * @returns {string[] | undefined} Those that began the entries after the one and up to the other, if it leads there.
 */
function regionsBetween(earlier, later) {
  if (later === earlier || later === undefined) return later === earlier ? [] : undefined;
  const { before, region = [] } = entryNamed(later);
  return regionsBetween(earlier, before)?.concat(region);
}

/**
 * Takes up the entry that the browser has come to, by a link, a load, Back or Forward.
 * @param {boolean} isSamePage If the entry is new, whether a link within the page has made it.
 * @returns {{states: States, changed?: string[]}} What to show. On the same page as before, also which regions differ.
 */
export function arrive(isSamePage) {
  const left = entry;
  const shown = entryNamed(entry).states;
  if (typeof history.state !== "string") {
    enter(newName(), isSamePage ? { states: shown, before: left } : { states: {} });
    history.replaceState(entry, "");
  } else entry = history.state;
  const changed = regionsBetween(left, entry) ?? regionsBetween(entry, left);
  const own = entryNamed(entry).states;
  const states = Object.fromEntries([
    ...Object.entries(own).filter(([id]) => changed?.includes(id) !== false),
    ...Object.entries(shown).filter(([id]) => changed?.includes(id) === false),
  ]);
  keepStates(states);
  return { states, changed };
}
