// How the computer plays. It follows tablebase/play/opponent.go.

import { legalMoves, movesLeaving, movesLeft, piecesIn, takenBy, winningMoves, wins } from "./table.js";

/** @import { Move, Position, Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {Position} position
 * @param {string} opponent
 * @returns {readonly Move[]} Those that it chooses among. One that it prefers stands there more often.
 */
export function choices(table, position, opponent) {
  if (opponent === "expert" && position === table.values.length - 1) return table.openings;
  const isPerfect = opponent === "expert" || (opponent === "learner" && piecesIn(table, position) <= table.sight);
  return isPerfect ? expertMoves(table, position) : legalMoves(table, position);
}

/**
 * Returns the quickest wins, or else the slowest losses that leave the fewest winning replies.
 * @param {Table} table
 * @param {Position} position
 * @returns {Move[]}
 */
function expertMoves(table, position) {
  // Who wins follows from whether the moves left are odd, so their number says it all.
  const best = movesLeaving(table, position, movesLeft(table, position) - 1);
  if (wins(table, position)) return best;
  const replies = best.map((move) => winningMoves(table, position - takenBy(table, move)).length);
  const fewest = Math.min(...replies);
  return best.filter((_, i) => replies[i] === fewest);
}
