// How the computer plays. It follows tablebase/play/opponent.go.

import { leavingsOf, piecesIn } from "../game/position.js";
import { indexOf, lossesIn, movesLeft, wins } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {Position} now
 * @param {string} opponent
 * @returns {Position[]} The moves that it chooses among. A move may stand there more than once.
 */
export function choices(table, now, opponent) {
  if (opponent === "expert" && indexOf(table, now) === table.values.length - 1) return table.openings;
  const isPerfect = opponent === "expert" || (opponent === "learner" && piecesIn(table.field, now) <= table.sight);
  return (isPerfect ? expertLeavings(table, now) : leavingsOf(table.field, now)).map((left) => now - left);
}

/**
 * @param {Table} table
 * @param {Position} now
 * @returns {Position[]} Those of the quickest wins, or else of the slowest losses with the fewest winning replies.
 */
function expertLeavings(table, now) {
  // Who wins follows from whether the moves left are odd, so their number says it all.
  const length = movesLeft(table, now) - 1;
  const best = leavingsOf(table.field, now).filter((left) => movesLeft(table, left) === length);
  if (wins(table, now)) return best;
  const replies = best.map((left) => leavingsOf(table.field, left).filter(lossesIn(table)).length);
  const fewest = Math.min(...replies);
  return best.filter((_, i) => replies[i] === fewest);
}
