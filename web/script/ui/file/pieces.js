// Draws a match's pieces on the board that the server made for its start, and reads the selection from it.

import { isComputersTurn, positionOf } from "../../engine/game.js";
import { moveOf } from "../../engine/selection.js";
import { countsOf, positionWith, side, takenBy } from "../../engine/table.js";
import { placeOf, takenFromHeaps, takenToReach } from "../board.js";
import { all, mark } from "../dom.js";
import { numeral, words } from "../fromserver.js";

/** @import { Match } from "../../engine/match.js" */
/** @import { Position, Table } from "../../engine/table.js" */

/**
 * @typedef {{now: number[], gone: number[], live: boolean}} Pieces Counts for each cell, and whether a person is to
 * move.
 */

/** @type {(form: HTMLElement) => HTMLElement[]} */
const squaresOf = (form) => all(form, ".board > :not(b):not(div)");

/**
 * @param {HTMLElement} square
 * @returns {number} Its cell in the table.
 */
function cellOf(square) {
  const { row, col } = placeOf(square);
  return side * row + col;
}

/**
 * @param {HTMLElement} form
 * @param {Table} table
 * @returns {Position}
 */
export function selectionOf(form, table) {
  if (table.kind !== "tactix") return positionWith(table, takenFromHeaps(form));
  const cells = all(form, ".board > :checked").map(cellOf);
  return positionWith(
    table,
    table.top.map((_, cell) => Number(cells.includes(cell))),
  );
}

/**
 * @param {HTMLElement} form
 * @param {Match} match
 */
export function drawPieces(form, { setup, table, state: { game, begun } }) {
  const now = positionOf(table, game);
  const pieces = {
    now: countsOf(table, now),
    gone: countsOf(table, takenBy(table, game.moves[game.at - 1] ?? setup.last)),
    live: begun && !isComputersTurn(table, game),
  };
  all(form, ".heap").forEach((heap, cell) => drawHeap(heap, cell, pieces));
  if (table.kind === "tactix") drawBoard(form, pieces);
  else drawQueen(form, table, pieces);
}

/**
 * @param {HTMLElement} form
 * @param {Pieces} pieces
 */
function drawBoard(form, { now, gone, live }) {
  for (const square of squaresOf(form)) {
    const cell = cellOf(square);
    drawSquare(square, now[cell] ? "p" : gone[cell] ? "g" : "", live && now[cell] === 1);
  }
}

/**
 * @param {HTMLElement} heap
 * @param {number} cell
 * @param {Pieces} pieces
 */
function drawHeap(heap, cell, { now, gone, live }) {
  const [size = 0, taken = 0] = [now[cell], gone[cell]];
  const [none, ...pile] = all(heap, "input");
  heap.setAttribute("aria-label", words("board.heap", cell + 1, size));
  if (none instanceof HTMLInputElement && none.nextSibling) {
    none.checked = true;
    none.nextSibling.textContent = numeral(size);
  }
  pile.forEach((piece, height) => {
    const look = height < size ? "p" : height < size + taken ? "g" : "";
    piece.setAttribute("value", String(size - height));
    piece.setAttribute("aria-label", words("board.take", size - height));
    drawSquare(piece, look, live && height < size);
  });
}

/**
 * @param {HTMLElement} form
 * @param {Table} table
 * @param {Pieces} pieces
 */
function drawQueen(form, table, { now, gone, live }) {
  form.querySelector("[data-queens]")?.setAttribute("aria-label", words("board.queen", ...now));
  for (const square of squaresOf(form)) {
    const take = takenToReach(square, now);
    const is = (/** @type {number[]} */ counts) => String(counts) === String(take);
    const look = is([0, 0]) ? "p" : is(gone.map((count) => -count)) ? "g" : "";
    const isInReach = take.every((count) => count >= 0) && typeof moveOf(table, positionWith(table, take)) === "number";
    drawSquare(square, look, live && isInReach);
  }
}

/**
 * @param {HTMLElement} square
 * @param {string} look
 * @param {boolean} usable
 */
function drawSquare(square, look, usable) {
  mark(square, "class", look);
  if (square instanceof HTMLInputElement) Object.assign(square, { disabled: !usable, checked: false });
  if (square instanceof HTMLAnchorElement) mark(square, "href", usable && location.hash);
  if (square.localName !== "i") mark(square, "aria-hidden", String(!usable));
}
