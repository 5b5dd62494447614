// Checks the marks on the queen's map, by the feedback that the server has made for each mistake.

import { readQuery, valueOf, valuesOf } from "../../engine/address.js";
import { all, around, attribute, on, one, say } from "../dom.js";
import { announceSwap, isSolved } from "../region.js";
import { boards, steadily } from "../scroll.js";
import { drawSolved } from "./draw.js";
import { doneIn, saveVisit } from "./visit.js";

/** @param {HTMLElement} map Is drawn as the visit has it. */
export function drawMap(map) {
  const query = doneIn(map.id).marks ?? [];
  const marked = valuesOf(query, "square");
  const squares = map.querySelectorAll("input");
  for (const square of squares) square.checked = marked.includes(square.value);
  if (valueOf(query, "do") === "mark") return drawSolved(map, false);
  const wrong = all(map, "template[data-wrong]");
  const missing = squares.length - wrong.length - all(map, "input:checked").length;
  const feedback =
    wrong.find((mistake) => marked.includes(attribute(mistake, "data-wrong"))) ??
    one(map, `template[data-missing="${missing}"]`);
  // The style sheet takes a square that differs from its default for a change.
  for (const square of squares) square.defaultChecked = square.checked;
  map.querySelector(".verdict")?.remove();
  map.querySelector(".status")?.insertAdjacentHTML("beforebegin", `<div class="verdict">${feedback.innerHTML}</div>`);
  map.removeAttribute("data-stale");
  drawSolved(map, feedback.matches('[data-missing="0"]'));
}

/** @type {(map: HTMLElement, act: "mark" | "check") => void} */
function actOn(map, act) {
  const squares = all(map, "input:checked").map((square) => `&square=${square.getAttribute("value")}`);
  doneIn(map.id).marks = readQuery(`ex=${map.id}${squares.join("")}&do=${act}`);
  steadily(map.querySelector(boards), () => drawMap(map));
  saveVisit();
}

export function checkMaps() {
  on("change", ".map", (map) => actOn(map, "mark"));

  on("click", '.map [value="check"]', (button, event) => {
    event.preventDefault();
    const region = around(button, "section");
    const wasSolved = isSolved(region);
    actOn(region, "check");
    steadily(region.querySelector(boards), () => announceSwap({ region, justSolved: isSolved(region) && !wasSolved }));
    say(one(region, ".verdict").textContent);
  });
}
