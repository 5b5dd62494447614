// What has been done on the page that the file shows. A phone lets a file change no part of
// its address but the page's name, so the rest is kept in the browser, for each entry of the history.

import { openFolds } from "../folds.js";
import { entry, keepStates, pushEntry } from "../history.js";
import { currentPlace } from "../scroll.js";
import { keep } from "../storage.js";

/** @import { Query } from "../../engine/address.js" */
/** @import { State } from "../../engine/match.js" */

/**
 * @typedef {object} Visit Its records are by the ids of regions.
 * @property {Record<string, string>} variants
 * @property {Record<string, State>} matches
 * @property {Record<string, Query>} marks The state of the queen's map, as the site's address has it.
 */

const byRegion = /** @type {const} */ (["variants", "matches", "marks"]);

/** @type {Visit} */
export let visit;

/** @param {import("../history.js").States} states Of the entry that the browser has come to. */
export function recallVisit(states) {
  visit = { variants: {}, matches: {}, marks: {} };
  for (const [id, state] of Object.entries(states)) {
    for (const part of byRegion) if (part in state) visit[part][id] = state[part];
  }
}

export function saveVisit() {
  /** @type {import("../history.js").States} */
  const states = {};
  for (const part of byRegion) {
    for (const [id, value] of Object.entries(visit[part])) states[id] = { ...states[id], [part]: value };
  }
  keepStates(states);
  keep(`tactix-entry-${entry}`, { folds: openFolds(), place: currentPlace() });
  dispatchEvent(new Event("visitsaved"));
}

/** @param {string} region The id of one in which something new starts, from which Back returns. */
export function beginEntry(region) {
  saveVisit();
  pushEntry(region);
}
