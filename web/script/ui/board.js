// The selection on a board: reading and making it, arrow keys, dragging with the mouse, and letting go.

import { cellAt, cellsOf, piecesOn } from "../game/board.js";
import { heapsIn, isBoard, withHeaps } from "../game/position.js";
import { spanOf } from "../game/selection.js";
import { sure } from "../game/sure.js";
import { all, around, attribute, on } from "./dom.js";
import { words } from "./fromserver.js";
import { refuse } from "./region.js";

/** @import { Cell } from "../game/board.js" */
/** @import { Field, Position } from "../game/position.js" */

export const selectedPieces = ".board > :checked, .pile > :checked, .pile > :checked ~ .p";

/** @type {(square: HTMLElement) => {row: number, col: number}} */
function rowAndColOf(square) {
  const board = around(square, ".board");
  const width = Number(attribute(board, "data-cols")) + 1; // with the coordinates
  const index = [...board.children].indexOf(square);
  return { row: Math.floor(index / width) - 1, col: (index % width) - 1 };
}

/** @type {(square: HTMLElement) => Position} When the queen stands on it. */
export function queenAt(square) {
  const { row, col } = rowAndColOf(square);
  return withHeaps([col, Number(attribute(around(square, ".board"), "data-rows")) - 1 - row]);
}

/**
 * @param {HTMLElement} form
 * @returns {Position}
 */
export function selectionIn(form) {
  if (form.querySelector(".heap"))
    return withHeaps(all(form, ".heap").map((heap) => Number(heap.querySelector(":checked")?.getAttribute("value"))));
  return piecesOn(all(form, ".board > :checked").map(cellOf));
}

/**
 * @param {HTMLElement} form
 * @param {Field} field
 * @param {Position} move
 */
export function select(form, field, move) {
  const counts = isBoard(field) ? [] : heapsIn(field, move);
  for (const input of form.querySelectorAll("input")) {
    if (input.matches(".board > *")) input.checked = cellsOf(move).includes(cellOf(input));
    else if (input.matches(".heap input:enabled"))
      input.checked = Number(input.value) === counts[Number(input.name.slice(-1)) - 1];
  }
  announceSelection(form);
}

/** @type {(square: HTMLElement) => Cell} */
export function cellOf(square) {
  const { row, col } = rowAndColOf(square);
  return cellAt(row, col);
}

/**
 * Selects the pieces between those that are selected, if that makes a run.
 * @param {Element} board
 */
function fillRun(board) {
  const span = spanOf(all(board, ":checked").map(cellOf));
  const run = [...board.querySelectorAll("input")].filter((piece) => !piece.disabled && span.includes(cellOf(piece)));
  if (run.length === span.length) for (const piece of run) piece.checked = true;
}

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The squares that can be used: pieces, the lookup board's buttons, and the queen's dots. */
const squareControls = ".board > input:enabled, .board > button, .board > a[href]";

/**
 * The browser fires no event when a script changes a selection.
 * @param {HTMLElement} input
 */
export function announceSelection(input) {
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @type {HTMLElement | undefined} Where the mouse went down. A finger only ever taps or scrolls. */
let anchor;
let dragged = false;

/** @type {(heap: Element) => void} Its first button takes none. */
const letGoOfHeap = (heap) => (sure(heap.querySelector("input")).checked = true);

/** @type {HTMLElement | undefined} The piece being tapped, if it was chosen. By the click, it always is. */
let tappedAgain;

/**
 * Move with nothing selected lets the computer begin. Just after a selection was dropped, it is more likely a slip.
 * @param {MouseEvent} event
 */
function guardFirstTurn(event) {
  const form =
    event.target instanceof Element && event.target.matches('[value="move"]') && event.target.closest("[data-dropped]");
  if (!(form instanceof HTMLElement) || event.defaultPrevented) return;
  form.removeAttribute("data-dropped");
  if (
    form.querySelector(selectedPieces) ||
    !form.closest("[data-swap]")?.querySelector('[data-act="begin:computer"]:not(:disabled)')
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  refuse(form, words("illegal.dropped"));
}

export function listenToBoards() {
  // An arrow leads to the nearest square that way, straight ahead if there is one.
  on("keydown", squareControls, (from, event) => {
    const arrow = arrows[event.key];
    if (!arrow || event.altKey) return;
    const [down, right] = arrow;
    event.preventDefault();
    const { row, col } = rowAndColOf(from);
    const ahead = all(around(from, ".board"), squareControls).flatMap((square) => {
      const to = rowAndColOf(square);
      const along = (to.row - row) * down + (to.col - col) * right;
      const aside = Math.abs((to.row - row) * right + (to.col - col) * down);
      return along > 0 ? [{ square, distance: along + 10 * aside }] : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.square.focus();
  });

  on("pointerdown", '.board[data-use="playing"] input', (square, event) => {
    if (event.pointerType === "mouse" && event.button === 0) anchor = square;
    dragged = false;
  });

  on("pointerover", ".board input", (square) => {
    if (!anchor || (anchor === square && !dragged) || anchor.parentElement !== square.parentElement) return;
    const span = spanOf([anchor, square].map(cellOf));
    if (span.length === 0) return;
    dragged = true;
    for (const piece of around(square, ".board").querySelectorAll("input"))
      piece.checked = !piece.disabled && span.includes(cellOf(piece));
    announceSelection(square);
  });

  addEventListener("pointerup", () => {
    anchor = undefined;
  });

  // A drag that ends where it began is a click too, which has just let go of that piece.
  on("click", ".board input", (square) => {
    if (dragged && square instanceof HTMLInputElement) square.checked = true;
    dragged = false;
    if (square.matches('[data-use="playing"] > :checked')) fillRun(around(square, ".board"));
  });

  on("change", ".table", (form) => form.toggleAttribute("data-dropped", !form.querySelector(selectedPieces)));
  addEventListener("click", guardFirstTurn, { capture: true });

  on("mousedown", ".pile input", (piece) => {
    tappedAgain = piece.matches(":checked") ? piece : undefined;
  });

  // A radio button cannot be unticked, but a tap on the lowest chosen piece should let go of them.
  // In Nim, a move takes from one heap, so a tap in another lets go of the first.
  on("click", ".pile input", (piece, event) => {
    const heap = around(piece, ".heap");
    const again = piece === tappedAgain && event.detail > 0; // an arrow key clicks too
    tappedAgain = undefined;
    for (const other of piece.closest("[data-one-heap]")?.children ?? []) {
      if (other !== heap) letGoOfHeap(other);
    }
    if (again) letGoOfHeap(heap);
    announceSelection(piece);
  });
}
