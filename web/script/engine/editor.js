// Changes a board, as the lookup page's tools do.

import { cellAt, cellsOf, colOf, piecesOn, rowOf } from "../game/board.js";
import { placeOf } from "./address.js";
import { fullBoard } from "./notation.js";

/** @import { Place } from "./address.js" */

/** @type {(place: Place, rows?: number, cols?: number) => Place} */
export const filled = ({ field }, rows = field.rows, cols = field.cols) =>
  placeOf(field.kind, field.rule, fullBoard(rows, cols));

/** @type {(place: Place) => Place} A quarter turn, clockwise. */
export const turned = ({ field, now }) => ({
  field: { ...field, rows: field.cols, cols: field.rows },
  now: piecesOn(cellsOf(now).map((cell) => cellAt(colOf(cell), field.rows - 1 - rowOf(cell)))),
});

/** @type {(place: Place) => Place} From left to right. */
export const flipped = ({ field, now }) => ({
  field,
  now: piecesOn(cellsOf(now).map((cell) => cellAt(rowOf(cell), field.cols - 1 - colOf(cell)))),
});

/** @type {(place: Place) => Place[]} */
export const turnsAndFlipsOf = (place) =>
  [place, turned(place), turned(turned(place)), turned(turned(turned(place)))].flatMap((each) => [each, flipped(each)]);

/** @type {(place: Place, rows: number, cols: number) => Place} A full board stays full as it grows. */
export function resized(place, rows, cols) {
  const full = filled(place, rows, cols);
  return place.now === filled(place).now ? full : { ...full, now: full.now & place.now };
}
