// Small conveniences in forms.

import { sure } from "../game/sure.js";
import { all, attribute, on, say } from "./dom.js";
import { onSwap } from "./region.js";

/**
 * Reports whether a text may be the first rows of a grid, with more to come.
 * @param {string} text
 * @returns {boolean}
 */
function wantsAnotherRow(text) {
  const line = text.slice(text.lastIndexOf("\n") + 1).trim();
  const isWhole = /[/\\|,،;×]|^\p{Nd} *[x*] *\p{Nd}$/iu.test(line);
  return !isWhole && /^\S{1,6}$|^\S(\s\S){1,5}$/.test(line);
}

// A hypothesis always shows one menu after the last that is chosen.
function offerNextCondition() {
  const rows = all(document, "[data-condition]");
  const chosen = rows.map((row) => Boolean(row.querySelector("select")?.value));
  for (const row of rows.slice(0, chosen.lastIndexOf(true) + 2)) row.hidden = false;
}

export function helpWithForms() {
  // Enter sends a position, unless it ends a row of one. Shift-Enter always starts another line.
  on("keydown", 'textarea:not([data-enter=""])', (field, event) => {
    if (event.key !== "Enter" || event.shiftKey || !(field instanceof HTMLTextAreaElement)) return;
    if (field.dataset.enter === "rows" && wantsAnotherRow(field.value)) return;
    event.preventDefault();
    field.form?.querySelector("button")?.click();
  });

  on("change", "[data-condition]", offerNextCondition);
  onSwap(offerNextCondition);

  on("click", "[data-copy]", async (button) => {
    const field = sure(button.parentElement?.querySelector("input"));
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // A class reaches the site over plain HTTP, where there is no navigator.clipboard.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = attribute(button, "data-copy");
    say(button.textContent);
  });
}
