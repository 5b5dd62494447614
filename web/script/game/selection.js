// Whether a selection on a board is a run.

/** @typedef {{row: number, col: number}} Square Counted from 0 at the top left. */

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
