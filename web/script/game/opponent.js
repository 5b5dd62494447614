// How the computer plays. It follows tablebase/play/opponent.go.

import { legalMoves, movesLeft, piecesIn, takenBy, wins } from "./table.js";

/** @import { Move, Position, Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {Position} position
 * @param {string} opponent
 * @returns {Move[]} Those that it chooses among.
 */
export function choices(table, position, opponent) {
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
  const isWon = wins(table, position);
  const length = movesLeft(table, position);
  const best = legalMoves(table, position).filter((move) => {
    const left = position - takenBy(table, move);
    return wins(table, left) !== isWon && movesLeft(table, left) === length - 1;
  });
  if (isWon) return best;
  const replies = best.map((move) => winningMoves(table, position - takenBy(table, move)).length);
  const fewest = Math.min(...replies);
  return best.filter((_, i) => replies[i] === fewest);
}

/** @type {(table: Table, position: Position) => Move[]} */
const winningMoves = (table, position) => legalMoves(table, position).filter((move) => !wins(table, position - takenBy(table, move)));
