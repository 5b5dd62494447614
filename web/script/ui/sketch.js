// Draws the coach's advice as SVG. A square is one unit wide.

import { boundsOf, cellAt, colOf, rowOf } from "../game/board.js";
import { bundlesOf, onlyOnes } from "../game/nim.js";
import { inDigits } from "../game/words.js";
import { words } from "./fromserver.js";

/** @import { Cell } from "../game/board.js" */
/** @import { Advice } from "../game/coach.js" */
/** @import { Group } from "../game/strategy.js" */

/** @typedef {{rows: number, cols: number}} Size */

/** @type {(cell: Cell) => number[]} */
const middleOf = (cell) => [colOf(cell) + 0.5, rowOf(cell) + 0.5];

/** @type {(cells: Cell[]) => number[]} */
function middleOfAll(cells) {
  const { top, left, rows, cols } = boundsOf(cells);
  return [left + cols / 2, top + rows / 2];
}

/** @type {(count: number) => string} */
const digits = (count) => inDigits(count, words("language.digits"));

/** @type {(name: string, box: number[], inside: string) => string} */
const svg = (name, box, inside) => `<svg class="${name}" viewBox="${box.join(" ")}" aria-hidden="true">${inside}</svg>`;

/**
 * An outline is a thick line through the middles of the squares, with a thinner one on top, as in templates/outline.go.
 * @param {string} name
 * @param {Group[]} groups
 * @returns {string}
 */
function outlines(name, groups) {
  const cells = groups.flatMap((group) => group.cells);
  const lines = cells.map((cell) => {
    const [right, down, across] = [cellAt(0, 1), cellAt(1, 0), cellAt(1, 1)].map((step) => cells.includes(cell + step));
    const from = `M${middleOf(cell)}`;
    return right && down && across ? `${from}h1v1h-1z` : `${from}h${right ? 1 : 0}${down ? `${from}v1` : ""}`;
  });
  return `<g class="${name}"><path d="${lines.join("")}"/><path d="${lines.join("")}"/></g>`;
}

/** @type {(group: Group) => string} */
function label({ cells, heaps = [] }) {
  if (heaps.length === 0) return "";
  const [x = 0, y = 0] = heaps.length > 1 ? middleOfAll(cells) : middleOf(cells[0] ?? 0);
  const half = heaps.length > 1 ? 0.44 : 0.25;
  return `<g class="worth"><rect x="${x - half}" y="${y - 0.25}" width="${2 * half}" height=".5" rx=".25"/><text x="${x}" y="${y}">${heaps.map(digits).join("+")}</text></g>`;
}

/** A triangle, a square, a diamond and a cross, which tell a picture's groups apart in any language. */
const signs = [
  "m0-.18.17.3h-.34z",
  "m-.13-.13h.26v.26h-.26z",
  "m0-.19.19.19-.19.19-.19-.19z",
  "m-.06-.18h.12v.12h.12v.12h-.12v.12h-.12v-.12h-.12v-.12h.12z",
];

/**
 * @param {Group[]} groups
 * @returns {string} A sign on each piece, the same for groups of the same shape.
 */
function matched(groups) {
  const bySize = [...groups].sort((a, b) => b.cells.length - a.cells.length || a.shape - b.shape);
  const shapes = [...new Set(bySize.map(({ shape }) => shape))];
  return groups
    .map(
      ({ cells, shape }) =>
        `<path class="sign" d="${cells.map((cell) => `M${middleOf(cell)}${signs[shapes.indexOf(shape) % signs.length]}`).join("")}"/>`,
    )
    .join("");
}

/**
 * Rings swing from the opponent's move to its twin, along an arrow, about the cross at the centre.
 * @param {Size} size
 * @param {NonNullable<Advice["twin"]>} twin
 * @returns {string}
 */
function halfTurn({ rows, cols }, { to, safe }) {
  const aboutCentre = (/** @type {number[]} */ [x = 0, y = 0]) => [x - cols / 2, y - rows / 2];
  const rings = to.map((cell) => aboutCentre(middleOf(cell))).map(([x, y]) => `<circle cx="${x}" cy="${y}" r=".43"/>`);
  const [x = 0, y = 0] = aboutCentre(middleOfAll(to));
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  const arrow = `<path class="arrow" transform="rotate(${degrees})" d="M-.3 0A.3.3 0 0 1 .3 0m-.13-.1.13.13.1-.15"/>`;
  const centre = `<circle class="hub" r=".07"/>`;
  return `<g class="twin" data-safe="${safe}" transform="translate(${cols / 2} ${rows / 2})">${safe ? arrow : ""}${centre}<g class="swings">${rings.join("")}</g></g>`;
}

/**
 * @param {Size} size
 * @param {Advice} advice
 * @param {boolean} moving
 * @returns {string} One layer to lie under the pieces, and one over them.
 */
export function layersOf(size, { groups = [], trap, twin, picture }, moving) {
  const box = [0, 0, size.cols, size.rows];
  const name = moving ? "sketch moving" : "sketch";
  const under = outlines("groups", groups) + (trap ? outlines("trap", trap) : "");
  const over = (picture ? matched(picture.onBoard) : groups.map(label).join("")) + (twin ? halfTurn(size, twin) : "");
  return svg(`${name} under`, box, under) + svg(`${name} over`, box, over);
}

/**
 * @param {NonNullable<Advice["picture"]>} picture
 * @returns {string}
 */
function pictureFigure({ name, own }) {
  const cells = own.flatMap((group) => group.cells);
  const { top, left, rows, cols } = boundsOf(cells);
  const pieces = cells.map(middleOf).map(([x, y]) => `<circle class="stone" cx="${x}" cy="${y}" r=".38"/>`);
  const drawing = svg(
    "sketch picture",
    [left - 0.1, top - 0.1, cols + 0.2, rows + 0.2],
    outlines("groups", own) + pieces.join("") + matched(own),
  );
  return `<figure>${drawing}<figcaption>${words(`picture.${name}`)}</figcaption></figure>`;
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
      `<g class="${name}"><rect x="${x + 0.1}" y="${y - 0.4}" width=".8" height=".8" rx=".18"/><text x="${x + 0.5}" y="${y}">${digits(size)}</text></g>`;
    const paired = pairs.map(
      ([a = 0, b = 0]) =>
        `<path class="pair" d="M${a + 0.5} ${y}H${b + 0.5}"/>${bundle(a, "bundle")}${bundle(b, "bundle")}`,
    );
    return paired.join("") + (unpaired === undefined ? "" : bundle(unpaired, "bundle unpaired"));
  });
  const sizes = heaps.map((heap, x) => `<text class="size" x="${x + 0.5}" y=".45">${digits(heap)}</text>`);
  const [width, height] = [heaps.length, rows.length + 1.1];
  const drawing = svg(
    "sketch",
    [0, 0, width, height],
    `${sizes.join("")}<path class="rule" d="M0 1H${width}"/>${rows.join("")}`,
  );
  return `<figure>${drawing.replace("<svg", `<svg width="${1.3 * width}em"`)}<figcaption>${words("coach.bundles")}</figcaption></figure>`;
}

/**
 * @param {Advice} advice
 * @returns {string} What stands beside the sentence.
 */
export function figureOf({ picture, heaps = [] }) {
  if (picture && heaps.length === 0) return pictureFigure(picture);
  return onlyOnes(heaps) ? "" : bundlesFigure(heaps.filter(Boolean)); // among heaps of 1, pairs would mislead
}
