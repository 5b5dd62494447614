// Puts the coach's advice on a game: two drawings on the board, and a sentence under it.

import { cellAt, readBoard } from "../game/board.js";
import { adviceOnBoard, adviceOnHeaps, quietAdvice } from "../game/coach.js";
import { hasEnded, isComputers, nowIn } from "../game/scene.js";
import { placeOf, selectedPieces, takenFromHeaps } from "./board.js";
import { all } from "./dom.js";
import { addressOfPage, strategy, words } from "./fromserver.js";
import { sceneIn } from "./region.js";
import { figureOf, layersOf } from "./sketch.js";

/** @import { Advice } from "../game/coach.js" */
/** @import { Scene } from "../game/scene.js" */

/**
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @param {number[]} selection
 * @returns {Advice}
 */
function adviceOn(form, scene, selection) {
  if (scene.kind === "nim") return adviceOnHeaps(words, scene, selection);
  if (scene.kind === "queen")
    return { mood: scene.lost ? "lost" : "", sentence: words(scene.lost ? "coach.lost.plain" : "coach.silent") };
  return (form.dataset.coach === "quiet" ? quietAdvice : adviceOnBoard)(strategy, words, scene, selection);
}

/**
 * @param {HTMLElement} form
 * @returns {number[]} The selected cells, or what is selected of each heap.
 */
function selectionIn(form) {
  if (form.querySelector(".heap")) return takenFromHeaps(form);
  const squares = all(form, ".board > :checked");
  return squares.map(placeOf).map(({ row, col }) => cellAt(row, col));
}

/** @type {(form: HTMLElement) => (HTMLElement | SVGElement)[]} */
const partsIn = (form) =>
  [...form.querySelectorAll(".board > .sketch, .coach > div")].filter(
    (part) => part instanceof HTMLElement || part instanceof SVGElement,
  );

/**
 * @param {HTMLElement} form That is coached.
 * @param {boolean} moving Whether the half turn is, as on a new board.
 */
export function showAdvice(form, moving = false) {
  const scene = /** @type {Scene} */ (sceneIn(form));
  const advice = adviceOn(form, scene, selectionIn(form));
  for (const part of partsIn(form)) part.remove();
  if (advice.groups)
    form.querySelector(".board")?.insertAdjacentHTML("beforeend", layersOf(readBoard(nowIn(scene)), advice, moving));
  form
    .querySelector(".coach")
    ?.insertAdjacentHTML(
      "afterbegin",
      `<div data-mood="${advice.mood ?? ""}"><p data-say>${advice.sentence}</p>${figureOf(advice)}</div>`,
    );
  for (const piece of all(form, `[data-doubted], ${selectedPieces}`))
    piece.toggleAttribute("data-doubted", advice.mood === "unsafe" && piece.matches(selectedPieces));
}

/**
 * @param {string} kind Of game.
 * @returns {string} What the coach's words mean.
 */
function legendOf(kind) {
  if (kind === "queen") return "";
  return `<p class="note">${kind === "nim" ? words("coach.legend-nim") : `${words("coach.legend")} <a href="${addressOfPage("card")}">${words("coach.card")}</a>`}</p>`;
}

/**
 * Begins the advice on a board that is new. There is none while no person has a move to choose.
 * @param {HTMLElement} form
 * @param {boolean} wanted
 */
export function renewAdvice(form, wanted) {
  const scene = wanted ? sceneIn(form) : undefined;
  const isDue = scene && !hasEnded(scene) && !isComputers(scene) && !form.querySelector('[value="move"]:disabled');
  for (const old of [...partsIn(form), ...(isDue ? [] : all(form, ".coach"))]) old.remove();
  for (const piece of all(form, "[data-doubted]")) piece.removeAttribute("data-doubted");
  form.toggleAttribute("data-coached", Boolean(isDue));
  if (!isDue) return;
  if (!form.querySelector(".coach"))
    form.querySelector(".row")?.insertAdjacentHTML("afterend", `<div class="coach">${legendOf(scene.kind)}</div>`);
  showAdvice(form, true);
}
