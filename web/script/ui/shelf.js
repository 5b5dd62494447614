// A shelf holds the items of one exercise. This leads the pupil to those that are not done.

import { all, mark } from "./dom.js";
import { onRecord } from "./record.js";
import { onSwap } from "./region.js";

/**
 * @param {HTMLElement} shelf
 * @returns {HTMLElement | undefined} The link to the first such item after the open one.
 */
function nextUndone(shelf) {
  const links = all(shelf, "a");
  const open = links.findIndex((link) => link.matches("[aria-current]"));
  return [...links.slice(open + 1), ...links.slice(0, open)].find((link) => !link.closest("[data-done]"));
}

/** @param {HTMLElement} shelf */
function linkNext(shelf) {
  const [item, next] = [nextUndone(shelf), shelf.parentElement?.querySelector(".more > a:not([data-deals])")];
  for (const name of item ? ["href", "data-variant"] : []) mark(next, name, item?.getAttribute(name) ?? false);
}

/** @param {HTMLElement} shelf */
function showShelf(shelf) {
  linkNext(shelf);
  const [row, open] = [shelf, shelf.querySelector("[aria-current]")].map((element) => element?.getBoundingClientRect());
  if (row && open) shelf.scrollLeft += open.left + open.width / 2 - (row.left + row.width / 2);
}

/** A page opens every shelf at its first item. Once that comes near the screen, one that is done gives way. */
const nearing = new IntersectionObserver(
  (seen) => {
    for (const { target: shelf, isIntersecting } of seen) {
      if (!isIntersecting || !(shelf instanceof HTMLElement)) continue;
      nearing.unobserve(shelf);
      showShelf(shelf);
      const isUntouched = !shelf.parentElement?.matches("[data-touched]");
      const item = isUntouched && shelf.querySelector(":scope > [data-done]:first-child [aria-current]") && nextUndone(shelf);
      if (!item) continue;
      item.toggleAttribute("data-quiet", true);
      item.click();
    }
  },
  { rootMargin: "50%" },
);

/** @param {ParentNode} within */
function watchShelves(within) {
  for (const shelf of all(within, ".series")) {
    showShelf(shelf);
    nearing.observe(shelf);
  }
}

export function tendShelves() {
  onSwap(({ region }) => watchShelves(region ?? document));
  onRecord(() => all(document, ".series").forEach(linkNext));
  watchShelves(document);
}
