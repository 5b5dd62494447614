// Keeps the board still, and the status true, while things change around them.

const boards = ".table .board, .table .heaps";

/**
 * Makes a change, and scrolls so that an element, or the one that the change
 * returns in its place, stays where it was on the screen.
 * @param {Element | null} element
 * @param {() => Element | null | void} change
 */
function steadily(element, change) {
  const before = element?.getBoundingClientRect().top;
  const after = (change() ?? element)?.getBoundingClientRect().top;
  if (before && after) scrollBy(0, after - before);
}

/**
 * Scrolls as little as brings an element into sight; if it is too tall, its top.
 * @param {Element | null | undefined} element
 */
function reveal(element) {
  const margin = 8;
  const box = element?.getBoundingClientRect();
  if (box) scrollBy(0, Math.min(box.top - margin, Math.max(0, box.bottom + margin - innerHeight)));
}

/**
 * @param {HTMLElement} region
 * @returns {boolean}
 */
function isSolved(region) {
  return region.matches("[data-solved]") || region.querySelector("[data-solved]") !== null;
}

on("change", ".table", (table) => {
  steadily(table.querySelector(boards), () => table.querySelector(".status .problem")?.remove());
});

// A verdict is about its form as it was sent.
on("change", "form[data-judged]", (form) => {
  const region = form.closest("[data-swap]");
  steadily(form.querySelector(boards), () => {
    region?.removeAttribute("data-solved");
    region?.toggleAttribute("data-stale", true);
  });
});

/**
 * Tells the ticks, the folds and the decks that a region has changed.
 * @param {HTMLElement} region
 * @param {boolean} justSolved
 */
function announceSwap(region, justSolved) {
  document.dispatchEvent(new CustomEvent("swapped", { detail: { region, justSolved } }));
}
