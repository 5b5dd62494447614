// Tells the coach of a match, as web/part/scene.go does for the site.

import { moveInWords } from "../game/position.js";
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
export function sceneOf({ setup, table, state }) {
  const { opponent, computerFirst, switched = false, at } = state.game;
  const line = Array.from({ length: at + 1 }, (_, n) => positionOf(state.game, n));
  const free = !setup.question && !setup.fixed;
  return { field: table.field, opponent, computerFirst, switched, free, line, lost: line.map(lossesIn(table)) };
}
