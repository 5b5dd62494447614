// Shows a position that the server has not drawn, on a copy of the full board or heaps that it has.

import { heapsIn, isBoard, isWide } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { queenAt } from "../board.js";
import { all, fill, mark, one } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { looksOf } from "../marks.js";
import { copyOfMould } from "./packs.js";

/** @import { Place } from "../../engine/address.js" */
/** @import { Position } from "../../game/position.js" */

/** @type {(stage: ParentNode, place: Place) => void} */
function fillHeaps(stage, { field, now }) {
  const sizes = heapsIn(field, now);
  const heaps = one(stage, ".heaps");
  mark(heaps, "data-rows", String(Math.ceil(Math.max(1, ...sizes) / (isWide(field, now) ? 2 : 1))));
  all(heaps, ".heap").forEach((heap, i) => {
    const size = sure(sizes[i]);
    for (const piece of all(heap, ".pile > *").slice(size)) piece.remove();
    fill(heap, "b.count", numeral(size));
  });
  if (heaps.matches('[role="img"]'))
    mark(heaps, "aria-label", words("board.heaps", sizes.map(numeral).join(`${words("site.comma")} `)));
  for (const board of all(stage, "[data-queens]")) mark(board, "aria-label", words("board.queen", ...sizes));
  for (const square of all(stage, "[data-queens] > :not(b)")) square.className = queenAt(square) === now ? "p" : "";
}

/**
 * @param {Place} place
 * @param {"playing" | "editing" | "picture" | "thumbnail"} use In play, pieces.js says what can be tapped.
 * @param {Position} take Pieces to point at.
 * @param {"p m" | "g"} look Theirs: to be taken, or gone.
 * @returns {HTMLElement}
 */
export function stageOf(place, use, take = 0, look = "p m") {
  const { field, now } = place;
  const width = !isBoard(field) && isWide(field, now) ? "wide" : "narrow";
  const copy = copyOfMould(`stage:${field.kind}?${field.rows}x${field.cols} ${width} ${use}`);
  const stage = one(copy, "div");
  if (!isBoard(field)) fillHeaps(copy, place);
  for (const { square, p, m } of looksOf(stage, field, now, { take })) {
    square.className = m ? look : p ? "p" : "";
    if (square.matches("button")) mark(square, "aria-pressed", String(p));
  }
  return stage;
}
