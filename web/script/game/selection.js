// Whether a selection is a move.

import { side } from "./table.js";

/** @import { Move, Position, Table } from "./table.js" */

/** @typedef {{row: number, col: number}} Square Counted from 0 at the top left. */

/**
 * @param {Square[]} squares In the order of reading.
 * @returns {string | undefined} The message that says why they are no run, unless they are one.
 */
export function flawInRun(squares) {
  const [first, last] = [squares[0], squares[squares.length - 1]];
  if (!first || !last) return "illegal.nothing";
  if (!squares.every(({ row }) => row === first.row) && !squares.every(({ col }) => col === first.col)) return "illegal.line";
  return last.row - first.row + last.col - first.col >= squares.length ? "illegal.gap" : undefined;
}

/**
 * @param {Table} table
 * @param {Position} selection
 * @returns {Move | string} The move that takes it, or the message that says why there is none.
 */
export function moveOf(table, selection) {
  const flaw = table.kind === "tactix" ? flawInRun(squaresOf(selection)) : undefined;
  if (flaw) return flaw;
  const move = table.takes.indexOf(selection);
  if (move >= 0) return move;
  if (selection === 0) return "illegal.nothing";
  if (table.kind === "nim") return "illegal.heap";
  return table.top.length === 2 ? "illegal.uneven" : "illegal.uneven-many";
}

const allSquares = Array.from({ length: side * side }, (_, cell) => ({ row: Math.floor(cell / side), col: cell % side }));

/**
 * @param {Position} board
 * @returns {Square[]}
 */
function squaresOf(board) {
  return allSquares.filter((_, cell) => (board >> cell) & 1);
}
