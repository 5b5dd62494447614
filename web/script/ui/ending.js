// Marks the end of a free game: a win with its own moves, and a loss with the move that threw it.

import { lessonToGoOn } from "../game/course.js";
import { hasBeatenExpert, hasWon, isStillUnaided, slipAdvice } from "../game/ending.js";
import { isBoard } from "../game/position.js";
import { isComputersMove, movesIn, queryOf } from "../game/scene.js";
import { around, fill, mark } from "./dom.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { record } from "./record.js";
import { replayOf } from "./sketch.js";
import { keep, recall } from "./storage.js";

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

/**
 * The tab remembers whether a game has had help, so that a reload does not hide it.
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @param {boolean} isAdvised By the coach or a hint, now.
 * @returns {boolean} Whether it has had none.
 */
export function watchForHelp(form, scene, isAdvised) {
  const region = around(form, "[data-swap]");
  const isUndone = region.querySelector('a[data-act="redo"][href], [data-act="redo"]:enabled');
  const unaided = !isAdvised && !isUndone && isStillUnaided(recall(`help ${region.id}`), scene);
  keep(`help ${region.id}`, { query: queryOf(scene), unaided });
  return unaided;
}

/** @type {(coach: Coach, scene: Scene, unaided: boolean) => Advice | undefined} Of a game that has ended. */
export function lastWord(coach, scene, unaided) {
  if (scene.opponent === "human" || scene.line.length === 1) return undefined;
  const triumph = hasBeatenExpert(scene) ? `<strong class="triumph">${words("ending.beaten")}</strong> ` : "";
  const sentence = triumph + (unaided ? words("ending.unaided") : "");
  if (hasWon(scene)) return sentence ? { mood: "safe", sentence } : undefined;
  return slipAdvice(coach, scene) ?? { mood: "lost", sentence: words("ending.hopeless") };
}

/**
 * Draws the moves of a won game on its empty board.
 * @param {HTMLElement} form
 * @param {Scene} scene
 */
export function celebrate(form, scene) {
  if (!hasWon(scene) || !isBoard(scene.field)) return;
  const moves = movesIn(scene).map((move, at) => ({ move, isOwn: !isComputersMove(scene, at) }));
  form.querySelector(".board")?.insertAdjacentHTML("beforeend", replayOf(scene.field, moves));
  form.querySelectorAll(".replay > g").forEach((bar, turn) => {
    if (bar instanceof SVGElement) bar.style.setProperty("--turn", String(turn));
  });
}
