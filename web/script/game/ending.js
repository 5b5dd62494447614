// The end of a free game: whether Expert was beaten, or which move threw the game away.

import { situationOf, verdictOn } from "./coach.js";
import { easiestWin } from "./idea.js";
import { hasEnded, isComputers, movesIn } from "./scene.js";
import { named } from "./situation.js";

/** @import { Advice, Coach } from "./coach.js" */
/** @import { Scene } from "./scene.js" */

/** @type {(scene: Scene) => boolean} Whether the visitor has beaten the computer. */
export const hasWon = (scene) =>
  hasEnded(scene) && scene.opponent !== "human" && isComputers(scene) === scene.lost[scene.line.length - 1];

/** @type {(scene: Scene) => number[]} The numbers, from 0, of the moves that threw a win away. */
const slipsIn = ({ lost }) => lost.flatMap((isLost, at) => (!isLost && lost[at + 1] === false ? at : []));

/** @type {(scene: Scene) => boolean} An address can hold any moves, and Expert would have made no slip. */
export const hasBeatenExpert = (scene) =>
  hasWon(scene) &&
  scene.opponent === "expert" &&
  !scene.switched &&
  !slipsIn(scene).some((at) => isComputers(scene, at));

/**
 * @param {Coach} coach
 * @param {Scene} scene That the computer has won.
 * @returns {Advice | undefined} About the visitor's last slip, after which the game could not be saved.
 */
export function slipAdvice(coach, scene) {
  const at = slipsIn(scene).pop();
  if (at === undefined) return undefined;
  const [s, move = 0] = [situationOf(coach, scene, at), movesIn(scene)[at]];
  const { why = () => [], trap } = verdictOn(s, move);
  const sentence = coach.words(trap ? "ending.trapped" : "ending.thrown", named(s, move), trap ?? "");
  const take = easiestWin(s);
  const missed = { sentence: coach.words("ending.missed", named(s, take), named(s, move)), board: s.now, take };
  const steps = trap ? why : () => [missed, ...why().slice(0, 2)];
  return { mood: "unsafe", sentence, why: steps, figure: { board: s.now - move, gone: move } };
}
