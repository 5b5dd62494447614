// The end of a free game: whether Expert was beaten and with what help, or which move threw the game away.

import { situationOf } from "./coach.js";
import { isBoard } from "./position.js";
import { hasEnded, isComputersMove, isNew, movesIn, queryOf } from "./scene.js";
import { dangerInWords, moveNamedIn, named } from "./situation.js";
import { sure } from "./sure.js";
import { whyLoses, whyWins } from "./why.js";

/** @import { Advice, Coach } from "./coach.js" */
/** @import { Scene } from "./scene.js" */

/** @type {(scene: Scene) => boolean} Whether the visitor has beaten the computer. */
export const hasWon = (scene) =>
  hasEnded(scene) && scene.opponent !== "human" && isComputersMove(scene) === scene.lost[scene.line.length - 1];

/** @type {(scene: Scene) => number[]} The numbers, from 0, of the moves that threw a win away. */
const slipsIn = ({ lost }) => lost.flatMap((isLost, at) => (!isLost && lost[at + 1] === false ? at : []));

/** @type {(scene: Scene) => boolean} An address can hold any moves, and Expert would have made no slip. */
export const hasBeatenExpert = (scene) =>
  hasWon(scene) &&
  scene.opponent === "expert" &&
  !scene.switched &&
  !slipsIn(scene).some((at) => isComputersMove(scene, at));

/**
 * A game is unaided only if each of its turns was seen to be, so one that comes in a link never is.
 * @param {{query: string, unaided: boolean} | undefined} seen The game as it was last shown.
 * @param {Scene} scene
 */
export function isStillUnaided(seen, scene) {
  const { line } = scene;
  const lately = [0, 1, 2].map((back) => queryOf({ ...scene, line: line.slice(0, Math.max(1, line.length - back)) }));
  return seen && lately.includes(seen.query) ? seen.unaided : isNew(scene) && !scene.switched;
}

/**
 * @param {Coach} coach
 * @param {Scene} scene That the computer has won.
 * @returns {Advice | undefined} About the visitor's last slip, after which the game could not be saved.
 */
export function slipAdvice(coach, scene) {
  const at = slipsIn(scene).pop();
  if (at === undefined) return undefined;
  const s = situationOf(coach, scene, at);
  const move = sure(movesIn(scene)[at]);
  const take = moveNamedIn(s, s.now);
  const board = s.now - move;
  const thrown = s.words("ending.thrown", named(s, move), named(s, take));
  return {
    mood: "unsafe",
    sentence: s.noteOn(board).danger ? `${thrown} ${s.words("ending.trapped", dangerInWords(s, board))}` : thrown,
    figure: isBoard(s.field) ? { board, gone: move } : undefined,
    why: () => [...(board > 0 ? whyLoses(s, move) : []), ...whyWins(s, take, "coach.them.instead")],
  };
}
