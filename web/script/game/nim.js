// The theorem of the lesson on Nim. It follows tablebase/reason/nim.go.

/** @type {(heaps: number[]) => number} The bundles that have no partner, added up. */
const nimSum = (heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0);

/** @type {(heaps: number[]) => boolean} */
export const onlyOnes = (heaps) => heaps.every((heap) => heap <= 1);

/** @type {(heaps: number[], rule: string) => boolean} For the player to move. */
export const lostInNim = (heaps, rule) => nimSum(heaps) === (rule === "misere" && onlyOnes(heaps) ? 1 : 0);

/**
 * Splits heaps into bundles of 1, 2, 4 and so on, and pairs those off.
 * @param {number[]} heaps
 * @returns {{size: number, pairs: number[][], unpaired?: number}[]} The largest first. A bundle is named by the place
 * of its heap.
 */
export function bundlesOf(heaps) {
  return [8, 4, 2, 1]
    .filter((size) => heaps.some((heap) => heap >= size))
    .map((size) => {
      const holders = heaps.flatMap((heap, place) => (heap & size ? place : []));
      const unpaired = holders.length % 2 ? holders.pop() : undefined;
      return { size, unpaired, pairs: holders.flatMap((_, i) => (i % 2 ? [] : [holders.slice(i, i + 2)])) };
    });
}
