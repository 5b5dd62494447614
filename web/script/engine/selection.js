// Finds the move that a selection makes.

import { moveRuleOf } from "../game/position.js";
import { flawInRun } from "../game/selection.js";
import { side } from "./table.js";

/** @import { Square } from "../game/selection.js" */
/** @import { Move, Position, Table } from "./table.js" */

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
  return moveRuleOf({ kind: table.kind, cols: table.top.length });
}

const allSquares = Array.from({ length: side * side }, (_, cell) => ({
  row: Math.floor(cell / side),
  col: cell % side,
}));

/**
 * @param {Position} board
 * @returns {Square[]}
 */
function squaresOf(board) {
  return allSquares.filter((_, cell) => (board >> cell) & 1);
}
