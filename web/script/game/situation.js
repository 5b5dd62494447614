// What the coach knows of a game, and the questions that all its parts ask.

import { onlyOnes } from "./nim.js";
import { hasQueen, heapsIn, isBoard, leavingsOf, moveInWords, piecesIn, withHeaps } from "./position.js";
import { isProof, kinds, reasonOf } from "./strategy.js";

/** @import { Cell } from "./board.js" */
/** @import { Field, Position } from "./position.js" */
/** @import { Group, Reason, Strategy } from "./strategy.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Situation
 * @property {Strategy} strategy
 * @property {Words} words
 * @property {Field} field
 * @property {Position} now
 * @property {Position} [before] The position before the opponent's move.
 * @property {(position: Position) => boolean} isLost By the table. It knows every position that is one move
 * from now. Of those further on, the site's knows only some, and says no to the rest.
 * @property {boolean} knowsHeaps Whether the pupil has met heaps and bundles.
 */

/**
 * @typedef {object} Message One sentence, and one idea on the board.
 * @property {string} sentence As markup.
 * @property {"safe" | "unsafe" | "lost"} [mood]
 * @property {Position} [board] What a step of Why? shows in place of the game.
 * @property {Position} [gone] What the opponent has just taken from that.
 * @property {Position} [take] Pieces to ring.
 * @property {Position} [where] Pieces among which to look.
 * @property {Position[]} [spots] The queen's losing squares.
 * @property {Cell[][]} [outlines]
 * @property {{cell: Cell, numbers: number[]}[]} [labels] In heaps, a cell is 16 times the heap, and the height.
 * @property {Cell[][]} [links] Pairs of cells to join.
 * @property {Cell[]} [turned] Pieces about whose middle the half turn is made.
 * @property {Figure} [figure]
 */

/**
 * @typedef {{shapes: Cell[][]} | {bundles: number[]} | {board: Position, gone: Position}} Figure Beside the sentence.
 */
/** @typedef {{left: Position, reason: Reason}} Answer What a winning move leaves, and why that is lost. */

/** @type {(s: Situation, position: Position) => Reason} */
export const reasonIn = ({ strategy, field }, position) => reasonOf(strategy, field, position);

/** @type {(s: Situation, move: Position) => string} */
export const named = ({ words, field }, move) => moveInWords(words, field, move);

/** @type {(groups: Group[]) => Cell[][]} */
export const outlinesOf = (groups) => groups.map(({ cells }) => cells);

/**
 * @param {Situation} s
 * @param {Position[]} losses
 * @returns {Answer[]} The easiest to grasp first: by the kind of reason, and then by the pieces left.
 */
export function simplestFirst(s, losses) {
  const ease = (/** @type {Answer} */ { left, reason }) => 64 * kinds.indexOf(reason.kind) + piecesIn(s.field, left);
  return losses.map((left) => ({ left, reason: reasonIn(s, left) })).sort((a, b) => ease(a) - ease(b));
}

/**
 * @param {Situation} s
 * @param {Position} position Further on than now.
 * @returns {Answer[]} Those of its winning moves that the table or a reason vouches for.
 */
export function answersTo(s, position) {
  const isKnown = (/** @type {Position} */ left) => s.isLost(left) || isProof(reasonIn(s, left));
  return simplestFirst(s, leavingsOf(s.field, position).filter(isKnown));
}

/**
 * @param {Situation} s
 * @param {Answer} lost
 * @returns {string} A few words for what is left, which also give the gist of its reason.
 */
export function leftInWords({ words, field, knowsHeaps }, { left, reason: { kind, groups, heaps, name } }) {
  if (piecesIn(field, left) === 1) return words("coach.left.single");
  if (groups.length === 1 && heaps.length > 0 && kind !== "copy") return words("coach.left.small");
  if (kind === "lone" || kind === "ones")
    return words(`coach.left.${kind}-${field.rule}`, heaps.filter(Boolean).length);
  if (kind === "picture") return words("coach.left.picture", words(`picture.${name}`));
  if (kind === "copy") return words(`coach.left.copy-${field.rule}`);
  if (kind === "heaps" && knowsHeaps) return words("coach.left.bundles");
  return words(`coach.left.${kind}${!isBoard(field) && heaps.length > 0 ? "-nim" : ""}`);
}

/** @type {(groups: Group[]) => Message["labels"]} Each small group has its heaps on its first piece. */
export const heapLabels = (groups) =>
  groups.flatMap(({ cells, heaps }) => (heaps ? { cell: cells[0] ?? 0, numbers: heaps } : []));

/**
 * @param {Situation} s
 * @returns {Position[]} The losing squares that the queen may still come to.
 */
function queensLosses({ field, now, isLost }) {
  const [across = 0, up = 0] = heapsIn(field, now);
  const column = (/** @type {number} */ x) => Array.from({ length: up + 1 }, (_, y) => withHeaps([x, y]));
  return Array.from({ length: across + 1 }, (_, x) => column(x))
    .flat()
    .filter(isLost);
}

/**
 * @param {Situation} s
 * @param {Answer} lost
 * @returns {Omit<Message, "sentence">} The one thing to see in it.
 */
export function drawingOf(s, { reason: { kind, groups, heaps } }) {
  const [outlines, cells] = [outlinesOf(groups), outlinesOf(groups).flat()];
  if (hasQueen(s.field)) return { spots: queensLosses(s) };
  if (kind === "copy") return { outlines, turned: cells };
  if (kind === "picture") return { outlines, figure: { shapes: [cells] } };
  if (!s.knowsHeaps || kind === "lone" || heaps.length === 0) return { outlines };
  return { outlines, labels: heapLabels(groups), figure: onlyOnes(heaps) ? undefined : { bundles: heaps } };
}
