// A small board in the markup that templates/board.templ gives one.

/**
 * @param {string} kind
 * @param {string} position As Go prints it.
 * @param {string} marked The same, for the pieces to point at.
 * @param {"p m" | "g"} look Theirs: to be taken, or gone.
 * @returns {string}
 */
export function thumbnail(kind, position, marked, look) {
  const piece = (/** @type {boolean} */ there, /** @type {boolean} */ isMarked) =>
    `<i class="${isMarked ? look : there ? "p" : ""}"></i>`;
  if (kind === "tactix") {
    const squares = [...position].map((mark, i) => (mark === "/" ? "" : piece(mark === "1", marked[i] === "1")));
    return frame("board", position.split("/").length, position.split("/")[0]?.length ?? 0, squares);
  }
  const [heaps, taken] = [position.split(",").map(Number), marked.split(",").map(Number)];
  const piles = heaps.map((size, i) =>
    Array.from({ length: size }, (_, height) => piece(true, height >= size - (taken[i] ?? 0))).join(""),
  );
  const columns = Math.max(...heaps) >= 8 ? 2 : 1;
  return frame(
    "heaps",
    Math.ceil(Math.max(...heaps) / columns),
    columns * heaps.length,
    piles.map((pile) => `<div class="heap"><div class="pile">${pile}</div></div>`),
    columns > 1 ? "data-wide" : "",
  );
}

/** @type {(name: string, rows: number, cols: number, inside: string[], flag?: string) => string} */
const frame = (name, rows, cols, inside, flag = "") =>
  `<div class="${name}" dir="ltr" data-use="thumbnail" data-rows="${rows}" data-cols="${cols}" ${flag}>` +
  `${inside.join("")}</div>`;
