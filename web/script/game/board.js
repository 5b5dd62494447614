// Boards of any size, as the coach sees them: runs, groups and the half turn.

/** @typedef {number} Cell A square, as 8 times its row and its column. */
/**
 * @typedef {number} Pieces A bit for each cell, as in Go. There are too many for bit operators, so they are added and
 * subtracted.
 */

/** @type {(cell: Cell) => number} */
export const rowOf = (cell) => cell >> 3;

/** @type {(cell: Cell) => number} */
export const colOf = (cell) => cell & 7;

/** @type {(row: number, col: number) => Cell} */
export const cellAt = (row, col) => 8 * row + col;

/** @type {(cells: Cell[]) => Pieces} */
export const piecesOn = (cells) => cells.reduce((pieces, cell) => pieces + 2 ** cell, 0);

/**
 * @param {Pieces} pieces
 * @returns {Cell[]} In the order of reading.
 */
export function cellsOf(pieces) {
  const cells = [];
  for (let first = 0; pieces > 0; first += 24, pieces = Math.floor(pieces / 2 ** 24)) {
    for (let rest = pieces % 2 ** 24; rest > 0; rest &= rest - 1) cells.push(first + 31 - Math.clz32(rest & -rest));
  }
  return cells;
}

/**
 * @param {Pieces} pieces
 * @returns {Pieces[]} What each move leaves.
 */
export function leavings(pieces) {
  const cells = cellsOf(pieces);
  const left = [];
  for (const first of cells) {
    const alone = pieces - 2 ** first;
    left.push(alone);
    for (const step of [cellAt(0, 1), cellAt(1, 0)]) {
      for (let rest = alone, cell = first + step; cells.includes(cell); cell += step) left.push((rest -= 2 ** cell));
    }
  }
  return left;
}

const neighbours = [1, 8, -1, -8];

/**
 * @param {Pieces} pieces
 * @returns {Cell[][]} Each begins with its first cell in the order of reading.
 */
export function groupsOf(pieces) {
  const unseen = new Set(cellsOf(pieces));
  const groups = [];
  for (const first of unseen) {
    const group = [first];
    unseen.delete(first);
    for (const cell of group)
      group.push(...neighbours.map((step) => cell + step).filter((next) => unseen.delete(next)));
    groups.push(group);
  }
  return groups;
}

/**
 * @param {Cell[]} cells
 * @returns {{top: number, left: number, rows: number, cols: number}} The rectangle around them.
 */
export function boundsOf(cells) {
  const top = Math.min(...cells.map(rowOf));
  const left = Math.min(...cells.map(colOf));
  return { top, left, rows: Math.max(...cells.map(rowOf)) - top + 1, cols: Math.max(...cells.map(colOf)) - left + 1 };
}

/**
 * @param {{rows: number, cols: number}} size
 * @param {Pieces} pieces
 * @returns {Pieces} Their twins, half a turn about the centre of the board.
 */
export function twinsOf({ rows, cols }, pieces) {
  const last = cellAt(rows - 1, cols - 1);
  return piecesOn(cellsOf(pieces).map((cell) => last - cell));
}

/** @type {(among: Pieces, cell: Cell) => Cell} Its twin, half a turn about the middle of some pieces. */
export function twinOf(among, cell) {
  const cells = cellsOf(among);
  return Math.min(...cells) + Math.max(...cells) - cell;
}
