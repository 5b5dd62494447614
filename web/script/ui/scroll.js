// Keeps the board still while things change around it.

/** Finds the board of a game. */
export const boards = ".table .board, .table .heaps";

/**
 * Makes a change, and scrolls so that an element, or the one that the change
 * returns in its place, stays where it was on the screen.
 * @param {Element | null} element
 * @param {() => Element | null | void} change
 */
export function steadily(element, change) {
  const before = element?.getBoundingClientRect().top;
  const after = (change() ?? element)?.getBoundingClientRect().top;
  if (before && after) scrollBy(0, after - before);
}

/**
 * Scrolls as little as brings an element into sight; if it is too tall, its top.
 * @param {Element | null | undefined} element
 */
export function reveal(element) {
  const margin = 8;
  const box = element?.getBoundingClientRect();
  if (box) scrollBy(0, Math.min(box.top - margin, Math.max(0, box.bottom + margin - innerHeight)));
}
