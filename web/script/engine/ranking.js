// Ranks the moves of a position, as tablebase/rank.go does, and puts a position to the coach.

import { leavingsOf } from "../game/position.js";
import { lossesIn, movesLeft, wins } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Situation } from "../game/situation.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Pick<Situation, "strategy" | "words">} Teacher What the coach knows before it sees a game. */
/** @typedef {{take: Position, wins: boolean, length: number}} Ranked A move, and its value for its maker. */

const score = (/** @type {Ranked} */ move) => (move.wins ? 1 : -1) * (100 - move.length);

/** @type {(table: Table, now: Position) => Ranked[]} The quickest wins, then the slowest losses. */
export const rankingOf = (table, now) =>
  leavingsOf(table.field, now)
    .map((left) => ({ take: now - left, wins: !wins(table, left), length: movesLeft(table, left) + 1 }))
    .sort((a, b) => score(b) - score(a));

/** @type {(teacher: Teacher, table: Table, now: Position) => Situation} */
export const situationAt = (teacher, table, now) => ({
  ...teacher,
  field: table.field,
  now,
  isLost: lossesIn(table),
  knowsHeaps: false,
});
