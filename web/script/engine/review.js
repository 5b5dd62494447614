// Reviews a finished game. It follows tablebase/play/review.go.

import { isOver, leader, mover, positionOf } from "./game.js";
import { gradeOf } from "./grade.js";
import { hintedMove, nameOf } from "./table.js";

/** @import { Seat } from "./game.js" */
/** @import { Match } from "./match.js" */
/** @import { Move, Position } from "./table.js" */
/** @import { Words } from "../game/words.js" */

/**
 * @typedef {{number: number, by: Seat, from: Position, move: Move, better: Move}} Slip A move that threw a win away.
 */

/**
 * A free game has a review once it is over, and an exercise if the win was let slip.
 * @param {Match} match
 * @returns {Slip[] | undefined}
 */
export function slipsOf({ setup, table, state: { game } }) {
  if (!isOver(table, game) || (setup.question && gradeOf(table, setup, game) !== "slipped")) return undefined;
  return game.moves.flatMap((move, at) => {
    if (leader(table, game, at) === leader(table, game, at + 1)) return [];
    const from = positionOf(table, game, at);
    return { number: at + 1, by: mover(game, at), from, move, better: hintedMove(table, from) };
  });
}

/** @type {(match: Match, slip: Slip, words: Words) => string} As markup. */
export const slipInWords = ({ table }, { number, by, move, better }, words) =>
  words(`slip.${by}`, number, nameOf(table, move), nameOf(table, better));
