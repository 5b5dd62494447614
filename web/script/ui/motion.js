// Sets the pieces of a game moving. The style sheet does the rest, so nothing waits for it.

import { motionOf } from "../game/motion.js";
import { sure } from "../game/sure.js";
import { selectedPieces } from "./board.js";
import { all, mark } from "./dom.js";

/** @import { Look } from "../game/motion.js" */

/** @type {(within: Element) => HTMLElement[]} */
const squaresIn = (within) => all(within, '[data-use="playing"].board > :not(b):not(div), .table .pile > *');

/**
 * @param {Element} within A game's form, or its region.
 * @returns {Look[]} A piece that is pending has left already.
 */
export function looksIn(within) {
  return squaresIn(within).map((square) => {
    if (!square.matches(".p:not([data-pending])")) return square.matches(".g") ? "gone" : "";
    return square.matches(selectedPieces) ? "chosen" : "piece";
  });
}

/**
 * @param {Element} within
 * @param {Look[]} before
 */
export function animate(within, before) {
  const squares = squaresIn(within);
  const after = looksIn(within);
  const motions = after.map((look, i) => before.length === after.length && motionOf(sure(before[i]), look));
  squares.forEach((square, i) => mark(square, "data-motion", motions[i] || false));
  squares[0]?.closest(".table")?.toggleAttribute("data-replied", motions.includes("replies"));
}
