// What is unfolded stays so when its region is replaced.

import { all } from "./dom.js";
import { onSwap } from "./region.js";

/** @type {Set<string>} */
let unfolded = new Set();

/**
 * Names a fold alike in every language and every state of its block.
 * @param {Element} details
 * @returns {string}
 */
function foldName(details) {
  const scope = details.closest("[id]") ?? document.body;
  const siblings = all(scope, "details").filter((other) => other.closest("[id]") === scope);
  return `${scope.id} ${scope.getAttribute("data-key") ?? ""} ${siblings.findIndex((other) => other === details)}`;
}

function unfold() {
  if (unfolded.size === 0) return;
  for (const details of all(document, "details:not([name]):not([data-choice])"))
    if (unfolded.has(foldName(details))) details.toggleAttribute("open", true);
}

/** @param {Element} details */
export function fold(details) {
  unfolded.delete(foldName(details));
  details.removeAttribute("open");
}

/** @param {Element} details */
function note(details) {
  unfolded[details.matches("[open]") ? "add" : "delete"](foldName(details));
}

/** @returns {string[]} Their names, for restoreFolds. */
export function openFolds() {
  all(document, "details").forEach(note); // the last "toggle" may not have come yet
  return [...unfolded];
}

/** @param {string[]} names */
export function restoreFolds(names) {
  unfolded = new Set(names);
  unfold();
}

export function keepFolds() {
  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.isConnected) note(target);
    },
    { capture: true },
  );
  onSwap(unfold);
}
