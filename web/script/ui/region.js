// A region is an element marked data-swap: a game or an exercise, which changes by itself.
// The site fetches it anew and the file redraws it. Both then announce a swap.

import { all, on, say } from "./dom.js";
import { boards, steadily } from "./scroll.js";

/**
 * @typedef {{region?: HTMLElement, justSolved?: boolean, dealt?: boolean}} Swap It has no region when a whole page has
 * come, or come back.
 */

/** Finds the controls that make a move. */
export const moves = '[value="move"], [data-queens] > a[href]';

/** @param {Swap} swap */
export function announceSwap(swap) {
  swap.region?.toggleAttribute("data-touched", true);
  document.dispatchEvent(new CustomEvent("swapped", { detail: swap }));
}

/** @param {(swap: Swap) => void} handle */
export function onSwap(handle) {
  document.addEventListener("swapped", (event) => event instanceof CustomEvent && handle(event.detail));
}

/**
 * @param {HTMLElement} region
 * @returns {boolean}
 */
export function isSolved(region) {
  return region.matches("[data-solved]") || region.querySelector("[data-solved]") !== null;
}

/**
 * @param {HTMLElement} form
 * @returns {import("../game/scene.js").Scene | undefined}
 */
export function sceneIn(form) {
  return form.dataset.scene ? JSON.parse(form.dataset.scene) : undefined;
}

/**
 * Tells a screen reader how a region stands.
 * @param {HTMLElement} region
 */
export function sayStatus(region) {
  say(
    all(region, "[data-say]")
      .map((element) => element.textContent)
      .join(" "),
  );
}

/** @param {HTMLElement} region That no longer waits for an answer. */
export function clearPending(region) {
  region.removeAttribute("aria-busy");
  for (const piece of all(region, "[data-pending]")) piece.removeAttribute("data-pending");
}

/**
 * Says why a selection is no move, until it changes.
 * @param {HTMLElement} form
 * @param {string} why Markup.
 */
export function refuse(form, why) {
  steadily(form.querySelector(boards), () => {
    form.querySelector(".problem")?.remove();
    form.querySelector(".turn")?.insertAdjacentHTML("afterend", `<p class="problem" role="alert">${why}</p>`);
  });
}

/** A refusal or a verdict is about its form as it was sent, so a change takes it away. */
export function dropStaleWords() {
  on("change", ".table", (form) => {
    const refusal = form.querySelector(".status .problem");
    if (refusal) steadily(form.querySelector(boards), () => refusal.remove());
  });

  on("change", "form[data-judged]", (form) => {
    const region = form.closest("[data-swap]");
    steadily(form.querySelector(boards), () => {
      region?.removeAttribute("data-solved");
      region?.toggleAttribute("data-stale", true);
    });
  });
}
