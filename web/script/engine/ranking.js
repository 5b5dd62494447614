// Ranks the moves of a position, as tablebase/rank.go does, and puts a position to the coach.

import { leavingsOf } from "../game/position.js";
import { lossesIn, moveTaking, placeIn } from "./scene.js";
import { movesLeft, wins } from "./table.js";

/** @import { Field, Position } from "../game/position.js" */
/** @import { Situation } from "../game/situation.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Pick<Situation, "strategy" | "words">} Teacher What the coach knows before it sees a game. */
/** @typedef {{take: Position, wins: boolean, length: number}} Ranked A move, and its value for its maker. */

const score = (/** @type {Ranked} */ move) => (move.wins ? 1 : -1) * (100 - move.length);

/**
 * @param {Table} table
 * @param {Field} field
 * @param {Position} now
 * @returns {Ranked[]} The quickest wins, then the slowest losses.
 */
export function rankingOf(table, field, now) {
  const turn = (/** @type {Ranked} */ move) => moveTaking(table, move.take);
  return leavingsOf(field, now)
    .map((left) => {
      const place = placeIn(table, left);
      return { take: now - left, wins: !wins(table, place), length: movesLeft(table, place) + 1 };
    })
    .sort((a, b) => score(b) - score(a) || turn(a) - turn(b));
}

/** @type {(teacher: Teacher, table: Table, field: Field, now: Position) => Situation} */
export const situationAt = (teacher, table, field, now) => ({
  ...teacher,
  field,
  now,
  isLost: lossesIn(table),
  knowsHeaps: false,
});
