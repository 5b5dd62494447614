// What a player who knows the card can tell of a board, with no tablebase. It follows
// tablebase/reason, from the shapes and the cases that the server gives.

import { cellsOf, groupsOf, isOwnTwin, leavings, piecesOn, shapeOf, twinsOf } from "./board.js";
import { lostInNim } from "./nim.js";

/** @import { Cell, Pieces } from "./board.js" */

/** @typedef {{pieces: Pieces, name?: string}} Case A picture or a trap has a name, and a symmetric card has none. */
/**
 * @typedef {{smalls: {pieces: Pieces, heaps: number[]}[], proofs: {from: number, cases: Case[], traps: Case[]}[]}}
 * Facts
 */
/** @typedef {{cells: Cell[], shape: Pieces, heaps?: number[]}} Group A small one has heaps. */
/** @typedef {{groups: Group[], heaps?: number[], likeness: string}} Reading It has heaps if every group does. */
/** @typedef {{rows: number, cols: number, rule: string}} Field What stays the same through a game. */
/** @typedef {"heaps" | "copy" | "twins" | "picture"} Step A way to leave a board that is lost for the other player. */

/**
 * @typedef {object} Strategy
 * @property {(pieces: Pieces) => Reading} read
 * @property {(field: Field) => (pieces: Pieces) => Step | undefined} judge Like safetyOf, but it judges each board
 * once.
 * @property {(field: Field, kind: "cases" | "traps", pieces: Pieces) => Case | undefined} like
 */

/**
 * @template K, V
 * @param {(key: K) => V} find
 * @returns {(key: K) => V} The same, but it finds each value once.
 */
function remembering(find) {
  const found = new Map();
  return (key) => (found.has(key) ? found : found.set(key, find(key))).get(key);
}

/**
 * @param {Facts} facts
 * @returns {Strategy}
 */
export function learn({ smalls, proofs }) {
  const heapsOfShape = new Map(smalls.map(({ pieces, heaps }) => [shapeOf(cellsOf(pieces)), heaps]));

  const groupOn = remembering((/** @type {Pieces} */ pieces) => {
    const cells = cellsOf(pieces);
    const shape = shapeOf(cells);
    return { cells, shape, heaps: heapsOfShape.get(shape) };
  });

  const read = remembering((/** @type {Pieces} */ pieces) => {
    const groups = groupsOf(pieces).map((cells) => groupOn(piecesOn(cells)));
    const heaps = groups.every((group) => group.heaps) ? groups.flatMap((group) => group.heaps ?? []) : undefined;
    return {
      groups,
      heaps,
      likeness: groups
        .map(({ shape }) => shape)
        .sort()
        .join(),
    };
  });

  const byLikeness = (/** @type {Case[]} */ cases) =>
    cases.map((card) => /** @type {const} */ ([read(card.pieces).likeness, card]));
  const casesFor = remembering((/** @type {number} */ side) => {
    const known = proofs.filter(({ from }) => side >= from).reverse(); // so that the first proof has the last word
    return {
      cases: new Map(known.flatMap(({ cases }) => byLikeness(cases))),
      traps: new Map(known.flatMap(({ traps }) => byLikeness(traps))),
    };
  });

  const judges = remembering((/** @type {string} */ name) => {
    const field = JSON.parse(name);
    return remembering((/** @type {Pieces} */ pieces) => safetyOf(strategy, field, pieces));
  });

  /** @type {Strategy} */
  const strategy = {
    read,
    judge: (field) => judges(JSON.stringify(field)),
    like: ({ rows, cols, rule }, kind, pieces) =>
      rule === "misere" ? casesFor(Math.max(rows, cols))[kind].get(read(pieces).likeness) : undefined,
  };
  return strategy;
}

/**
 * @param {Strategy} strategy
 * @param {Field} field
 * @param {Pieces} pieces
 * @returns {Step | undefined} Why it is safe to leave them, if the card knows.
 */
export function safetyOf(strategy, field, pieces) {
  const { groups, heaps } = strategy.read(pieces);
  if (heaps) return lostInNim(heaps, field.rule) ? "heaps" : undefined;
  if (field.rule === "normal") return haveTwins(groups) ? "twins" : undefined;
  const card = strategy.like(field, "cases", pieces);
  if (card?.name) return "picture";
  return card && twinsOf(field, pieces) === pieces ? "copy" : undefined;
}

/** @type {(groups: Group[]) => boolean} Whether each has a twin of the same shape, or is its own. */
const haveTwins = (groups) =>
  groups.every(
    ({ cells, shape }) => groups.filter((other) => other.shape === shape).length % 2 === 0 || isOwnTwin(cells),
  );

/**
 * @param {Field} field
 * @param {Pieces} now
 * @param {Pieces} before
 * @returns {Pieces | undefined} The twin of the move between them, if that was made on a symmetric board, and it can be
 * taken.
 */
export function twinOfMove(field, now, before) {
  if (twinsOf(field, before) !== before) return undefined;
  const twin = twinsOf(field, before - now);
  const there = cellsOf(now);
  return cellsOf(twin).every((cell) => there.includes(cell)) ? twin : undefined;
}

/**
 * Returns the first step of the card that can be done, as reason.Strategy does.
 * @param {Strategy} strategy
 * @param {Field} field
 * @param {Pieces} now
 * @param {Pieces} [twin] Of the opponent's move.
 * @returns {{step: Step, leaves: Pieces[]} | undefined} With all that it may leave.
 */
export function answerOf(strategy, field, now, twin) {
  const copied = twin && safetyOf(strategy, field, now - twin);
  if (twin && (copied === "copy" || copied === "twins")) return { step: "copy", leaves: [now - twin] };
  const leaves = leavings(now);
  const safeties = leaves.map(strategy.judge(field));
  const step = /** @type {const} */ (["heaps", "picture", "twins"]).find((each) => safeties.includes(each));
  return step && { step, leaves: leaves.filter((_, i) => safeties[i] === step) };
}
