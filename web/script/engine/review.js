// Reviews a finished game. It follows tablebase/play/review.go.

import { easiestWin } from "../game/idea.js";
import { isOver, leader, mover, positionOf } from "./game.js";
import { gradeOf } from "./grade.js";
import { situationAt } from "./ranking.js";
import { nameOf } from "./scene.js";

/** @import { Seat } from "./game.js" */
/** @import { Match } from "./match.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Words } from "../game/words.js" */

/**
 * @typedef {{number: number, by: Seat, from: Position, move: Position, better: Position}} Slip A win thrown away.
 */

/**
 * A free game has a review once it is over, and an exercise if the win was let slip.
 * @param {Match} match
 * @param {import("./ranking.js").Teacher} teacher
 * @returns {Slip[] | undefined}
 */
export function slipsOf(match, teacher) {
  const [{ setup, table }, { game }] = [match, match.state];
  if (game.at === 0 || !isOver(game) || (setup.question && gradeOf(table, setup, game) !== "slipped")) return undefined;
  return game.moves.flatMap((move, at) => {
    if (leader(table, game, at) === leader(table, game, at + 1)) return [];
    const from = positionOf(game, at);
    const better = easiestWin(situationAt(teacher, table, from));
    return { number: at + 1, by: mover(game, at), from, move, better };
  });
}

/** @type {(match: Match, slip: Slip, words: Words) => string} As markup. */
export const slipInWords = (match, { number, by, move, better }, words) =>
  words(`slip.${by}`, number, nameOf(match, move, words), nameOf(match, better, words));
