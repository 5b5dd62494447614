// A series holds the items of one exercise. This leads the pupil to those that are not done.

import { linkDeal } from "./deck.js";
import { all, mark } from "./dom.js";
import { onRecord } from "./record.js";
import { onSwap } from "./region.js";
import { addressedBlocks } from "./steps.js";

/**
 * @param {HTMLElement} series
 * @returns {HTMLElement | undefined} The link to the first such item after the open one.
 */
function nextUndone(series) {
  const links = all(series, "a");
  const open = links.findIndex((link) => link.matches("[aria-current]"));
  return [...links.slice(open + 1), ...links.slice(0, open)].find((link) => !link.closest("[data-done]"));
}

/** @param {HTMLElement} series */
function linkNext(series) {
  const item = nextUndone(series);
  const next = series.parentElement?.querySelector(".more > a:not([data-deals])");
  if (item) for (const name of ["href", "data-variant"]) mark(next, name, item.getAttribute(name) ?? false);
}

/** @param {HTMLElement} series */
function showSeries(series) {
  linkNext(series);
  const row = series.getBoundingClientRect();
  const open = series.querySelector("[aria-current]")?.getBoundingClientRect();
  if (open) series.scrollLeft += open.left + open.width / 2 - (row.left + row.width / 2);
}

/**
 * A page opens a series at its first item. If that is done, this shows one that is not, which is no act of the pupil's.
 * @param {HTMLElement} series
 */
function giveWay(series) {
  const exercise = series.parentElement;
  const [undone] = all(series, ":scope > :not([data-done])");
  if (!exercise || !undone || undone === series.firstElementChild) return;
  if (exercise.matches("[data-touched]") || addressedBlocks().includes(exercise.id)) return;
  linkDeal(exercise, { again: undone.dataset.itemTick?.split("/").pop(), not: [] });
  const [link] = [...all(undone, "a"), ...all(exercise, "[data-deals]")];
  link?.toggleAttribute("data-quiet", true);
  link?.click();
  // If no answer comes, the link stays for the pupil.
  link?.addEventListener("click", () => link.removeAttribute("data-quiet"));
}

const nearing = new IntersectionObserver(
  (seen) => {
    for (const { target: series, isIntersecting } of seen) {
      if (!isIntersecting || !(series instanceof HTMLElement)) continue;
      nearing.unobserve(series);
      showSeries(series);
      giveWay(series);
    }
  },
  { rootMargin: "50%" },
);

export function tendSeries() {
  onSwap(({ region }) => {
    for (const series of all(region ?? document, ".series")) {
      showSeries(series);
      nearing.observe(series);
    }
  });
  onRecord(() => all(document, ".series").forEach(linkNext));
}
