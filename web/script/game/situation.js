// What the coach knows of a game, and how it words and draws what Go says of a position.

import { cellsOf, groupsOf } from "./board.js";
import { hasQueen, heapsIn, isBoard, moveInWords, piecesIn } from "./position.js";
import { sure } from "./sure.js";

/** @import { Cell } from "./board.js" */
/** @import { Field, Position } from "./position.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Note What Go says of a position. tablebase/reason/note.go explains the members.
 * @property {boolean} [lost]
 * @property {Position} [take]
 * @property {string} [danger]
 * @property {string} [kind]
 * @property {string} [name]
 * @property {Thing} [drawing]
 * @property {string} [stop]
 * @property {number[][]} [heaps]
 * @property {[number, number][]} [twins]
 * @property {Position[]} [stars]
 * @property {Position} [try]
 * @property {Position} [copy]
 * @property {Position} [usual]
 */

/** @typedef {{fill: string, path: string, transform: string, pieces: Position}} Thing See reason.Drawing. */

/**
 * @typedef {object} Situation
 * @property {Words} words
 * @property {(position: Position) => Note} noteOn The site's knows only those that play.NotesNear names.
 * @property {Field} field
 * @property {Position} now
 * @property {Position} [before] The position before the opponent's move.
 */

/**
 * @typedef {object} Drawing One idea on the board.
 * @property {Position} [board] What a step of Why? shows in place of the game.
 * @property {Position} [gone] What has just been taken from that.
 * @property {Position} [take] Pieces to ring.
 * @property {Position} [crossed] Of those that are gone, a copy that must not be made.
 * @property {Position} [where] Pieces to shade.
 * @property {Position[]} [stars] The queen's losing squares.
 * @property {Cell[][]} [outlines]
 * @property {{cell: Cell, heap: number}[]} [labels] A number on a piece is always the heap that its group plays like.
 * @property {Cell[][]} [links] Pairs of cells to join.
 * @property {Cell[][]} [turned] Sets of pieces, about the middle of each of which a half turn is made.
 * @property {Figure} [figure]
 */
/** @typedef {Drawing & {sentence: string}} Message Its words are markup. */

/**
 * @typedef {{shapes: Cell[][], heaps?: number[][]} | {bundles: number[]} | {board: Position, gone: Position}
 *   | {thing: Thing}} Figure It stands beside the words.
 */

/** @type {(s: Situation, move: Position) => string} */
export const named = ({ words, field }, move) => moveInWords(words, field, move);

/** @type {(s: Situation, position: Position) => Position} The move that Go names. */
export const moveNamedIn = (s, position) => sure(s.noteOn(position).take);

/** @type {(s: Situation) => string} Of the lone pieces that lose. */
export const parity = ({ words, field }) => words(`parity.${field.rule}`);

/** @type {(note: Note) => boolean} Whether the winner copies. */
export const isCopying = ({ kind }) => kind === "twins" || kind === "mirror" || kind === "own-twins";

/**
 * @param {Situation} s
 * @param {Position} lost
 * @returns {string} How the messages about it end. Where the kind's own words would not fit the picture, it has others.
 */
export function topicOf({ noteOn, field }, lost) {
  const kind = sure(noteOn(lost).kind);
  if (hasQueen(field)) return lost === 0 ? "home" : "map";
  if (piecesIn(field, lost) < 2) return lost === 0 ? "end" : "single";
  return isBoard(field) || kind === "lone" || kind === "table" ? kind : `${kind}-nim`;
}

/** @type {(s: Situation, lost: Position) => string} A sentence about what there is to see in it. */
export function leftInWords(s, lost) {
  const { name } = s.noteOn(lost);
  const picture = name ? s.words(`picture.${name}`) : "";
  return s.words(`coach.left.${topicOf(s, lost)}`, piecesIn(s.field, lost), parity(s), picture);
}

/** @type {(s: Situation, won: Position) => string} What a copy would leave, as a part of a sentence. */
export function dangerInWords({ words, noteOn, field }, won) {
  const { danger = "won", name } = noteOn(won);
  return words(`coach.danger.${danger}`, piecesIn(field, won), name ? words(`trap.${name}`) : "");
}

/** @type {(s: Situation, position: Position) => Cell[][]} */
export const outlinesOf = ({ field }, position) => (isBoard(field) ? groupsOf(position) : []);

/**
 * @param {Situation} s
 * @param {Position} lost
 * @returns {Drawing} The one thing to see in it.
 */
export function drawingOf(s, lost) {
  const { kind, twins = [], heaps, stars, drawing } = s.noteOn(lost);
  if (!isBoard(s.field)) return { stars, figure: kind === "heaps" ? { bundles: heapsIn(s.field, lost) } : undefined };
  const outlines = groupsOf(lost);
  if (kind === "mirror") return { outlines, turned: [cellsOf(lost)] };
  if (kind === "picture") return { outlines, figure: drawing ? { thing: drawing } : { shapes: [cellsOf(lost)] } };
  if (!heaps)
    return { outlines, turned: twins.flatMap(([own, other]) => (own === other ? [sure(outlines[own])] : [])) };
  // The square's two heaps stand at opposite corners.
  const labels = heaps.flatMap((own, group) => own.map((heap, i) => ({ cell: sure(outlines[group]?.[3 * i]), heap })));
  return { outlines, labels, figure: { shapes: outlines, heaps } };
}
