// Ticks for finished exercises, and a dot for each thing that a lesson needs.

import { undoneIn } from "../game/course.js";
import { all, around, attribute, fill, mark } from "./dom.js";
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
  for (const dots of all(document, "[data-dots]")) {
    const lesson = course.find(({ name }) => name === dots.dataset.dots);
    if (!lesson?.tasks.length) continue;
    const undone = undoneIn(lesson, now);
    const count = words("progress.done", lesson.tasks.length - undone.length, lesson.tasks.length);
    dots.innerHTML = lesson.tasks.map((task) => (undone.includes(task) ? "<i></i>" : "<i data-done></i>")).join("");
    mark(dots, "aria-label", count);
    fill(around(dots, "a, p"), ".so-far", count);
    mark(around(dots, "a, p").querySelector(".finished"), "hidden", undone.length > 0 && "");
  }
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
