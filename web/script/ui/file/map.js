// Checks the marks on the queen's map, by the feedback that the server has made for each mistake.

import { all, on, say } from "../dom.js";
import { announceSwap, isSolved } from "../region.js";
import { boards, steadily } from "../scroll.js";
import { drawSolved } from "./draw.js";
import { saveVisit, visit } from "./visit.js";

/** @type {(map: HTMLElement) => string[]} */
const marksOn = (map) => all(map, "input:checked").map((square) => square.getAttribute("value") ?? "");

/** @param {HTMLElement} form */
function check(form) {
  const region = form.closest("section");
  const marked = marksOn(form);
  const wrong = all(form, "template[data-wrong]");
  const missing = all(form, "input").length - wrong.length - marked.length;
  const feedback =
    wrong.find(({ dataset }) => marked.includes(dataset.wrong ?? "")) ??
    form.querySelector(`template[data-missing="${missing}"]`);
  if (!region || !feedback) return;
  // The style sheet takes a square that differs from its default for a change.
  for (const square of form.querySelectorAll("input")) square.defaultChecked = square.checked;
  const wasSolved = isSolved(region);
  steadily(form.querySelector(boards), () => {
    form.querySelector(".verdict")?.remove();
    form
      .querySelector(".status")
      ?.insertAdjacentHTML("beforebegin", `<div class="verdict">${feedback.innerHTML}</div>`);
    region.removeAttribute("data-stale");
    drawSolved(region, feedback.matches('[data-missing="0"]'));
    announceSwap({ region, justSolved: isSolved(region) && !wasSolved });
  });
  say(form.querySelector(".verdict")?.textContent ?? "");
}

export function checkMaps() {
  on("click", '.map [value="check"]', (button, event) => {
    event.preventDefault();
    check(button.closest("form") ?? button);
  });

  on("change", ".map", (map) => {
    steadily(map.querySelector(boards), () => drawSolved(map, false));
    visit.marks[map.id] = marksOn(map);
    saveVisit();
  });
}
