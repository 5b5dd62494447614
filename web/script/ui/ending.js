// Marks the end of a free game: a win with its own moves, and a loss with the move that threw it.

import { lessonToGoOn } from "../game/course.js";
import { hasBeatenExpert, hasWon, slipAdvice } from "../game/ending.js";
import { isBoard } from "../game/position.js";
import { fieldIn, isComputers, movesIn } from "../game/scene.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { record } from "./record.js";
import { replayOf } from "./sketch.js";

/** @import { Advice, Coach } from "../game/coach.js" */
/** @import { Scene } from "../game/scene.js" */

/**
 * @param {HTMLElement} form
 * @returns {string} The coach, or the first lesson that is not done. A lesson or a class goes on by itself.
 */
function offerIn(form) {
  if (form.closest("[data-lesson], .present")) return "";
  if (form.querySelector('.coach-switch[aria-checked="false"]')) {
    return `<button type="button" class="coached-again">${words("ending.coached")}</button>`;
  }
  const lesson = lessonToGoOn(course, record());
  if (!lesson) return "";
  const label = words("ending.lesson", words(`lesson.${lesson}`));
  return `<a class="button" href="${addressOfPage(`lessons/${lesson}`)}">${label}</a>`;
}

/**
 * @param {Coach} coach
 * @param {Scene} scene That has ended.
 * @param {HTMLElement} form
 * @returns {Advice | undefined}
 */
export function lastWord(coach, scene, form) {
  if (scene.opponent === "human" || scene.line.length === 1) return undefined;
  if (hasBeatenExpert(scene))
    return { mood: "safe", sentence: `<strong class="triumph">${words("ending.beaten")}</strong>` };
  if (hasWon(scene)) return undefined;
  return {
    ...(slipAdvice(coach, scene) ?? { mood: "lost", sentence: words("ending.hopeless") }),
    offer: offerIn(form),
  };
}

/**
 * Draws the moves of a won game on its empty board.
 * @param {HTMLElement} form
 * @param {Scene} scene
 */
export function celebrate(form, scene) {
  if (!hasWon(scene) || !isBoard(fieldIn(scene))) return;
  const moves = movesIn(scene).map((move, at) => ({ move, isOwn: !isComputers(scene, at) }));
  form.querySelector(".board")?.insertAdjacentHTML("beforeend", replayOf(fieldIn(scene), moves));
  form.querySelectorAll(".replay > g").forEach((bar, turn) => {
    if (bar instanceof SVGElement) bar.style.setProperty("--turn", String(turn));
  });
}
