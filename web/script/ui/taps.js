// A finger often taps twice. The second tap is dropped, whatever has come to lie
// under it, unless it is on the same control and that is one to be repeated.

import { identity } from "./dom.js";

/** @type {{time: number, x: number, y: number, control: string} | undefined} */
let lastTap;

/**
 * @param {Element} control
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isSecondTap(control, event) {
  const [soon, near] = [550, 30]; // milliseconds and pixels
  if (!lastTap || event.timeStamp - lastTap.time > soon) return false;
  if (identity(control) === lastTap.control && control.matches("[data-repeats], .board button")) return false;
  const byKey = event.clientX === 0 && event.clientY === 0;
  if (byKey) return identity(control) === lastTap.control;
  const isOtherSquare = control.matches(".board button") && lastTap.control.startsWith("toggle ");
  return !isOtherSquare && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < near;
}

export function dropSecondTaps() {
  addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element && event.target.closest("a, button, summary, input");
      if (!control || !event.isTrusted) return;
      if (control instanceof HTMLInputElement) {
        lastTap = undefined; // selecting loses nothing, and changes no control
      } else if (isSecondTap(control, event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: identity(control) };
      }
    },
    { capture: true },
  );
}
