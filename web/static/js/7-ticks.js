// Ticks for finished exercises. They stay in this browser, and the server never sees them.

const ticksKey = "tactix-ticks";

/** @type {Set<string>} */
let ticks = new Set();

/**
 * Loads the ticks, changes them, saves them and shows them.
 * @param {(ticks: Set<string>) => void} change
 */
function updateTicks(change) {
  try {
    ticks = new Set(localStorage.getItem(ticksKey)?.split(" ")); // another tab may have added some
    change(ticks);
    if (ticks.size > 0) localStorage.setItem(ticksKey, [...ticks].join(" "));
    else localStorage.removeItem(ticksKey);
  } catch {
    change(ticks); // storage is refused: they last as long as the page
  }
  for (const mark of all(document, "[data-tick]")) mark.toggleAttribute("data-done", ticks.has(mark.dataset.tick ?? ""));
}

function tickSolved() {
  updateTicks((done) => {
    for (const mark of all(document, "[data-solved] [data-tick]")) done.add(mark.dataset.tick ?? "");
  });
}

addEventListener("pageshow", tickSolved);
document.addEventListener("swapped", tickSolved);

on("click", "[data-forget]", (button) => {
  updateTicks((done) => done.clear());
  say(button.dataset.forget ?? "");
});
