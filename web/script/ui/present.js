// Lets a keyboard or a clicker lead through a plan's screens.

import { all } from "./dom.js";

/** @returns {Record<string, string>} The control that each key presses. On is the way that the language is read. */
function controlsByKey() {
  const next = '[rel="next"]';
  const previous = '[rel="prev"]';
  const reveal = "#reveal > summary";
  const [ArrowRight, ArrowLeft] = document.dir === "rtl" ? [previous, next] : [next, previous];
  // A clicker's third button is the key of the full stop or of B, whatever letter the layout gives that key.
  return { PageDown: next, PageUp: previous, ArrowRight, ArrowLeft, ArrowDown: reveal, Period: reveal, KeyB: reveal };
}

export function presentScreens() {
  addEventListener("keydown", (event) => {
    const [screen] = all(document, ".present");
    const controls = controlsByKey();
    const control = controls[event.key] ?? controls[event.code];
    if (!screen || !control || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) all(screen, control)[0]?.click();
  });
}
