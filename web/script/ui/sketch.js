// The coach's drawings, as SVG. A square is one unit wide, and its middle has whole coordinates.

import { boundsOf, cellAt, cellsOf, colOf, rowOf } from "../game/board.js";
import { bundlesOf } from "../game/nim.js";
import { isBoard, printed } from "../game/position.js";
import { numeral } from "./fromserver.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Cell } from "../game/board.js" */
/** @import { Field, Position } from "../game/position.js" */
/** @import { Figure, Message } from "../game/situation.js" */

/** @type {(cell: Cell) => string} */
const at = (cell) => `${colOf(cell)} ${rowOf(cell)}`;

/** @type {(name: string, box: number[], inside: string) => string} */
const svg = (name, box, inside) => `<svg class="${name}" viewBox="${box.join(" ")}" aria-hidden="true">${inside}</svg>`;

/** @type {(name: string, field: Field, inside: string) => string} */
const layer = (name, { rows, cols }, inside) => svg(`sketch ${name}`, [-0.5, -0.5, cols, rows], inside);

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
 * @param {Message} message
 * @returns {string} One layer to lie under the pieces of a board, and one over them.
 */
export function layersOf(field, { outlines = [], where = 0, links = [], turned }) {
  const under = outline("groups", outlines.filter(isGroup).flat()) + outline("where", cellsOf(where));
  const lines = `<path class="link" d="${links.map((ends) => `M${ends.map(at).join("L")}`).join("")}"/>`;
  return layer("under", field, under) + layer("over", field, lines + (turned ? centreOf(turned) : ""));
}

/**
 * @param {Field} field
 * @param {{move: Position, isOwn: boolean}[]} moves
 * @returns {string} A layer on which each move of a game comes back in its turn, with its number.
 */
export function replayOf(field, moves) {
  const bars = moves.map(({ move, isOwn }, turn) => {
    const cells = cellsOf(move);
    const { top, left, rows, cols } = boundsOf(cells);
    const number = `<text x="${left + (cols - 1) / 2}" y="${top + (rows - 1) / 2}">${numeral(turn + 1)}</text>`;
    return `<g class="${isOwn ? "own" : ""}">${outline("bar", cells)}${number}</g>`;
  });
  return layer("over replay", field, bars.join(""));
}

/** @type {(cells: Cell[]) => string} The pieces alone, lying as they do on the board. */
function shapeFigure(cells) {
  const { top, left, rows, cols } = boundsOf(cells);
  const pieces = cells.map((cell) => `<circle cx="${colOf(cell)}" cy="${rowOf(cell)}" r=".38"/>`);
  const drawing = svg(
    "sketch",
    [left - 0.6, top - 0.6, cols + 0.2, rows + 0.2],
    outline("groups", cells) + pieces.join(""),
  );
  return drawing.replace("<svg", `<svg width="${cols + 0.2}em"`);
}

/**
 * Each heap stands over its bundles. Partners are joined, and a bundle that has none is dashed.
 * @param {number[]} heaps
 * @returns {string}
 */
function bundlesFigure(heaps) {
  const rows = bundlesOf(heaps).map(({ size, pairs, unpaired }, row) => {
    const y = row + 1.6;
    const bundle = (/** @type {number} */ x, /** @type {string} */ name) =>
      `<g class="${name}"><rect x="${x + 0.1}" y="${y - 0.4}" width=".8" height=".8" rx=".18"/>` +
      `<text x="${x + 0.5}" y="${y}">${numeral(size)}</text></g>`;
    const paired = pairs.map(
      ([a = 0, b = 0]) =>
        `<path class="pair" d="M${a + 0.5} ${y}H${b + 0.5}"/>${bundle(a, "bundle")}${bundle(b, "bundle")}`,
    );
    return paired.join("") + (unpaired === undefined ? "" : bundle(unpaired, "bundle unpaired"));
  });
  const sizes = heaps.map((heap, x) => `<text x="${x + 0.5}" y=".45">${numeral(heap)}</text>`);
  const [width, height] = [heaps.length, rows.length + 1.1];
  const drawing = svg(
    "sketch",
    [0, 0, width, height],
    `${sizes.join("")}<path class="rule" d="M0 1H${width}"/>${rows.join("")}`,
  );
  return drawing.replace("<svg", `<svg width="${1.2 * width}em"`);
}

/**
 * @param {Field} field
 * @param {Figure} [figure]
 * @returns {string} What stands beside the sentence.
 */
export function figureOf(field, figure) {
  if (!figure || ("board" in figure && !isBoard(field))) return "";
  const inside =
    "shapes" in figure
      ? figure.shapes.map(shapeFigure).join("")
      : "bundles" in figure
        ? bundlesFigure(figure.bundles.filter(Boolean))
        : thumbnail(printed(field, figure.board + figure.gone), printed(field, figure.gone));
  return `<figure>${inside}</figure>`;
}
