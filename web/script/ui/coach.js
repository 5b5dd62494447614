// Shows the coach on each game that has one, and keeps its switch.

import { cellAt, readBoard } from "../game/board.js";
import { adviceOnBoard, adviceOnHeaps, quietAdvice } from "../game/coach.js";
import { hasEnded, isComputers, nowIn } from "../game/scene.js";
import { placeOf, selectedPieces, takenFromHeaps } from "./board.js";
import { all, fill, mark, on, say } from "./dom.js";
import { addressOfPage, lore, words } from "./handed.js";
import { changeRecord, record } from "./record.js";
import { onSwap, sceneIn } from "./region.js";
import { figureOf, layersOf } from "./sketch.js";

/** @import { Advice } from "../game/coach.js" */

/** @type {(form: HTMLElement) => boolean} */
export const isCoached = ({ dataset }) => (dataset.coach === "switch" ? record().coach : Boolean(dataset.coach));

/** @param {boolean} wanted */
export function wantCoach(wanted) {
  changeRecord((before) => ({ ...before, coach: wanted }));
  for (const form of all(document, '[data-coach="switch"]')) showCoach(form, true);
}

/**
 * @param {HTMLElement} form
 * @returns {Advice | undefined} None while no person has a move to choose.
 */
function adviceIn(form) {
  const scene = sceneIn(form);
  if (!scene || hasEnded(scene) || isComputers(scene) || form.querySelector('[value="move"]:disabled')) return undefined;
  if (scene.kind === "nim") return adviceOnHeaps(words, scene, takenFromHeaps(form));
  if (scene.kind === "queen") return { mood: scene.lost ? "lost" : "", sentence: words(scene.lost ? "coach.lost.plain" : "coach.silent") };
  const advise = form.dataset.coach === "quiet" ? quietAdvice : adviceOnBoard;
  return advise(lore, words, scene, all(form, ".board > :checked").map(placeOf).map(({ row, col }) => cellAt(row, col)));
}

/**
 * @param {HTMLElement} form
 * @param {boolean} isNew Whether the board is, and not just the selection, so that the half turn is shown moving.
 */
function showCoach(form, isNew) {
  mark(form.querySelector(".coach-switch"), "aria-checked", String(isCoached(form)));
  const advice = isCoached(form) ? adviceIn(form) : undefined;
  if (!advice && !form.matches("[data-coached]")) return;
  for (const old of form.querySelectorAll(advice ? ".board > .sketch" : ".board > .sketch, .coach")) old.remove();
  form.toggleAttribute("data-coached", advice !== undefined);
  for (const piece of all(form, `[data-doubted], ${selectedPieces}`)) piece.toggleAttribute("data-doubted", advice?.mood === "unsafe" && piece.matches(selectedPieces));
  const scene = sceneIn(form);
  if (!advice || !scene) return;
  if (advice.groups) form.querySelector(".board")?.insertAdjacentHTML("beforeend", layersOf(readBoard(nowIn(scene)), advice, isNew));
  if (!form.querySelector(".coach")) form.querySelector(".row")?.insertAdjacentHTML("afterend", `<div class="coach"><div></div>${legendOf(scene.kind)}</div>`);
  mark(form.querySelector(".coach"), "data-mood", advice.mood ?? "");
  fill(form, ".coach > div", `<p data-say="">${advice.sentence}</p>${figureOf(advice)}`);
}

/**
 * @param {string} kind Of game.
 * @returns {string} What the coach's words mean.
 */
function legendOf(kind) {
  if (kind === "queen") return "";
  return `<p class="note">${kind === "nim" ? words("coach.legend-nim") : `${words("coach.legend")} <a href="${addressOfPage("card")}">${words("coach.card")}</a>`}</p>`;
}

/** @param {HTMLElement} form */
function sayAdvice(form) {
  const sentence = form.querySelector(".coach [data-say]")?.textContent;
  if (sentence) setTimeout(say, 0, sentence); // after the frame that shows it
}

/** An address sets the switch once. After that the choice is the visitor's, so a reload must not set it again. */
function obeyAddress() {
  const [set] = all(document, '.coach-switch:not([data-sets=""])');
  if (!set) return;
  changeRecord((before) => ({ ...before, coach: set.dataset.sets === "1" }));
  set.dataset.sets = "";
  if (location.search) history.replaceState(history.state, "", location.href.replace(/&coach=[^&#]*|coach=[^&#]*&?/, "").replace(/\?(#|$)/, "$1"));
}

/** @param {ParentNode} within */
function showAll(within) {
  obeyAddress();
  for (const form of all(within, "form[data-scene]")) showCoach(form, true);
}

export function coachGames() {
  onSwap(({ region }) => showAll(region ?? document));
  addEventListener("pageshow", ({ persisted }) => persisted && showAll(document));
  showAll(document);

  on("change", "form[data-coached]", (form) => {
    showCoach(form, false);
    sayAdvice(form);
  });

  on("click", ".coach-switch", (button) => {
    const form = button.closest("form") ?? button;
    form.removeAttribute("data-replied"); // there is no reply to wait for
    wantCoach(!isCoached(form));
    sayAdvice(form);
  });
}
