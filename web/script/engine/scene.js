// Tells the coach of a match, as web/part/scene.go does for the site.

import { moveInWords, printed } from "../game/position.js";
import { positionOf } from "./game.js";
import { lossesIn } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Words } from "../game/words.js" */
/** @import { Match } from "./match.js" */

/** @type {(match: Match, move: Position, words: Words) => string} As markup. */
export const nameOf = ({ table }, move, words) => moveInWords(words, table.field, move);

/**
 * @param {Match} match
 * @returns {Scene}
 */
export function sceneOf(match) {
  const { setup, table, state } = match;
  const { opponent, computerFirst, switched = false, at } = state.game;
  const line = Array.from({ length: at + 1 }, (_, n) => positionOf(state.game, n));
  return {
    kind: table.field.kind,
    rule: table.field.rule,
    opponent,
    computerFirst,
    switched,
    free: !setup.question && !setup.fixed,
    line: line.map((position) => printed(table.field, position)),
    lost: line.map(lossesIn(table)),
  };
}
