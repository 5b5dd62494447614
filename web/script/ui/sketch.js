// The coach's drawings, as SVG. A square is one unit wide, and its middle has whole coordinates.

import { boundsOf, cellAt, cellsOf, colOf, rowOf } from "../game/board.js";
import { sure } from "../game/sure.js";
import { numeral } from "./fromserver.js";

/** @import { Cell } from "../game/board.js" */
/** @import { Field, Position } from "../game/position.js" */
/** @import { Drawing, Figure, Thing } from "../game/situation.js" */

/** @type {(cell: Cell) => string} */
const at = (cell) => `${colOf(cell)} ${rowOf(cell)}`;

/** @type {(name: string, field: Field, inside: string) => string} */
const layer = (name, { rows, cols }, inside) =>
  `<svg class="sketch ${name}" viewBox="-.5 -.5 ${cols} ${rows}" aria-hidden="true">${inside}</svg>`;

/** @type {(cols: number, rows: number, inside: string) => string} A unit is as large as a letter. */
const picture = (cols, rows, inside) =>
  `<svg class="sketch" width="${cols + 0.2}em" viewBox="-.6 -.6 ${cols + 0.2} ${rows + 0.2}">${inside}</svg>`;

/** @type {(across: number, down: number, name?: string) => string} */
const piece = (across, down, name = "") => `<circle class="${name}" cx="${across}" cy="${down}" r=".38"/>`;

/** @type {(across: number, down: number, words: string) => string} */
const text = (across, down, words) => `<text x="${across}" y="${down}">${words}</text>`;

/** @type {(count: number, draw: (i: number) => string) => string} */
const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/**
 * An outline is a thick line through the middles of the squares, with a thinner one on top, as templates/outline.go
 * draws it.
 * @param {string} name
 * @param {Cell[]} cells
 * @returns {string}
 */
function outline(name, cells) {
  const lines = cells.map((cell) => {
    const [right, down, across] = [cellAt(0, 1), cellAt(1, 0), cellAt(1, 1)].map((step) => cells.includes(cell + step));
    const from = `M${at(cell)}`;
    return right && down && across ? `${from}h1v1h-1z` : `${from}h${right ? 1 : 0}${down ? `${from}v1` : ""}`;
  });
  return `<g class="${name}"><path d="${lines.join("")}"/><path d="${lines.join("")}"/></g>`;
}

/** @type {(cells: Cell[]) => string} A cross at their middle. */
function centreOf(cells) {
  const { top, left, rows, cols } = boundsOf(cells);
  return `<path class="centre" d="M${left + (cols - 1) / 2} ${top + (rows - 1) / 2}m-.16 0h.32m-.16-.16v.32"/>`;
}

/** @type {(cells: Cell[]) => boolean} An outline round one piece would look like the ring. */
const isGroup = (cells) => cells.length > 1;

/**
 * @param {Field} field
 * @param {Drawing} drawing
 * @returns {string} One layer to lie under the pieces of a board, and one over them.
 */
export function layersOf(field, { outlines = [], where = 0, crossed = 0, links = [], turned = [] }) {
  const under = outline("groups", outlines.filter(isGroup).flat()) + outline("where", cellsOf(where));
  const lines = `<path class="link" d="${links.map((ends) => `M${ends.map(at).join("L")}`).join("")}"/>`;
  const crosses = cellsOf(crossed).map(
    (cell) => `<path class="centre cross" d="M${at(cell)}m-.2-.2l.4.4m0-.4l-.4.4"/>`,
  );
  return layer("under", field, under) + layer("over", field, lines + crosses.join("") + turned.map(centreOf).join(""));
}

/** @type {(field: Field, moves: {move: Position, isOwn: boolean}[]) => string} Each move comes back in its turn. */
export function replayOf(field, moves) {
  const bars = moves.map(({ move, isOwn }) => outline(isOwn ? "bar own" : "bar", cellsOf(move)));
  return layer("over replay", field, bars.join(""));
}

