// Whether the pieces that are selected make a move.

import { boundsOf, cellAt, cellsOf } from "./board.js";
import { heapsIn, isBoard, leavingsOf, moveRuleOf } from "./position.js";
import { sure } from "./sure.js";

/** @import { Cell } from "./board.js" */
/** @import { Field, Position } from "./position.js" */

/** @type {(cells: Cell[]) => Cell[]} All from the first to the last, or none unless they lie in one row or column. */
export function spanOf(cells) {
  const { top, left, rows, cols } = boundsOf(cells);
  if (rows === 1) return Array.from({ length: cols }, (_, i) => cellAt(top, left + i));
  return cols === 1 ? Array.from({ length: rows }, (_, i) => cellAt(top + i, left)) : [];
}

/** @type {(field: Field, now: Position, take: Position) => boolean} */
const holds = (field, now, take) =>
  isBoard(field)
    ? cellsOf(take).every((cell) => cellsOf(now).includes(cell))
    : heapsIn(field, take).every((count, heap) => count <= sure(heapsIn(field, now)[heap]));

/**
 * @param {Field} field
 * @param {Position} now
 * @param {Position} take
 * @returns {string | undefined} The message that says why it is no move, unless it is one.
 */
export function flawIn(field, now, take) {
  if (leavingsOf(field, now).includes(now - take)) return undefined;
  if (take === 0) return "illegal.nothing";
  if (!holds(field, now, take)) return "illegal.missing";
  if (!isBoard(field)) return moveRuleOf(field);
  return spanOf(cellsOf(take)).length > 0 ? "illegal.gap" : "illegal.line";
}
