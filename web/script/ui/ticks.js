// Ticks for finished exercises. They stay in this browser, and the server never sees them.

import { all, on, say } from "./dom.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";

/**
 * @param {"localStorage" | "sessionStorage"} store The ticks, or those that were just cleared.
 * @returns {string[]}
 */
export function ticksIn(store) {
  return recall(store, store === "localStorage" ? "tactix-ticks" : "tactix-cleared").split(" ").filter(Boolean);
}

/** @param {string[]} added */
export function addTicks(added) {
  keep("localStorage", "tactix-ticks", [...new Set([...ticksIn("localStorage"), ...added])].join(" "));
}

export function showTicks() {
  const ticks = ticksIn("localStorage");
  for (const mark of all(document, "[data-tick], [data-item-tick]")) {
    mark.toggleAttribute("data-done", ticks.includes(mark.dataset.tick ?? mark.dataset.itemTick ?? ""));
  }
  for (const button of all(document, "[data-forget]")) button.toggleAttribute("disabled", ticks.length === 0);
  for (const button of all(document, "[data-recall]")) button.toggleAttribute("disabled", ticksIn("sessionStorage").length === 0);
  showWayOn();
}

// Points to the furthest lesson of the main path that is begun, or to the next if that is finished.
function showWayOn() {
  const path = all(document, "[data-main-path] a");
  const furthest = path.map((card) => card.querySelector("[data-done]") !== null).lastIndexOf(true);
  const inOrder = [...path.slice(Math.max(furthest, 0)), ...all(document, ".lessons a")];
  const card = inOrder.find((other) => other.querySelector("[data-tick]:not([data-done])"));
  for (const link of all(document, "[data-go-on]")) {
    link.hidden = !card;
    link.setAttribute("href", card?.getAttribute("href") ?? "");
    for (const title of all(link, "span")) title.textContent = card?.querySelector("strong")?.textContent ?? "";
    for (const label of all(link, "small")) label.textContent = (furthest < 0 ? link.dataset.begin : link.dataset.goOn) ?? "";
  }
}

/**
 * Ticks a solved exercise, or the open item of its shelf, and the exercise once they all are.
 * @param {HTMLElement} exercise
 */
export function earnTicks(exercise) {
  const [victory] = all(exercise, ".victory:not([data-done])");
  if (victory) setTimeout(() => victory.scrollIntoView(false), 900); // after a look at the board
  if (exercise.dataset.earns) addTicks(exercise.dataset.earns.split(" "));
  const ticks = ticksIn("localStorage");
  if (!all(exercise, ".shelf > li").every((item) => ticks.includes(item.dataset.itemTick ?? ""))) return;
  addTicks(all(exercise, "[data-tick]").map((mark) => mark.dataset.tick ?? ""));
}

export function keepTicks() {
  // Only solving earns a tick: coming back to a solved exercise does not.
  onSwap(({ region, justSolved }) => {
    if (region && justSolved) earnTicks(region);
    showTicks();
  });

  addEventListener("pageshow", showTicks);

  on("click", "[data-forget]", (button) => {
    keep("sessionStorage", "tactix-cleared", [...ticksIn("sessionStorage"), ...ticksIn("localStorage")].join(" "));
    keep("localStorage", "tactix-ticks", "");
    showTicks();
    say(button.dataset.forget ?? "");
  });

  on("click", "[data-recall]", (button) => {
    addTicks(ticksIn("sessionStorage"));
    keep("sessionStorage", "tactix-cleared", "");
    showTicks();
    say(button.dataset.recall ?? "");
  });
}
