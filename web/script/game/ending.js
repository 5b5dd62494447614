// The end of a free game: how it was won, whether it earns the medal, and what to do next.

import { readBoard } from "./board.js";
import { safetyOf } from "./strategy.js";
import { hasEnded, isComputers, isNew, nowIn } from "./scene.js";

/** @import { Strategy } from "./strategy.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {"" | "coach" | "help"} Aid What a player has leant on in a game: help is a hint or an undo. */
/** @typedef {{line: string, aid: Aid}} Trail A game as far as this browser has seen it played. */

/** @type {(scene: Scene, back?: number) => string} Names a game as it stood that many moves ago. */
export const lineOf = ({ opponent, rule, line }, back = 0) =>
  `${opponent} ${rule} ${line.slice(0, line.length - back)}`;

/**
 * Follows a game from one scene to the next. An address can hold any moves, so
 * a game that has jumped, or has had another opponent, counts as helped.
 * @param {Trail | undefined} trail
 * @param {Scene} scene
 * @param {boolean} coached
 * @returns {Trail}
 */
export function trailAfter(trail, scene, coached) {
  const goesOn = (isNew(scene) ? [0] : [0, 1, 2]).some((back) => lineOf(scene, back) === trail?.line);
  /** @type {Aid} */
  const before = goesOn && trail ? trail.aid : isNew(scene) ? "" : "help";
  const isCoached = coached && !hasEnded(scene);
  return { line: lineOf(scene), aid: isCoached || before === "coach" ? "coach" : scene.helped ? "help" : before };
}

/** @type {(scene: Scene) => boolean} Whether the visitor has beaten the computer. */
export const hasWon = (scene) =>
  hasEnded(scene) && scene.line.length > 1 && scene.opponent !== "human" && isComputers(scene) === scene.lost;

/** @type {(scene: Scene, aid: Aid) => boolean} */
export const earnsMedal = (scene, aid) =>
  hasWon(scene) &&
  !aid &&
  scene.opponent === "expert" &&
  scene.rule === "misere" &&
  scene.line[0] === "1111/1111/1111/1111";

/**
 * Tells a game by what the visitor's moves left.
 * @param {Strategy} strategy
 * @param {Scene} scene
 * @returns {{step: string, times: number, name?: string}[]} Moves of one kind in a row are told once.
 */
export function storyOf(strategy, scene) {
  const { rows, cols } = readBoard(nowIn(scene));
  const field = { rows, cols, rule: scene.rule };
  /** @type {ReturnType<typeof storyOf>} */
  const story = [];
  for (const text of scene.line.filter((_, at) => at > 0 && !isComputers(scene, at - 1))) {
    const { pieces } = readBoard(text);
    const step =
      scene.kind === "nim" ? "heaps" : (scene.kind === "tactix" && safetyOf(strategy, field, pieces)) || "own";
    const last = story[story.length - 1];
    if (last?.step === step && step !== "picture") last.times++;
    else
      story.push({
        step,
        times: 1,
        name: step === "picture" ? strategy.like(field, "cases", pieces)?.name : undefined,
      });
  }
  return story;
}

/** @type {Record<string, string>} */
const stronger = { beginner: "learner", learner: "expert" };

/**
 * @param {Scene} scene That has ended.
 * @param {Aid} aid
 * @param {boolean} inLesson The lesson itself goes on, so no step leads away from it.
 * @returns {{says: string, about?: string, act?: string, page?: string}} A message, with one for its hole; and a
 * control's act, or a page.
 */
export function nextStep(scene, aid, inLesson) {
  const again = { says: "again", act: "again" };
  if (scene.opponent === "human") return again;
  if (!hasWon(scene)) {
    if (!scene.lesson)
      return scene.computerFirst ? { says: "go-first", act: "begin:me" } : { says: "go-second", act: "begin:computer" };
    return inLesson ? again : { says: "lesson", about: `lesson.${scene.lesson}`, page: `lessons/${scene.lesson}` };
  }
  const next = stronger[scene.opponent];
  if (next) return { says: "stronger", about: `opponent.${next}`, act: `opponent:${next}` };
  if (earnsMedal(scene, aid)) return { says: "certificate", page: "lessons#medal" };
  return aid && !inLesson ? { says: aid === "coach" ? "uncoached" : "unaided", act: "again" } : again;
}
