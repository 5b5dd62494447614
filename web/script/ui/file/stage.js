// Draws a position that the server has not drawn, in the markup of templates/board.templ.

import { cellAt, cellsOf } from "../../game/board.js";
import { columnName, hasDots, hasQueen, heapsIn, isBoard, isWide, notationOf } from "../../game/position.js";
import { numeral, words } from "../fromserver.js";

/** @import { Place } from "../../engine/address.js" */

/** @type {(count: number, draw: (i: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

const coordinate = (/** @type {string | number} */ name) => `<b aria-hidden="true" translate="no">${name}</b>`;

/**
 * @param {string} attributes
 * @param {(string | number)[]} rows Their names.
 * @param {(string | number)[]} cols
 * @param {(row: number, col: number) => string} square
 * @returns {string}
 */
function grid(attributes, rows, cols, square) {
  const lines = rows.map((name, row) => coordinate(name) + times(cols.length, (col) => square(row, col)));
  const size = `data-rows="${rows.length}" data-cols="${cols.length}"`;
  const inside = ["", ...cols].map(coordinate).join("") + lines.join("");
  return `<div class="board" dir="ltr" ${size} ${attributes}>${inside}</div>`;
}

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(place: Place, isPlayed: boolean) => string} */
function board({ field, now }, isPlayed) {
  const square = (/** @type {number} */ row, /** @type {number} */ col) => {
    const [has, name] = [cellsOf(now).includes(cellAt(row, col)), notationOf(field, 2 ** cellAt(row, col))];
    const named = `class="${has ? "p" : ""}" value="${name}" aria-label="${name}"`;
    if (!isPlayed) return `<button type="button" name="toggle" ${named} aria-pressed="${has}"></button>`;
    return has ? `<input type="checkbox" name="square" ${named}>` : "<i></i>";
  };
  const label = words("board.label", field.rows, field.cols);
  const attributes = `data-use="${isPlayed ? "playing" : "editing"}" role="group" aria-label="${label}"`;
  const rows = upTo(field.rows).map((row) => row + 1);
  return grid(attributes, rows, upTo(field.cols).map(columnName), square);
}

/** @type {(place: Place, isPlayed: boolean) => string} */
function queen({ field, now }, isTapped) {
  const [[across = 0, up = 0], side] = [heapsIn(field, now), isWide(field, now) ? 16 : 8];
  const square = (/** @type {number} */ row, /** @type {number} */ x) => {
    const y = side - 1 - row;
    const look = `class="${x === across && y === up ? "p" : ""}"`;
    return isTapped ? `<a ${look} aria-label="${words("board.square", x, y)}"></a>` : `<i ${look}></i>`;
  };
  const use = isTapped ? 'data-use="playing" role="group"' : 'data-use="picture" role="img"';
  return grid(
    `${use} data-queens aria-label="${words("board.queen", across, up)}"`,
    upTo(side).reverse(),
    upTo(side),
    square,
  );
}

/** @type {(place: Place, isPlayed: boolean) => string} In play, pieces.js gives them their labels. */
function heaps({ field, now }, isPlayed) {
  const [sizes, wide] = [heapsIn(field, now), isWide(field, now)];
  const drawn = sizes.map((size, i) => {
    const radio = `<input type="radio" name="take${i + 1}"`;
    const none = `${radio} value="0" aria-label="${words("board.none")}">`;
    const count = isPlayed
      ? `<label class="count" translate="no">${none}${numeral(size)}</label>`
      : `<b class="count">${numeral(size)}</b>`;
    const pile = `<div class="pile">${times(size, () => (isPlayed ? `${radio}>` : '<i class="p"></i>'))}</div>`;
    return `<div class="heap" ${isPlayed ? 'role="radiogroup"' : ""}>${count}${pile}</div>`;
  });
  const label = words("board.heaps", sizes.map(numeral).join(`${words("site.comma")} `));
  const columns = wide ? 2 : 1;
  const attributes = [
    isPlayed ? 'data-use="playing"' : `data-use="picture" role="img" aria-label="${label}"`,
    `data-rows="${Math.ceil(Math.max(1, ...sizes) / columns)}" data-cols="${columns * sizes.length}"`,
    wide ? "data-wide" : "",
    field.kind === "nim" ? "data-one-heap" : "",
  ];
  return `<div class="heaps" dir="ltr" ${attributes.join(" ")}>${drawn.join("")}</div>`;
}

/** @type {(place: Place, isPlayed: boolean) => string} If it is not played, it is the lookup's editor. */
export function stageOf(place, isPlayed) {
  if (isBoard(place.field)) return board(place, isPlayed);
  if (!hasQueen(place.field)) return heaps(place, isPlayed);
  const isTapped = isPlayed && hasDots(place.field, place.now);
  const both = queen(place, isTapped) + heaps(place, isPlayed);
  return `<div class="${isPlayed ? "queen" : "beside"}" dir="ltr">${both}</div>`;
}
