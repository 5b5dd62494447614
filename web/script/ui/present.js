// Lets a keyboard or a clicker lead through a plan's screens.

import { all } from "./dom.js";

/** @returns {Record<string, string>} The control that each key presses. On is the way that the language is read. */
function controlsByKey() {
  const [next, previous, reveal] = ['[rel="next"]', '[rel="prev"]', "#reveal > summary"];
  const [ArrowRight, ArrowLeft] = document.dir === "rtl" ? [previous, next] : [next, previous];
  // A clicker's third button sends a full stop or a B.
  return { PageDown: next, PageUp: previous, ArrowRight, ArrowLeft, ArrowDown: reveal, ".": reveal, b: reveal };
}

export function presentScreens() {
  addEventListener("keydown", (event) => {
    const [screen] = all(document, ".present");
    const control = controlsByKey()[event.key];
    if (!screen || !control || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) all(screen, control)[0]?.click();
  });
}
