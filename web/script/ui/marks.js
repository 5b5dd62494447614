// Puts a message's idea on a game's board. A step of Why? gets a copy of the board, so the game stays as it is.

import { cellAt, cellsOf } from "../game/board.js";
import { heapsIn, isBoard } from "../game/position.js";
import { sure } from "../game/sure.js";
import { queenAt } from "./board.js";
import { all, mark } from "./dom.js";
import { numeral } from "./fromserver.js";
import { layersOf } from "./sketch.js";

/** @import { Field, Position } from "../game/position.js" */
/** @import { Message } from "../game/situation.js" */

/** Finds what a form draws its position in. */
export const stages = ":scope > .board, :scope > .heaps, :scope > .queen, :scope > .beside";

/** @typedef {{square: HTMLElement, cell?: number, p: boolean, g: boolean, m: boolean}} Look By its classes. */

/**
 * @param {HTMLElement} stage
 * @param {Field} field
 * @param {Position} shown
 * @param {{gone?: Position, take?: Position}} moves
 * @returns {Look[]} Of each square of a board, or each place in the heaps.
 */
export function looksOf(stage, field, shown, { gone = 0, take = 0 }) {
  if (isBoard(field)) {
    const [pieces, taken, marked] = [cellsOf(shown), cellsOf(gone), cellsOf(take)];
    return all(stage, ":scope > :not(b):not(div)").map((square, i) => {
      const cell = cellAt(Math.floor(i / field.cols), i % field.cols); // a thumbnail has no coordinates to go by
      return { square, cell, p: pieces.includes(cell), g: taken.includes(cell), m: marked.includes(cell) };
    });
  }
  return all(stage, ".pile").flatMap((pile, heap) => {
    const count = (/** @type {Position} */ position) => sure(heapsIn(field, position)[heap]);
    return all(pile, "*").map((square, height) => {
      const p = height < count(shown);
      return { square, p, g: !p && height < count(shown + gone), m: p && height >= count(shown - take) };
    });
  });
}

/**
 * @param {HTMLElement} stage
 * @param {Position} shown
 * @param {Message} message
 * @param {Position} selection
 */
function markQueen(stage, shown, { board, gone = 0, take = 0, stars = [] }, selection) {
  for (const square of all(stage, "[data-queens] > :not(b)")) {
    const there = queenAt(square);
    if (board !== undefined) square.className = there === shown ? "p" : there === shown + gone ? "g" : "";
    square.classList.toggle("m", take > 0 && there === shown - take);
    square.classList.toggle("aim", selection > 0 && there === shown - selection);
    square.classList.toggle("spot", stars.includes(there));
  }
}

/**
 * @param {HTMLElement} stage
 * @param {number[]} heaps
 * @returns {HTMLElement} With nothing to tap.
 */
function copyOf(stage, heaps) {
  const copy = /** @type {HTMLElement} */ (stage.cloneNode(true));
  all(copy, ".count").forEach((count, heap) => (count.textContent = numeral(sure(heaps[heap]))));
  for (const square of all(copy, "input, button, a, i")) square.replaceWith(document.createElement("i"));
  copy.hidden = false;
  copy.classList.add("explained");
  copy.setAttribute("aria-hidden", "true");
  return copy;
}

/**
 * @param {HTMLElement} form
 * @param {Field} field
 * @param {Position} now
 * @param {Position} selection
 * @param {Message} message
 */
export function markBoard(form, field, now, selection, message) {
  for (const old of form.querySelectorAll(".explained, .board > .sketch")) old.remove();
  const [own] = all(form, stages);
  if (!own) return;
  const { board: shown = now, labels = [], where = 0 } = message;
  const stage = message.board === undefined ? own : copyOf(own, heapsIn(field, shown));
  own.hidden = stage !== own;
  if (stage !== own) own.after(stage);
  for (const { square, cell, p, g, m } of looksOf(stage, field, shown, message)) {
    if (stage !== own) square.className = p ? "p" : g ? "g" : "";
    square.classList.toggle("m", m);
    const label = labels.find((each) => each.cell === cell);
    mark(square, "data-label", label ? numeral(label.heap) : false);
  }
  if (isBoard(field)) return stage.insertAdjacentHTML("beforeend", layersOf(field, message));
  all(stage, ".heap").forEach((heap, i) => heap.classList.toggle("where", Boolean(heapsIn(field, where)[i])));
  markQueen(stage, shown, message, stage === own ? selection : 0);
}
