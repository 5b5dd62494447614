// Ticks for finished exercises. They stay in this browser, and the server never sees them.

/**
 * @param {"localStorage" | "sessionStorage"} store The ticks, or those that were just cleared.
 * @returns {string[]}
 */
function ticksIn(store) {
  return recall(store, store === "localStorage" ? "tactix-ticks" : "tactix-cleared").split(" ").filter(Boolean);
}

/** @param {string[]} added */
function addTicks(added) {
  keep("localStorage", "tactix-ticks", [...new Set([...ticksIn("localStorage"), ...added])].join(" "));
}

function showTicks() {
  const ticks = ticksIn("localStorage");
  for (const mark of all(document, "[data-tick]")) mark.toggleAttribute("data-done", ticks.includes(mark.dataset.tick ?? ""));
  for (const button of all(document, "[data-forget]")) button.toggleAttribute("disabled", ticks.length === 0);
  for (const button of all(document, "[data-recall]")) button.toggleAttribute("disabled", ticksIn("sessionStorage").length === 0);
}

// Only solving earns a tick: coming back to a solved exercise does not.
document.addEventListener("swapped", (event) => {
  if (event instanceof CustomEvent && event.detail.justSolved) {
    addTicks(all(event.detail.region, "[data-tick]").map((mark) => mark.dataset.tick ?? ""));
  }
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
