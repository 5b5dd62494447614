// Reviews a finished game. It follows tablebase/play/review.go.

import { isOver, leader, mover, positionOf } from "./game.js";
import { gradeOf } from "./grade.js";
import { hintedMove, nameOf } from "./table.js";

/** @import { Match } from "./match.js" */
/** @import { Words } from "./words.js" */

/**
 * A free game has a review once it is over, and an exercise if the win was let slip.
 * @param {Match} match
 * @param {Words} words
 * @returns {string[] | undefined} A sentence for each move that threw a win away, as markup.
 */
export function reviewOf({ setup, table, state: { game } }, words) {
  if (!isOver(table, game) || (setup.question && gradeOf(table, setup, game) !== "slipped")) return undefined;
  return game.moves.flatMap((move, at) => {
    if (leader(table, game, at) === leader(table, game, at + 1)) return [];
    const better = hintedMove(table, positionOf(table, game, at));
    return words(`slip.${mover(game, at)}`, at + 1, nameOf(table, move), nameOf(table, better));
  });
}
