// What has been done on the page that the file shows. A phone lets a file change no part of
// its address but the page's name, so the rest is kept in the browser, for each entry of the history.

import { openFolds } from "../folds.js";
import { keep, newName, recall } from "../storage.js";

/** @import { State } from "../../engine/match.js" */

/**
 * @typedef {object} Visit Its records are by the ids of regions.
 * @property {string} entry
 * @property {{entry: string, region: string}} [began] The entry before it on this page, and the region that left that.
 * @property {Record<string, string>} variants
 * @property {Record<string, State>} matches
 * @property {Record<string, string[]>} marks On the queen's map.
 * @property {number} pupils For the class's proof, once it is dealt.
 * @property {string[]} folds
 * @property {number} scroll
 */

/** @type {(entry: string) => Visit} */
const newVisit = (entry) => ({ entry, variants: {}, matches: {}, marks: {}, pupils: 0, folds: [], scroll: 0 });

export let visit = newVisit("");

/**
 * One step back or forward on a page changes only the region that made the step.
 * @param {string} entry
 */
export function recallVisit(entry) {
  const left = visit;
  visit = { ...newVisit(entry), ...recall(`tactix-file-${entry}`) };
  const region =
    left.began?.entry === entry
      ? left.began.region
      : visit.began?.entry === left.entry
        ? visit.began.region
        : undefined;
  if (region === undefined) return;
  /** @type {<T>(kept: Record<string, T>, recalled: Record<string, T>) => Record<string, T>} */
  const merged = (kept, recalled) =>
    Object.fromEntries([
      ...Object.entries(kept).filter(([id]) => id !== region),
      ...Object.entries(recalled).filter(([id]) => id === region),
    ]);
  Object.assign(visit, {
    variants: merged(left.variants, visit.variants),
    matches: merged(left.matches, visit.matches),
    marks: left.marks,
  });
}

export function saveVisit() {
  keep(`tactix-file-${visit.entry}`, { ...visit, folds: openFolds(), scroll: scrollY });
}

/** @param {string} region The id of one in which something new starts, from which Back returns. */
export function beginEntry(region) {
  saveVisit();
  visit.began = { entry: visit.entry, region };
  visit.entry = newName();
  history.pushState(visit.entry, "");
}
