// Draws a match's pieces on the board that the server made for its start.

import { isComputersTurn, positionOf } from "../../engine/game.js";
import { heapsIn, isBoard, leavingsOf } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { queenAt } from "../board.js";
import { all, mark, one } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { looksOf, stages } from "../marks.js";

/** @import { Match } from "../../engine/match.js" */

/** @type {(form: HTMLElement, match: Match) => void} */
export function drawPieces(form, { setup, table: { field }, state: { game, begun } }) {
  const now = positionOf(game);
  const gone = game.at > 0 ? sure(game.moves[game.at - 1]) : setup.last;
  const isLive = begun && !isComputersTurn(game);
  for (const { square, p, g } of looksOf(one(form, stages), field, now, { gone }))
    drawSquare(square, p ? "p" : g ? "g" : "", isLive && p);
  if (isBoard(field)) return;
  const sizes = heapsIn(field, now);
  all(form, ".heap").forEach((heap, i) => nameHeap(heap, i, sure(sizes[i])));
  form.querySelector("[data-queens]")?.setAttribute("aria-label", words("board.queen", ...sizes));
  const inReach = leavingsOf(field, now);
  for (const square of all(form, ".board > :not(b):not(div)")) {
    const there = queenAt(square);
    drawSquare(square, there === now ? "p" : there === now + gone ? "g" : "", isLive && inReach.includes(there));
  }
}

/** @type {(heap: HTMLElement, index: number, size: number) => void} */
function nameHeap(heap, index, size) {
  const none = heap.querySelector("input");
  heap.setAttribute("aria-label", words("board.heap", index + 1, size));
  if (!none?.nextSibling) return; // it is only a picture
  none.checked = true;
  none.nextSibling.textContent = numeral(size);
  all(heap, ".pile input").forEach((piece, height) => {
    piece.setAttribute("value", String(size - height));
    piece.setAttribute("aria-label", words("board.take", size - height));
  });
}

/** @type {(square: HTMLElement, look: string, usable: boolean) => void} */
function drawSquare(square, look, usable) {
  mark(square, "class", look);
  if (square instanceof HTMLInputElement) Object.assign(square, { disabled: !usable, checked: false });
  if (square instanceof HTMLAnchorElement) mark(square, "href", usable && location.hash);
  if (square.localName !== "i") mark(square, "aria-hidden", String(!usable));
}
