// A finger often taps twice. The second tap is dropped, whatever has come to lie
// under it, unless it is on the same control and that is one to be repeated.

import { identity } from "./dom.js";

/** These only change a selection or a position, so no other control comes to lie under them. */
const pieces = "input, .board button";

const soon = 550; // milliseconds
const near = 30; // pixels

/** @type {{time: number, x: number, y: number, control: string, wasPiece: boolean} | undefined} */
let lastTap;

/**
 * @param {Element} control
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isSecondTap(control, event) {
  if (!lastTap || event.timeStamp - lastTap.time > soon) return false;
  const isSame = identity(control) === lastTap.control;
  const isPiece = control.matches(pieces);
  if (isSame && control.matches("[data-repeats]")) return false;
  const byKey = event.clientX === 0 && event.clientY === 0;
  if (byKey) return isSame && !isPiece;
  if (isPiece && lastTap.wasPiece) return isSame; // the next piece of a run may lie close by
  return !lastTap.wasPiece && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < near;
}

export function dropSecondTaps() {
  addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element && event.target.closest("a, button, summary, input");
      if (!control || !event.isTrusted) return;
      if (isSecondTap(control, event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        lastTap = {
          time: event.timeStamp,
          x: event.clientX,
          y: event.clientY,
          control: identity(control),
          wasPiece: control.matches(pieces),
        };
      }
    },
    { capture: true },
  );
}
