// Draws the words and controls of a match, in the region that the server made for its start.

import { isOver, leader } from "../../engine/game.js";
import { gradeOf, solves } from "../../engine/grade.js";
import { stateAfter } from "../../engine/match.js";
import { slipInWords, slipsOf } from "../../engine/review.js";
import { nameOf, sceneOf } from "../../engine/scene.js";
import { asideOf, nextStepsOf, statusOf } from "../../engine/status.js";
import { all, attribute, fill, mark, one } from "../dom.js";
import { words } from "../fromserver.js";
import { stageOf } from "./stage.js";

/** @import { Match } from "../../engine/match.js" */
/** @import { Slip } from "../../engine/review.js" */

/** @typedef {Match & {region: HTMLElement, form: HTMLElement}} Shown A match, and where it is on the page. */

/** @param {Shown} match */
export function drawMatch(match) {
  const { region, form, setup, table, state } = match;
  if (!state.begun && setup.fixed) return; // it waits for a choice that leads to another variant
  const { headline, news, mood } = statusOf(match, words);
  form.querySelector(".problem")?.remove();
  fill(form, ".turn strong", headline);
  fill(form, ".news", news);
  mark(form.querySelector(".status"), "data-status", mood);
  mark(form.querySelector(".coach-switch"), "aria-checked", String(state.coached === true));
  for (const offer of all(form, ".go-second")) offer.hidden = state.game.at > 0 || !stateAfter(match, "begin:computer");
  if (form.dataset.scene) form.dataset.scene = JSON.stringify(sceneOf(match));
  if (state.game.opponent === "human") mark(region.querySelector(".options"), "open", "");
  fill(region, ".opponent", words(`opponent.about.${state.game.opponent}`, table.sight));
  if (!region.closest(".present")) {
    drawNextSteps(match);
    drawReview(match);
  }

  const solved = solves(gradeOf(table, setup, state.game));
  const over = isOver(state.game);
  const exercise = form.closest("section");
  if (exercise && setup.question) drawSolved(exercise, solved, asideOf(match, words));
  exercise?.toggleAttribute(
    "data-wrong-side",
    setup.question === "side" && state.begun && leader(table, state.game, 0) !== "you",
  );
  form.querySelector('[value="move"]')?.toggleAttribute("disabled", over || !state.begun);
  form.querySelector(".more > :last-child")?.classList.toggle("primary", solved);
  for (const control of all(region, "[data-act]"))
    drawControl(control, stateAfter(match, attribute(control, "data-act")) !== undefined);
}

/**
 * @param {HTMLElement} control A button, or one of a few links of which the current one leads nowhere.
 * @param {boolean} usable
 */
function drawControl(control, usable) {
  if (control.matches("button")) return mark(control, "disabled", !usable && "");
  mark(control, "href", usable && (control.getAttribute("href") ?? location.hash));
  mark(control, "aria-current", !usable && "true");
  if (usable) mark(control, "tabindex", false);
}

/** @param {Shown} match */
function drawNextSteps(match) {
  const steps = nextStepsOf(match, words).map(
    ({ label, act }, i) => `<button type="button" class="${i ? "" : "primary"}" data-act="${act}">${label}</button>`,
  );
  fill(match.form, ".ending", steps.join(""));
}

/** @param {Shown} match */
function drawReview(match) {
  match.region.querySelector(".review")?.remove();
  if (sceneOf(match).free && leader(match.table, match.state.game) === "computer") return; // the coach explains it
  const slips = slipsOf(match)?.map(
    (slip) =>
      `<p class="slip">${slipInWords(match, slip, words)}</p>${slip.by === "computer" ? "" : slipFigures(match, slip)}`,
  );
  if (!slips) return;
  const review = `<div class="review">${slips.join("") || words("review.clean")}</div>`;
  const side = match.region.querySelector(".side");
  (side ?? match.form).insertAdjacentHTML(side ? "afterbegin" : "afterend", review);
}

/**
 * @param {Match} match
 * @param {Slip} slip
 * @returns {string} The losing move on its board, and a winning one beside it.
 */
function slipFigures(match, { from, move, better }) {
  const place = { field: match.table.field, now: from };
  const figure = (/** @type {number} */ shown, /** @type {string} */ result, /** @type {string} */ verdict) => {
    const board = stageOf(place, "thumbnail", shown, shown === better ? "p m" : "g").outerHTML;
    const caption = `<strong data-result="${result}">${words(verdict)}</strong>${nameOf(match, shown, words)}`;
    return `<figure>${board}<figcaption>${caption}</figcaption></figure>`;
  };
  const figures = figure(move, "illegal", "review.losing") + figure(better, "legal", "review.winning");
  return `<div class="shown gallery">${figures}</div>`;
}

/**
 * Shows a solved exercise's explanation in place of its hints.
 * @param {HTMLElement} exercise
 * @param {boolean} solved
 * @param {string} aside
 */
export function drawSolved(exercise, solved, aside = "") {
  exercise.toggleAttribute("data-solved", solved);
  const [hints] = all(exercise, "details.hint");
  if (!hints) return;
  hints.hidden = solved;
  if (hints.nextElementSibling?.matches(".why")) hints.nextElementSibling.remove();
  if (!solved) return;
  hints.insertAdjacentHTML("afterend", one(hints, ".why").outerHTML);
  if (aside)
    one(exercise, "details.hint + .why > :last-child").insertAdjacentHTML(
      "afterbegin",
      `<p class="aside">${aside}</p>`,
    );
}
