// Marks the end of a free game: a win with its own moves, and a loss with the move that threw it.

import { lessonToGoOn } from "../game/course.js";
import { hasBeatenExpert, hasWon, slipAdvice } from "../game/ending.js";
import { isBoard } from "../game/position.js";
import { fieldIn, isComputersMove, movesIn } from "../game/scene.js";
import { fill, mark } from "./dom.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { record } from "./record.js";
import { replayOf } from "./sketch.js";

/** @import { Advice, Coach } from "../game/coach.js" */
/** @import { Scene } from "../game/scene.js" */

/**
 * After a loss, offers the coach, or else the first lesson that is not done. A lesson or a class goes on by itself.
 * @param {HTMLElement} form
 * @param {boolean} isLost
 */
export function offerMore(form, isLost) {
  const isDue = isLost && !form.closest("[data-lesson], .present");
  const isCoached = !form.querySelector('.coach-switch[aria-checked="false"]');
  const lesson = isDue && isCoached && lessonToGoOn(course, record());
  mark(form.querySelector(".coached-again"), "hidden", (!isDue || isCoached) && "");
  mark(form.querySelector(".next-lesson"), "hidden", !lesson && "");
  if (!lesson) return;
  mark(form.querySelector(".next-lesson"), "href", addressOfPage(`lessons/${lesson}`));
  fill(form, ".next-lesson", words("ending.lesson", words(`lesson.${lesson}`)));
}

/** @type {(coach: Coach, scene: Scene) => Advice | undefined} Of a game that has ended. */
export function lastWord(coach, scene) {
  if (scene.opponent === "human" || scene.line.length === 1) return undefined;
  if (hasBeatenExpert(scene))
    return { mood: "safe", sentence: `<strong class="triumph">${words("ending.beaten")}</strong>` };
  if (hasWon(scene)) return undefined;
  return slipAdvice(coach, scene) ?? { mood: "lost", sentence: words("ending.hopeless") };
}

/**
 * Draws the moves of a won game on its empty board.
 * @param {HTMLElement} form
 * @param {Scene} scene
 */
export function celebrate(form, scene) {
  if (!hasWon(scene) || !isBoard(fieldIn(scene))) return;
  const moves = movesIn(scene).map((move, at) => ({ move, isOwn: !isComputersMove(scene, at) }));
  form.querySelector(".board")?.insertAdjacentHTML("beforeend", replayOf(fieldIn(scene), moves));
  form.querySelectorAll(".replay > g").forEach((bar, turn) => {
    if (bar instanceof SVGElement) bar.style.setProperty("--turn", String(turn));
  });
}
