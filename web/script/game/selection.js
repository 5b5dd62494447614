// Whether a selection is a move.

import { countsOf, side } from "./table.js";

/** @import { Move, Position, Table } from "./table.js" */

/** @typedef {{row: number, col: number}} Square Counted from 0 at the top left. */

/**
 * @param {Square[]} squares
 * @returns {string | undefined} The message that says why they are no run, unless they are one.
 */
export function flawInRun(squares) {
  if (squares.length === 0) return "illegal.nothing";
  const [height, width] = [extent(squares.map(({ row }) => row)), extent(squares.map(({ col }) => col))];
  if (height > 1 && width > 1) return "illegal.line";
  return height * width > squares.length ? "illegal.gap" : undefined;
}

/** @type {(places: number[]) => number} */
const extent = (places) => Math.max(...places) - Math.min(...places) + 1;

/**
 * @param {Table} table
 * @param {Position} selection
 * @returns {Move | string} The move that takes it, or the message that says why there is none.
 */
export function moveOf(table, selection) {
  const flaw = table.kind === "tactix" ? flawInRun(squaresOf(table, selection)) : undefined;
  if (flaw) return flaw;
  const move = table.moves.findIndex(({ take }) => take === selection);
  if (move >= 0) return move;
  if (selection === 0) return "illegal.nothing";
  if (table.kind === "nim") return "illegal.heap";
  return table.top.length === 2 ? "illegal.uneven" : "illegal.uneven-many";
}

/**
 * @param {Table} table
 * @param {Position} board
 * @returns {Square[]}
 */
function squaresOf(table, board) {
  return countsOf(table, board).flatMap((count, cell) => (count ? { row: Math.floor(cell / side), col: cell % side } : []));
}
