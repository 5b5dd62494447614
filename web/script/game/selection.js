// Whether a selection on a board is a run.

/** @typedef {{row: number, col: number}} Square Counted from 0 at the top left. */

/**
 * @param {Square[]} squares In the order of reading.
 * @returns {Square[]} All from the first to the last, if they lie in one row or column.
 */
export function spanOf(squares) {
  const [first, last] = [squares[0], squares[squares.length - 1]];
  if (!first || !last || flawInRun(squares) === "illegal.line") return [];
  const [down, right] = [last.row - first.row, last.col - first.col];
  const along = (/** @type {number} */ i) => ({ row: first.row + (down && i), col: first.col + (right && i) });
  return Array.from({ length: down + right + 1 }, (_, i) => along(i));
}

/**
 * @param {Square[]} squares In the order of reading.
 * @returns {string | undefined} The message that says why they are no run, unless they are one.
 */
export function flawInRun(squares) {
  const [first, last] = [squares[0], squares[squares.length - 1]];
  if (!first || !last) return "illegal.nothing";
  if (!squares.every(({ row }) => row === first.row) && !squares.every(({ col }) => col === first.col))
    return "illegal.line";
  return last.row - first.row + last.col - first.col >= squares.length ? "illegal.gap" : undefined;
}
