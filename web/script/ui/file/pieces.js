// Draws a match's pieces on the board that the server made for its start, and reads the selection from it.

import { isComputersTurn, positionOf } from "../../engine/game.js";
import { moveOf } from "../../engine/selection.js";
import { countsOf, hintedMove, positionWith, side, takenBy } from "../../engine/table.js";
import { inDigits } from "../../game/words.js";
import { placeOf, takenFromHeaps } from "../board.js";
import { all, mark } from "../dom.js";
import { words } from "../fromserver.js";

/** @import { Match } from "../../engine/match.js" */
/** @import { Position, Table } from "../../engine/table.js" */

/**
 * @typedef {{now: number[], gone: number[], hinted: number[], live: boolean}} Pieces Counts for each cell, and whether
 * a person is to move.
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
 * @param {HTMLElement} square Of the queen's board.
 * @param {number[]} heaps
 * @returns {number[]} What to take from each heap to bring her there.
 */
export function takenToReach(square, [across = 0, up = 0]) {
  const { board, row, col } = placeOf(square);
  return [across - col, up - (Number(board.getAttribute("data-rows")) - 1 - row)];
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
export function drawPieces(form, { setup, table, state: { game, begun, hint } }) {
  const now = positionOf(table, game);
  const pieces = {
    now: countsOf(table, now),
    gone: countsOf(table, takenBy(table, game.moves[game.at - 1] ?? setup.last)),
    hinted: countsOf(table, hint === "move" ? takenBy(table, hintedMove(table, now)) : 0),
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
function drawBoard(form, { now, gone, hinted, live }) {
  for (const square of squaresOf(form)) {
    const cell = cellOf(square);
    drawSquare(
      square,
      hinted[cell] ? "p m" : now[cell] ? "p" : gone[cell] ? "g" : "",
      live && now[cell] === 1,
      hinted[cell] === 1,
    );
  }
}

/**
 * @param {HTMLElement} heap
 * @param {number} cell
 * @param {Pieces} pieces
 */
function drawHeap(heap, cell, { now, gone, hinted, live }) {
  const [size = 0, taken = 0, chosen = 0] = [now[cell], gone[cell], hinted[cell]];
  const [none, ...pile] = all(heap, "input");
  heap.setAttribute("aria-label", words("board.heap", cell + 1, size));
  if (none instanceof HTMLInputElement && none.nextSibling) {
    none.checked = true;
    none.nextSibling.textContent = inDigits(size, words("language.digits"));
  }
  pile.forEach((piece, height) => {
    const look = height < size - chosen ? "p" : height < size ? "p m" : height < size + taken ? "g" : "";
    piece.setAttribute("value", String(size - height));
    piece.setAttribute("aria-label", words("board.take", size - height));
    drawSquare(piece, look, live && height < size, chosen > 0 && height === size - chosen);
  });
}

/**
 * @param {HTMLElement} form
 * @param {Table} table
 * @param {Pieces} pieces
 */
function drawQueen(form, table, { now, gone, hinted, live }) {
  form.querySelector("[data-queens]")?.setAttribute("aria-label", words("board.queen", ...now));
  for (const square of squaresOf(form)) {
    const take = takenToReach(square, now);
    const is = (/** @type {number[]} */ counts) => String(counts) === String(take);
    const look = is([0, 0]) ? "p" : is(gone.map((count) => -count)) ? "g" : is(hinted) ? "aim" : "";
    const isInReach = take.every((count) => count >= 0) && typeof moveOf(table, positionWith(table, take)) === "number";
    drawSquare(square, look, live && isInReach, false);
  }
}

/**
 * @param {HTMLElement} square
 * @param {string} look
 * @param {boolean} usable
 * @param {boolean} chosen
 */
function drawSquare(square, look, usable, chosen) {
  mark(square, "class", look);
  if (square instanceof HTMLInputElement) Object.assign(square, { disabled: !usable, checked: chosen });
  if (square instanceof HTMLAnchorElement) mark(square, "href", usable && location.hash);
  if (square.localName !== "i") mark(square, "aria-hidden", String(!usable));
}
