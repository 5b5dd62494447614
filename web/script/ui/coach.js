// Shows the coach on each game that has one, and keeps its switch.

import { renewAdvice, showAdvice } from "./advice.js";
import { all, mark, on, say } from "./dom.js";
import { changeRecord, record } from "./record.js";
import { onSwap } from "./region.js";

/** @type {(form: HTMLElement) => boolean} */
export const isCoached = ({ dataset }) => (dataset.coach === "switch" ? record().coach : Boolean(dataset.coach));

/** @param {boolean} wanted */
export function wantCoach(wanted) {
  changeRecord((before) => ({ ...before, coach: wanted }));
  for (const form of all(document, '[data-coach="switch"]')) showCoach(form);
}

/** @param {HTMLElement} form */
function showCoach(form) {
  mark(form.querySelector(".coach-switch"), "aria-checked", String(isCoached(form)));
  renewAdvice(form, isCoached(form));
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
  if (location.search)
    history.replaceState(
      history.state,
      "",
      location.href.replace(/&coach=[^&#]*|coach=[^&#]*&?/, "").replace(/\?(#|$)/, "$1"),
    );
}

/** @param {ParentNode} within */
function showAll(within) {
  obeyAddress();
  for (const form of all(within, "form[data-scene]")) showCoach(form);
}

export function coachGames() {
  onSwap(({ region }) => showAll(region ?? document));
  addEventListener("pageshow", ({ persisted }) => persisted && showAll(document));
  showAll(document);

  on("change", "form[data-coached]", (form) => {
    showAdvice(form);
    sayAdvice(form);
  });

  on("click", ".coach-switch", (button) => {
    const form = button.closest("form") ?? button;
    form.removeAttribute("data-replied"); // there is no reply to wait for
    wantCoach(!isCoached(form));
    sayAdvice(form);
  });
}
