// Reads a table of values, which the server has looked up for the take-home file.

/**
 * @typedef {number} Position Its place in a table. A position has a count for each cell, which is a
 * square of the 4×4 board or a heap, and those are its digits. So to take pieces is to subtract.
 */
/** @typedef {number} Move Its place among the moves of a table. */
/**
 * @typedef {object} Table Its strings have a character for each position.
 * @property {"tactix" | "nim" | "queen"} kind
 * @property {number[]} top The most that each cell can hold.
 * @property {{take: Position, words: string}[]} moves
 * @property {string} values The moves that are left, doubled, and one more for a win.
 * @property {string} hints A move.
 * @property {string} ideas The place of a sentence in `words`.
 * @property {string[]} words
 * @property {number} sight The number of pieces from which on Learner is perfect.
 */

/** The side of the largest board that a table holds. */
export const side = 4;

const zero = "?".charCodeAt(0);

/** @type {(table: Table, position: Position) => boolean} Whether the player to move wins. */
export const wins = (table, position) => (table.values.charCodeAt(position) - zero) % 2 === 1;

/** @type {(table: Table, position: Position) => number} */
export const movesLeft = (table, position) => (table.values.charCodeAt(position) - zero) >> 1;

/** @type {(table: Table, position: Position) => Move} The winning move that is easiest to justify, or else the most stubborn. */
export const hintedMove = (table, position) => table.hints.charCodeAt(position) - zero;

/** @type {(table: Table, position: Position) => string} What that move leaves, as markup. A loss has none. */
export const ideaOf = (table, position) => table.words[table.ideas.charCodeAt(position) - zero] ?? "";

/** @type {(table: Table, move: Move | undefined) => Position} The pieces that a move takes. */
export const takenBy = (table, move = -1) => table.moves[move]?.take ?? 0;

/** @type {(table: Table, move: Move | undefined) => string} The move in words, as markup. */
export const nameOf = (table, move = -1) => table.moves[move]?.words ?? "";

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
export const positionWith = (table, counts) => table.top.reduceRight((higher, most, cell) => higher * (most + 1) + (counts[cell] ?? 0), 0);

/** @type {(table: Table, position: Position) => number} */
export const piecesIn = (table, position) => countsOf(table, position).reduce((sum, count) => sum + count, 0);

/**
 * @param {Table} table
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(table, position) {
  const heaps = table.kind === "tactix" ? undefined : countsOf(table, position);
  const legal = [];
  let move = 0;
  for (const { take } of table.moves) {
    // A board's digits are bits.
    if (heaps ? countsOf(table, take).every((count, cell) => count <= (heaps[cell] ?? 0)) : (position & take) === take) legal.push(move);
    move++;
  }
  return legal;
}
