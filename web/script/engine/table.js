// Reads a table of values, which the server has looked up for the take-home file.

/**
 * @typedef {number} Position Its place in a table. A position has a count for each cell, which is a
 * square of the 4×4 board or a heap, and those are its digits. So to take pieces is to subtract, and a board is its
 * bits.
 */
/** @typedef {number} Move Its place among the moves of a table. */

/**
 * @typedef {object} Table Its strings have a character for each position.
 * @property {"tactix" | "nim" | "queen"} kind
 * @property {string} rule
 * @property {number[]} top The most that each cell can hold.
 * @property {Position[]} takes The pieces that each move takes.
 * @property {string} values The moves that are left, doubled, and one more for a win.
 * @property {Move[]} openings Expert's choices in the top position.
 * @property {number} sight The number of pieces from which on Learner is perfect.
 */

/** The side of the largest board that a table holds. */
export const side = 4;

/** @type {(field: import("../game/position.js").Field) => string} Of the table that holds a field's positions. */
export const tableName = ({ kind, rule, cols }) =>
  `${kind} ${kind === "tactix" ? "1111/1111/1111/1111" : Array(cols).fill(15)} ${rule}`;

const heapMasks = [0xf, 0xf0, 0xf00, 0xf000];

const zero = "?".charCodeAt(0);

/** @type {(table: Table, position: Position) => boolean} Whether the player to move wins. */
export const wins = (table, position) => (table.values.charCodeAt(position) - zero) % 2 === 1;

/** @type {(table: Table, position: Position) => number} */
export const movesLeft = (table, position) => (table.values.charCodeAt(position) - zero) >> 1;

/** @type {(table: Table, move: Move | undefined) => Position} */
export const takenBy = (table, move = -1) => table.takes[move] ?? 0;

/**
 * @param {Table} table
 * @param {Position} position
 * @returns {number[]} How many pieces each cell holds.
 */
export function countsOf(table, position) {
  const counts = [];
  for (const most of table.top) {
    counts.push(position % (most + 1));
    position = Math.floor(position / (most + 1));
  }
  return counts;
}

/** @type {(table: Table, counts: number[]) => Position} */
export const positionWith = (table, counts) =>
  table.top.reduceRight((higher, most, cell) => higher * (most + 1) + (counts[cell] ?? 0), 0);

/**
 * @param {Table} table
 * @param {Position} position
 * @returns {number}
 */
export function piecesIn(table, position) {
  if (table.kind !== "tactix") return countsOf(table, position).reduce((sum, count) => sum + count, 0);
  let pieces = 0;
  for (let rest = position; rest > 0; rest &= rest - 1) pieces++;
  return pieces;
}

/**
 * @type {Map<Position, Move[]>} Expert asks for the same boards' moves again and again, and they are the same in every
 * table.
 */
const movesOnBoard = new Map();

/**
 * @param {Table} table
 * @param {Position} position
 * @returns {readonly Move[]}
 */
export function legalMoves(table, position) {
  const { kind, takes } = table;
  if (kind !== "tactix") {
    return takes.flatMap((take, move) => (heapMasks.every((mask) => (take & mask) <= (position & mask)) ? move : []));
  }
  const known = movesOnBoard.get(position);
  if (known) return known;
  const legal = [];
  for (let move = 0, moves = takes.length; move < moves; move++) {
    if (((takes[move] ?? 0) | position) === position) legal.push(move);
  }
  movesOnBoard.set(position, legal);
  return legal;
}

/** @type {(table: Table, position: Position, length: number) => Move[]} Those after which that many moves are left. */
export function movesLeaving(table, position, length) {
  const { values, takes } = table;
  return legalMoves(table, position).filter(
    (move) => (values.charCodeAt(position - (takes[move] ?? 0)) - zero) >> 1 === length,
  );
}

/** @type {(table: Table, position: Position) => Move[]} */
export function winningMoves(table, position) {
  const { values, takes } = table;
  return legalMoves(table, position).filter(
    (move) => (values.charCodeAt(position - (takes[move] ?? 0)) - zero) % 2 === 0,
  );
}
