// The coach's small board, in the markup that templates/board.templ gives one. The site has no mould to copy.

/**
 * @param {string} position Of a board, as Go prints it.
 * @param {string} gone The same, for the pieces that were just taken.
 * @returns {string}
 */
export function thumbnail(position, gone) {
  const rows = position.split("/");
  const lookAt = (/** @type {number} */ i) => (gone[i] === "1" ? "g" : position[i] === "1" ? "p" : "");
  const squares = [...position].map((sign, i) => (sign === "/" ? "" : `<i class="${lookAt(i)}"></i>`));
  const size = `data-rows="${rows.length}" data-cols="${rows.join("").length / rows.length}"`;
  return `<div class="board" dir="ltr" data-use="thumbnail" ${size}>${squares.join("")}</div>`;
}
