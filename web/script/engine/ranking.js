// Ranks the moves of a position, as tablebase/rank.go does, and finds Go's note on it.

import { leavingsOf } from "../game/position.js";
import { sure } from "../game/sure.js";
import { entryAt, movesLeft, wins } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Note } from "../game/situation.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{take: Position, wins: boolean, length: number}} Ranked A move, and its value for its maker. */

const score = (/** @type {Ranked} */ move) => (move.wins ? 1 : -1) * (100 - move.length);

/** @type {(table: Table, now: Position) => Ranked[]} The quickest wins, then the slowest losses. */
export const rankingOf = (table, now) =>
  leavingsOf(table.field, now)
    .map((left) => ({ take: now - left, wins: !wins(table, left), length: movesLeft(table, left) + 1 }))
    .sort((a, b) => score(b) - score(a));

/** @type {(table: Table, position: Position) => Note} */
export function noteOn(table, position) {
  const note = sure(table.notes[entryAt(table, "noteAt", position)]);
  const ranking = rankingOf(table, position);
  const moveAt = (/** @type {number | undefined} */ place) => place && sure(ranking[place - 1]).take;
  return {
    ...note,
    take: moveAt(note.take),
    try: moveAt(note.try),
    copy: moveAt(note.copy),
    usual: moveAt(note.usual),
  };
}
