// What has been done on the page that the file shows. A phone lets a file change no part of
// its address but the page's name, so the rest is kept in the browser, for each entry of the history.

import { openFolds } from "../folds.js";
import { keep, newEntry, recall } from "../storage.js";

/** @import { State } from "../../game/match.js" */

/**
 * @typedef {object} Visit Its records are by the ids of regions.
 * @property {string} entry
 * @property {Record<string, number>} variants
 * @property {Record<string, State>} matches
 * @property {Record<string, string[]>} marks On the queen's map.
 * @property {string[]} folds
 * @property {number} scroll
 */

/** @type {(entry: string) => Visit} */
const newVisit = (entry) => ({ entry, variants: {}, matches: {}, marks: {}, folds: [], scroll: 0 });

export let visit = newVisit("");

/** @param {string} entry */
export function recallVisit(entry) {
  visit = { ...newVisit(entry), ...JSON.parse(recall("sessionStorage", `tactix-file-${entry}`) || "{}") };
}

export function saveVisit() {
  keep("sessionStorage", `tactix-file-${visit.entry}`, JSON.stringify({ ...visit, folds: openFolds(), scroll: scrollY }));
}

/** Starts something new, from which Back returns. */
export function beginEntry() {
  saveVisit();
  visit.entry = newEntry();
  history.pushState(visit.entry, "");
}
