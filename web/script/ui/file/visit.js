// What has been done on the page that the file shows. A phone lets a file change no part of
// its address but the page's name, so the rest is kept in the browser, for each entry of the history.

import { openFolds } from "../folds.js";
import { entry, keepStates, pushEntry } from "../history.js";
import { currentPlace } from "../scroll.js";
import { keep } from "../storage.js";

/** @import { Query } from "../../engine/address.js" */
/** @import { State } from "../../engine/match.js" */

/** @typedef {{variant?: string, match?: State, marks?: Query}} Done The marks are those on the queen's map. */

/** @type {Record<string, Done>} By the ids of regions. */
export let visit;

/** @type {(id: string) => Done} */
export const doneIn = (id) => visit[id] ?? (visit[id] = {});

/** @param {import("../history.js").States} states Of the entry that the browser has come to. */
export const recallVisit = (states) => (visit = states);

export function saveVisit() {
  keepStates(visit);
  keep(`tactix-entry-${entry}`, { folds: openFolds(), place: currentPlace() });
  dispatchEvent(new Event("visitsaved"));
}

/** @param {string} region The id of one in which something new starts, from which Back returns. */
export function beginEntry(region) {
  saveVisit();
  pushEntry(region);
}
