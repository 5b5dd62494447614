// Positions and moves of all three games, in the form that Go gives them.

import { cellsOf, colOf, leavings, rowOf } from "./board.js";
import { sure } from "./sure.js";

/** @import { Words } from "./words.js" */

/**
 * @typedef {number} Position A board's pieces, or heaps of four bits each with the first lowest.
 * A move is the position of the pieces that it takes, so to make it is to subtract.
 */
/** @typedef {{kind: string, rule: string, rows: number, cols: number}} Field What a game keeps. A heap is a column. */

/** @type {(field: Field) => boolean} */
export const isBoard = ({ kind }) => kind === "tactix";

/** @type {(field: Field) => boolean} Whether its two heaps are also a queen on a board. */
export const hasQueen = ({ kind, cols }) => kind === "queen" && cols === 2;

/** @type {(field: Field) => string} The message that says what a move on heaps is. */
export function moveRuleOf({ kind, cols }) {
  if (kind === "nim") return "illegal.heap";
  return cols === 2 ? "illegal.uneven" : "illegal.uneven-many";
}

/** @type {(heaps: number[]) => Position} */
export const withHeaps = (heaps) => heaps.reduce((position, heap, i) => position + (heap << (4 * i)), 0);

/** @type {(field: Field, position: Position) => number[]} */
export const heapsIn = ({ cols }, position) => Array.from({ length: cols }, (_, i) => (position >> (4 * i)) & 15);

/** @type {(field: Field, start: Position) => boolean} Whether each heap takes two columns. */
export const isWide = (field, start) => heapsIn(field, start).some((heap) => heap >= 8);

/** @type {(field: Field, start: Position) => boolean} Whether it shows a queen, on squares large enough to tap. */
export const hasDots = (field, start) => hasQueen(field) && !isWide(field, start);

/**
 * @param {Field} field
 * @param {Position} position
 * @returns {string} As Go prints it.
 */
export function printed(field, position) {
  if (!isBoard(field)) return heapsIn(field, position).join();
  const rows = Array.from({ length: field.rows }, () => Array(field.cols).fill(0));
  for (const cell of cellsOf(position)) sure(rows[rowOf(cell)])[colOf(cell)] = 1;
  return rows.map((row) => row.join("")).join("/");
}

/** @type {(place: {field: Field, now: Position}) => string} The query that names a position and its game. */
export const queryAt = ({ field, now }) => `pos=${printed(field, now)}&game=${field.kind}&rule=${field.rule}`;

/** @type {(field: Field, position: Position) => number} */
export const piecesIn = (field, position) =>
  isBoard(field) ? cellsOf(position).length : heapsIn(field, position).reduce((sum, heap) => sum + heap, 0);

/** For each count of heaps, the queen's moves that take one piece from each heap that they touch. */
const queenSteps = [
  [],
  [],
  [0x1, 0x11, 0x10],
  [0x1, 0x11, 0x101, 0x10, 0x110, 0x100],
  [0x1, 0x111, 0x1011, 0x1101, 0x10, 0x1110, 0x100, 0x1000],
];

/** @type {(field: Field, position: Position) => Position[]} What each move leaves, in Go's order. */
export function leavingsOf(field, position) {
  if (isBoard(field)) return leavings(position);
  const heaps = heapsIn(field, position);
  const steps = field.kind === "queen" ? sure(queenSteps[field.cols]) : heaps.map((_, i) => 16 ** i);
  return steps.flatMap((step) => {
    const most = Math.min(...heaps.filter((_, i) => step & (16 ** i)));
    return Array.from({ length: most }, (_, n) => position - (n + 1) * step);
  });
}

/** @type {(cell: number) => string} */
export const columnName = (cell) => "abcdef".charAt(colOf(cell));

/**
 * @param {Field} field
 * @param {Position} move
 * @returns {string} As an address has it.
 */
export function notationOf(field, move) {
  if (!isBoard(field)) return printed(field, move);
  const squares = cellsOf(move).map((cell) => `${columnName(cell)}${rowOf(cell) + 1}`);
  return [...new Set([squares[0], squares.pop()])].join("-");
}

/** @type {(words: Words, heap: number) => string} Heaps are not named by number: under them stand their sizes. */
export const nthHeap = (words, heap) => words(`nth.${["first", "second", "third", "fourth"][heap]}`);

/**
 * @param {Words} words
 * @param {Field} field
 * @param {Position} move
 * @returns {string} As markup, and as part.Taken says it.
 */
export function moveInWords(words, field, move) {
  if (isBoard(field)) return `<code>${notationOf(field, move)}</code>`;
  const counts = heapsIn(field, move);
  const most = Math.max(...counts);
  if (piecesIn(field, move) > most) {
    return hasQueen(field) ? words("took.both", most) : words("took.most", most, nthHeap(words, counts.indexOf(0)));
  }
  if (hasQueen(field)) return words(counts[0] ? "took.across" : "took.down", most);
  return words("took.heap", most, nthHeap(words, counts.indexOf(most)));
}
