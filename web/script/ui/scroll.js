// Keeps the board still while things change around it, and finds a place on a page again.

import { sure } from "../game/sure.js";
import { all } from "./dom.js";

/** @typedef {{id: string, fraction: number}} Place How far the top of the screen is from one landmark to the next. */

/** Finds the board of a game. */
export const boards = ".table .board, .table .heaps";

/**
 * Makes a change, and scrolls so that an element, or the one that the change
 * returns in its place, stays where it was on the screen.
 * @param {Element | null} element
 * @param {() => Element | null | void} change
 */
export function steadily(element, change) {
  const before = element?.getBoundingClientRect().top;
  const after = (change() ?? element)?.getBoundingClientRect().top;
  if (before && after) scrollBy(0, after - before);
}

/**
 * Scrolls as little as brings an element into sight; if it is too tall, its top.
 * @param {Element | null | undefined} element
 */
export function reveal(element) {
  const margin = 8;
  const box = element?.getBoundingClientRect();
  if (box) scrollBy(0, Math.min(box.top - margin, Math.max(0, box.bottom + margin - innerHeight)));
}

/** @returns {{id: string, top: number, height: number}[]} */
function landmarks() {
  const marks = all(document, "main, main > [id], main > * > [id]").filter((mark) => mark.offsetHeight > 0);
  const tops = [...marks.map((mark) => mark.getBoundingClientRect().top), document.body.getBoundingClientRect().bottom];
  return marks.map(({ id }, i) => ({ id, top: sure(tops[i]), height: sure(tops[i + 1]) - sure(tops[i]) }));
}

/** @returns {Place | undefined} None at the top of the page. */
export function currentPlace() {
  const passed = landmarks().filter(({ top }) => top <= 0);
  const mark = passed.pop();
  return mark && { id: mark.id, fraction: -mark.top / mark.height };
}

/** @type {(place: Place | undefined) => boolean} Reports whether the page has it. */
export function returnTo(place) {
  const mark = place && landmarks().find(({ id }) => id === place.id);
  if (mark) scrollBy(0, mark.top + place.fraction * mark.height);
  return Boolean(mark);
}
