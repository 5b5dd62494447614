// Tells the coach of a match, as web/part/scene.go does for the site. The coach writes a board with eight bits to a
// row, and a table with four. Heaps are the same to both.

import { moveInWords, printed } from "../game/position.js";
import { positionOf } from "./game.js";
import { side, takenBy, wins } from "./table.js";

/** @import { Field, Position as Pieces } from "../game/position.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Words } from "../game/words.js" */
/** @import { Match } from "./match.js" */
/** @import { Move, Position, Table } from "./table.js" */

/** @type {(position: number, from: number, to: number) => number} */
const respaced = (position, from, to) =>
  [0, 1, 2, 3].reduce((sum, row) => sum + (((position >> (from * row)) & 15) << (to * row)), 0);

/** @type {(table: Table, pieces: Pieces) => Position} */
export const placeIn = ({ kind }, pieces) => (kind === "tactix" ? respaced(pieces, 8, side) : pieces);

/** @type {(table: Table, position: Position) => Pieces} */
export const piecesAt = ({ kind }, position) => (kind === "tactix" ? respaced(position, side, 8) : position);

/** @type {(table: Table) => (pieces: Pieces) => boolean} */
export const lossesIn = (table) => (pieces) => !wins(table, placeIn(table, pieces));

/** @type {(table: Table, pieces: Pieces) => Move} The move that takes them. */
export const moveTaking = (table, pieces) => table.takes.indexOf(placeIn(table, pieces));

/** @type {(match: Match) => Field} */
export const fieldOfMatch = ({ setup: { rows, cols }, table: { kind, rule, top } }) => ({
  kind,
  rule,
  rows,
  cols: kind === "tactix" ? cols : top.length,
});

/** @type {(match: Match, move: Move | undefined, words: Words) => string} As markup. */
export const nameOf = (match, move, words) =>
  moveInWords(words, fieldOfMatch(match), piecesAt(match.table, takenBy(match.table, move)));

/**
 * @param {Match} match
 * @returns {Scene}
 */
export function sceneOf(match) {
  const { setup, table, state } = match;
  const { opponent, computerFirst, switched = false, at } = state.game;
  const line = Array.from({ length: at + 1 }, (_, n) => positionOf(table, state.game, n));
  return {
    kind: table.kind,
    rule: table.rule,
    opponent,
    computerFirst,
    switched,
    free: !setup.question && !setup.fixed,
    line: line.map((position) => printed(fieldOfMatch(match), piecesAt(table, position))),
    lost: line.map((position) => !wins(table, position)),
  };
}
