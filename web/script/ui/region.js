// A region is an element marked data-swap: a game or an exercise, which changes by itself.
// The site fetches it anew and the file redraws it. Both then announce a swap.

import { on } from "./dom.js";
import { boards, steadily } from "./scroll.js";

/** @typedef {{region?: HTMLElement, justSolved?: boolean}} Swap It has no region when a whole page has come back. */

/** @param {Swap} swap */
export function announceSwap(swap) {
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

/** A refusal or a verdict is about its form as it was sent, so a change takes it away. */
export function dropStaleWords() {
  on("change", ".table", (form) => {
    steadily(form.querySelector(boards), () => form.querySelector(".status .problem")?.remove());
  });

  on("change", "form[data-judged]", (form) => {
    const region = form.closest("[data-swap]");
    steadily(form.querySelector(boards), () => {
      region?.removeAttribute("data-solved");
      region?.toggleAttribute("data-stale", true);
    });
  });
}
