// Reads a table of values, which the server has looked up for the take-home file. web/takehome/table.go writes it.

import { isBoard } from "../game/position.js";
import { sure } from "../game/sure.js";

/** @import { Field, Position } from "../game/position.js" */

/**
 * @typedef {object} Table Of all the positions of a field. Its strings have a character for each.
 * @property {Field} field
 * @property {string} values The moves that are left, doubled, and one more for a win.
 * @property {Position[]} openings Expert's choices in the fullest position.
 * @property {number} sight The number of pieces from which on Learner is perfect.
 * @property {import("../game/situation.js").Note[]} notes Their moves are places in the ranking, from 1.
 * @property {string} noteAt
 */

/** The side of the largest board that has a table. */
export const side = 4;

/** @type {(field: Field) => string} */
export const tableName = ({ kind, rule, rows, cols }) => `${kind} ${rows}x${cols} ${rule}`;

/** @type {(table: Table, position: Position) => number} It is the position's bits, less those outside the field. */
export function indexOf({ field }, position) {
  if (!isBoard(field)) return position;
  let index = 0;
  for (let row = 0; row < field.rows; row++) index += ((position >> (8 * row)) & 255) << (field.cols * row);
  return index;
}

const zero = "?".charCodeAt(0);

/** @type {(table: Table, column: "values" | "noteAt", position: Position) => number} */
export const entryAt = (table, column, position) => sure(table[column][indexOf(table, position)]).charCodeAt(0) - zero;

/** @type {(table: Table, position: Position) => boolean} Whether the player to move wins. */
export const wins = (table, position) => entryAt(table, "values", position) % 2 === 1;

/** @type {(table: Table, position: Position) => number} */
export const movesLeft = (table, position) => entryAt(table, "values", position) >> 1;

/** @type {(table: Table) => (position: Position) => boolean} */
export const lossesIn = (table) => (position) => !wins(table, position);