/**
 * The pieces alone, lying as they do on the board, and after an arrow the heaps that they play like.
 * @param {Cell[]} cells
 * @param {number[]} heaps
 * @param {Cell[]} gone
 * @returns {string}
 */
function shapeFigure(cells, heaps, gone = []) {
  const { top, left, rows, cols } = boundsOf([...cells, ...gone]);
  const pieces = [...cells, ...gone].map((cell) => piece(colOf(cell), rowOf(cell), gone.includes(cell) ? "gone" : ""));
  const shape = `<g transform="translate(${-left} ${-top})">${outline("groups", cells)}${pieces.join("")}</g>`;
  const tallest = 4;
  const height = Math.max(rows, Math.min(tallest, Math.max(0, ...heaps)));
  let x = heaps.length > 0 ? cols + 1 : cols;
  const piles = heaps.map((heap) => {
    const pile = times(heap, (i) => piece(x + Math.floor(i / tallest), height - 1 - (i % tallest)));
    const base = `<path class="rule" d="M${x - 0.45} ${height - 0.5}h.9"/>`;
    x += Math.max(1, Math.ceil(heap / tallest));
    return pile + base;
  });
  const arrow = heaps.length > 0 ? text(cols, (height - 1) / 2, "→") : "";
  return picture(x, height, `${shape}${arrow}<g class="piles">${piles.join("")}</g>`);
}

/** @type {(heap: number) => number} Of its row of bundles. */
const y = (heap) => 1.4 * heap;

/**
 * Each heap is a row of bundles. Partners are joined, and a bundle that has none is dashed.
 * @param {number[]} heaps
 * @returns {string}
 */
function bundlesFigure(heaps) {
  const sizes = [16, 8, 4, 2, 1].filter((size) => heaps.some((heap) => heap & size));
  let x = 1.5;
  const columns = sizes.map((size) => {
    const holders = heaps.flatMap((heap, i) => (heap & size ? i : []));
    const bundles = holders.map((heap, i) => {
      const partner = holders[i ^ 1];
      const line = i % 2 ? "" : `<path class="pair" d="M${x + (size - 1) / 2} ${y(heap)}V${y(partner ?? heap)}"/>`;
      const box = `<rect x="${x - 0.55}" y="${y(heap) - 0.5}" width="${size + 0.1}" height="1" rx=".3"/>`;
      const name = partner === undefined ? "bundle unpaired" : "bundle";
      return `${line}<g class="${name}">${box}${times(size, (n) => piece(x + n, y(heap)))}</g>`;
    });
    x += size + 0.5;
    return bundles.join("");
  });
  const names = heaps.map((heap, i) => text(0, y(i), numeral(heap)));
  return picture(x - 0.5, y(heaps.length - 1) + 1, names.join("") + columns.join(""));
}

/** @type {(thing: Thing) => string} A picture, drawn as what it is named after. */
function thingFigure({ fill, path, transform, pieces }) {
  const drawn = `<path class="thing" d="${path}" fill="${fill}" transform="scale(.1)${transform}"/>`;
  const dots = cellsOf(pieces).map((cell) => `<circle cx="${colOf(cell)}" cy="${rowOf(cell)}" r=".27"/>`);
  return `<svg class="sketch drawn" viewBox="-1 -1 5 5">${drawn}${dots.join("")}</svg>`;
}

/** @type {(figure: Figure) => string} */
export function figureOf(figure) {
  if ("bundles" in figure) return bundlesFigure(figure.bundles.filter(Boolean));
  if ("thing" in figure) return thingFigure(figure.thing);
  if ("gone" in figure) return shapeFigure(cellsOf(figure.board), [], cellsOf(figure.gone));
  return figure.shapes.map((cells, i) => shapeFigure(cells, figure.heaps ? sure(figure.heaps[i]) : [])).join("");
}
