// Ticks for finished exercises.

import { isFinished } from "../game/course.js";
import { all, attribute, mark } from "./dom.js";
import { course, words } from "./fromserver.js";
import { onRecord, record, recordAct } from "./record.js";
import { onSwap } from "./region.js";

/** @type {(ticks: string[]) => void} */
const addTicks = (ticks) => recordAct({ kind: "solve", ticks });

function showTicks() {
  const now = record();
  for (const sign of all(document, "[data-tick], [data-item-tick]")) {
    sign.toggleAttribute("data-done", now.ticks.includes(sign.dataset.tick ?? attribute(sign, "data-item-tick")));
  }
  for (const sign of all(document, "[data-finishes]")) {
    const lesson = course.find(({ name }) => name === sign.dataset.finishes);
    sign.hidden = !lesson || !isFinished(lesson, now);
  }
  for (const dots of all(document, ".ticks"))
    mark(dots, "aria-label", words("progress.done", all(dots, "[data-done]").length, dots.children.length));
}

/**
 * Ticks a solved exercise, or the open item of its series, and the exercise once they all are.
 * @param {HTMLElement} exercise
 */
export function earnTicks(exercise) {
  if (exercise.dataset.earns) addTicks([exercise.dataset.earns]);
  const { ticks } = record();
  if (!all(exercise, ".series > li").every((item) => ticks.includes(attribute(item, "data-item-tick")))) return;
  const [victory] = all(exercise, ".victory:not([data-done])");
  if (victory) setTimeout(() => victory.scrollIntoView(false), 900); // after a look at the board
  addTicks(all(exercise, "[data-tick]").map((sign) => attribute(sign, "data-tick")));
}

export function keepTicks() {
  // Only solving earns a tick: coming back to a solved exercise does not.
  onSwap(({ region, justSolved }) => {
    if (region && justSolved) earnTicks(region);
    showTicks();
  });
  onRecord(showTicks);
}
