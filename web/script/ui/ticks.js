// Ticks for finished exercises, and the control that starts afresh.

import { afresh, broughtBack, holdsWork, withTicks } from "../game/record.js";
import { all, mark, on, say } from "./dom.js";
import { words } from "./fromserver.js";
import { changeRecord, onRecord, record, recordWork } from "./record.js";
import { onSwap } from "./region.js";

/** @type {(ticks: string[]) => void} */
export const addTicks = (ticks) => recordWork((before) => withTicks(before, ticks));

function showTicks() {
  const now = record();
  for (const sign of all(document, "[data-tick], [data-item-tick]")) {
    sign.toggleAttribute("data-done", now.ticks.includes(sign.dataset.tick ?? sign.dataset.itemTick ?? ""));
  }
  for (const dots of all(document, ".ticks"))
    mark(dots, "aria-label", words("progress.done", all(dots, "[data-done]").length, dots.children.length));
  for (const button of all(document, "[data-forget]")) button.toggleAttribute("disabled", !holdsWork(now));
  for (const button of all(document, "[data-recall]")) button.toggleAttribute("disabled", !now.before);
}

/**
 * Ticks a solved exercise, or the open item of its series, and the exercise once they all are.
 * @param {HTMLElement} exercise
 */
export function earnTicks(exercise) {
  if (exercise.dataset.earns) addTicks([exercise.dataset.earns]);
  const { ticks } = record();
  if (!all(exercise, ".series > li").every((item) => ticks.includes(item.dataset.itemTick ?? ""))) return;
  const [victory] = all(exercise, ".victory:not([data-done])");
  if (victory) setTimeout(() => victory.scrollIntoView(false), 900); // after a look at the board
  addTicks(all(exercise, "[data-tick]").map((sign) => sign.dataset.tick ?? ""));
}

export function keepTicks() {
  // Only solving earns a tick: coming back to a solved exercise does not.
  onSwap(({ region, justSolved }) => {
    if (region && justSolved) earnTicks(region);
    showTicks();
  });
  onRecord(showTicks);
  showTicks();

  on("click", "[data-forget]", () => {
    changeRecord(afresh);
    say(words("progress.cleared"));
  });

  on("click", "[data-recall]", () => {
    changeRecord(broughtBack);
    say(words("progress.restored"));
  });
}
