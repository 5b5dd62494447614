// Why a position is lost, in ways that a pupil can check. It follows tablebase/reason,
// from the shapes and the cases of the proofs that the server gives.

import { cellsOf, groupsOf, isOwnTwin, shapeOf } from "./board.js";
import { lostInNim, onlyOnes } from "./nim.js";
import { hasQueen, heapsIn } from "./position.js";

/** @import { Cell } from "./board.js" */
/** @import { Field, Position } from "./position.js" */

/** @typedef {{pieces: Position, name?: string}} Case A picture or a trap has a name, and a symmetric case has none. */
/** @typedef {{from: number, cases: Case[], traps: Case[]}} Proof It is for boards with a side of at least `from`. */
/** @typedef {{smalls: {pieces: Position, heaps: number[]}[], proofs: Proof[]}} Facts */
/** @typedef {{cells: Cell[], shape: Position, heaps?: number[]}} Group A small one has heaps. */
/** @typedef {{groups: Group[], heaps?: number[], likeness: string}} Reading It has heaps if every group does. */

/**
 * @typedef {object} Strategy
 * @property {(board: Position) => Reading} read
 * @property {(field: Field, kind: "cases" | "traps", board: Position) => Case | undefined} like
 */

/** The kinds of reason, the easiest to grasp first. Each has a message, coach.left.KIND. */
export const kinds = /** @type {const} */ ([
  "end", // no piece is left
  "lone", // each piece stands alone
  "pairs", // small groups or heaps that come in equal pairs
  "copy", // a half turn changes nothing
  "ones", // small groups that each count as one piece
  "heaps", // small groups or heaps whose bundles pair off
  "twins", // each group has a twin of its shape, or is its own
  "picture",
  "map", // the queen's square is a losing one, by the table
  "table", // we know no short reason
]);

/** @typedef {{kind: (typeof kinds)[number], groups: Group[], heaps: number[], name?: string}} Reason */

/**
 * @param {Facts} facts
 * @returns {Strategy}
 */
export function learn({ smalls, proofs }) {
  const heapsOfShape = new Map(smalls.map(({ pieces, heaps }) => [shapeOf(cellsOf(pieces)), heaps]));

  /** @type {Map<Position, Reading>} A search for answers comes to each board by many orders of moves. */
  const readings = new Map();

  /** @type {Strategy["read"]} */
  function read(board) {
    const known = readings.get(board);
    if (known) return known;
    const groups = groupsOf(board).map((cells) => {
      const shape = shapeOf(cells);
      return { cells, shape, heaps: heapsOfShape.get(shape) };
    });
    const heaps = groups.every((group) => group.heaps) ? groups.flatMap((group) => group.heaps ?? []) : undefined;
    const reading = { groups, heaps, likeness: String(groups.map(({ shape }) => shape).sort()) };
    readings.set(board, reading);
    return reading;
  }

  /** @type {Strategy["like"]} */
  function like({ rows, cols, rule }, kind, board) {
    const { likeness } = read(board);
    for (const proof of rule === "misere" ? proofs : []) {
      const found = Math.max(rows, cols) >= proof.from && proof[kind].find((c) => read(c.pieces).likeness === likeness);
      if (found) return found;
    }
    return undefined;
  }

  return { read, like };
}

/** @type {(values: number[], value: number) => boolean} */
const hasPartner = (values, value) => values.filter((other) => other === value).length % 2 === 0;

/** @type {(values: number[]) => boolean} */
export const pairOff = (values) => values.every((value) => hasPartner(values, value));

/** @type {(groups: Group[]) => boolean} Whether each has a twin of the same shape, or is its own. */
export function haveTwins(groups) {
  const shapes = groups.map(({ shape }) => shape);
  return groups.every(({ cells, shape }) => hasPartner(shapes, shape) || isOwnTwin(cells));
}

/**
 * @param {Strategy} strategy
 * @param {Field} field
 * @param {Position} position
 * @returns {Reason} The kinds "map" and "table" say nothing by themselves: the position may not be lost at all.
 */
export function reasonOf(strategy, field, position) {
  const { kind, rule } = field;
  if (position === 0 && rule === "normal") return { kind: "end", groups: [], heaps: [] };
  if (kind === "queen") return { kind: hasQueen(field) ? "map" : "table", groups: [], heaps: [] };
  if (kind === "nim") {
    const heaps = heapsIn(field, position);
    const simple = onlyOnes(heaps) ? "lone" : pairOff(heaps.filter(Boolean)) ? "pairs" : "heaps";
    return { kind: lostInNim(heaps, rule) ? simple : "table", groups: [], heaps };
  }
  const { groups, heaps } = strategy.read(position);
  const like = heaps ? undefined : strategy.like(field, "cases", position);
  return { kind: kindOfBoard(rule, groups, heaps, like), groups, heaps: heaps ?? [], name: like?.name };
}

/**
 * @param {string} rule
 * @param {Group[]} groups
 * @param {number[] | undefined} heaps
 * @param {Case | undefined} like
 * @returns {Reason["kind"]}
 */
function kindOfBoard(rule, groups, heaps, like) {
  const cells = groups.flatMap((group) => group.cells);
  if (like?.name) return "picture";
  if (heaps && !lostInNim(heaps, rule)) return "table";
  if (cells.length === groups.length) return "lone";
  const mayCopyToTheEnd = like !== undefined || rule === "normal";
  if (mayCopyToTheEnd && isOwnTwin(cells)) return "copy";
  if (!heaps) return mayCopyToTheEnd && haveTwins(groups) ? "twins" : "table";
  if (onlyOnes(heaps)) return "ones";
  return pairOff(groups.map(({ shape }) => shape)) ? "pairs" : "heaps";
}

/** @type {(reason: Reason) => boolean} Whether it shows the position to be lost with no table. */
export const isProof = ({ kind }) => kind !== "map" && kind !== "table";
