// Reviews a finished game. It follows tablebase/play/review.go.

import { sure } from "../game/sure.js";
import { isOver, leader, mover, positionOf } from "./game.js";
import { gradeOf } from "./grade.js";
import { noteOn } from "./ranking.js";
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
 * @returns {Slip[] | undefined}
 */
export function slipsOf({ setup, table, state: { game } }) {
  if (game.at === 0 || !isOver(game) || (setup.question && gradeOf(table, setup, game) !== "slipped")) return undefined;
  return game.moves.flatMap((move, at) => {
    if (leader(table, game, at) === leader(table, game, at + 1)) return [];
    const from = positionOf(game, at);
    return { number: at + 1, by: mover(game, at), from, move, better: sure(noteOn(table, from).take) };
  });
}

/** @type {(match: Match, slip: Slip, words: Words) => string} As markup. */
export const slipInWords = (match, { number, by, move, better }, words) =>
  words(`slip.${by}`, number, nameOf(match, move, words), nameOf(match, better, words));
