// The answers to "Why?". Each step has a few words, and one thing to see on the board. Go has chosen every move.

import { cellsOf, twinOf } from "./board.js";
import { hasQueen, heapsIn, isBoard, piecesIn } from "./position.js";
import {
  dangerInWords,
  drawingOf,
  isCopying,
  leftInWords,
  moveNamedIn,
  named,
  outlinesOf,
  topicOf,
} from "./situation.js";
import { sure } from "./sure.js";

/** @import { Position } from "./position.js" */
/** @import { Drawing, Message, Situation } from "./situation.js" */

/** @typedef {"coach.them." | "coach.you."} Loser Who is to move in a loss, as the start of their messages. */

/**
 * @param {Situation} s
 * @param {Position} lost
 * @param {Loser} loser
 * @returns {string} What is left, and what follows from that, if a few words can say so.
 */
export function gistOf(s, lost, loser) {
  const note = s.noteOn(lost);
  const plan = note.risky ? "risky" : `${isCopying(note) ? "copy" : "last"}-${s.field.rule}`;
  const hasPlan = isCopying(note) || ["lone", "single", "end"].includes(topicOf(s, lost));
  return `${leftInWords(s, lost)} ${hasPlan ? s.words(`${loser}${plan}`) : ""}`.trim();
}

/** @type {(among: Position, move: Position) => Drawing} Each piece is joined to its twin. */
export const halfTurnOf = (among, move) => ({
  turned: cellsOf(among),
  links: cellsOf(move).map((cell) => [cell, twinOf(among, cell)]),
});

/** @type {(s: Situation, lost: Position, loser: Loser) => Message[]} Lone pieces are joined in pairs, as they go. */
function counting(s, lost, loser) {
  const topic = topicOf(s, lost);
  if (topic !== "lone" && topic !== "single") return [];
  const cells = isBoard(s.field) ? cellsOf(lost) : [];
  const links = cells.flatMap((_, i) => (i % 2 ? [cells.slice(i - 1, i + 1)] : []));
  const how = topic === "single" ? "last" : "count";
  return [{ sentence: s.words(`${loser}${how}-${s.field.rule}`), board: lost, links }];
}

/** @type {(s: Situation, lost: Position) => Message[]} Shapes turn into heaps, and those pair off. */
function weighing(s, lost) {
  const { kind, heaps } = s.noteOn(lost);
  const step = (/** @type {string} */ id, /** @type {Drawing["figure"]} */ figure) => ({
    ...drawingOf(s, lost),
    sentence: s.words(`coach.why.${id}`),
    board: lost,
    figure,
  });
  const shapes = { shapes: outlinesOf(s, lost), heaps };
  return [
    ...(heaps ? [step("as-heaps", shapes)] : []),
    ...(kind === "equal" ? [step("equal", shapes)] : []),
    ...(kind === "heaps" ? [step("bundles", { bundles: heaps?.flat() ?? heapsIn(s.field, lost) })] : []),
  ];
}

/**
 * Plays Go's try and its answer, and goes on for as long as that is a copy.
 * @param {Situation} s
 * @param {Position} lost
 * @param {Loser} loser
 * @returns {Message[]}
 */
function playing(s, lost, loser) {
  const { kind, try: gone, copy } = s.noteOn(lost);
  if (gone === undefined || gone === lost) return counting(s, lost, loser);
  const board = lost - gone;
  const take = moveNamedIn(s, board);
  const left = board - take;
  const answered = (/** @type {string} */ id, /** @type {Position[]} */ ...moves) => ({
    sentence: `${s.words(`${loser}${id}`, ...moves.map((move) => named(s, move)))} ${leftInWords(s, left)}`,
    board,
    gone,
    take,
    stars: s.noteOn(left).stars,
  });
  if (take === copy) {
    const copied = { ...answered("copies", gone, take), ...(kind === "mirror" && halfTurnOf(lost, gone)) };
    return [copied, ...playing(s, left, loser)];
  }
  if (copy === undefined || copy === board || s.noteOn(board - copy).lost) {
    return [answered("answers", gone, take), ...counting(s, left, loser)];
  }
  const danger = {
    sentence: s.words(`${loser}stops`, named(s, gone), named(s, copy), dangerInWords(s, board - copy)),
    board: board - copy,
    gone: gone + copy,
    outlines: outlinesOf(s, board - copy),
  };
  return [danger, answered("instead", take), ...counting(s, left, loser)];
}

/**
 * @param {Situation} s
 * @param {Position} lost That has pieces, and whose gist has been told.
 * @param {Loser} loser
 * @returns {Message[]}
 */
export function whyLost(s, lost, loser) {
  const { kind } = s.noteOn(lost);
  const closing = hasQueen(s.field) ? "map" : (kind === "picture" || kind === "table") && "checked";
  const steps = [...weighing(s, lost), ...playing(s, lost, loser)];
  return closing
    ? [...steps, { ...drawingOf(s, lost), sentence: s.words(`coach.why.${closing}`), board: lost }]
    : steps;
}

/** @type {(s: Situation, take: Position, id: string) => Message[]} Of a winning move, which the message names. */
export function whyWins(s, take, id) {
  const left = s.now - take;
  const sentence = `${s.words(id, named(s, take))} ${gistOf(s, left, "coach.them.")}`;
  const ringed = { ...drawingOf(s, left), sentence, board: s.now, take };
  return piecesIn(s.field, left) > 1 ? [ringed, ...whyLost(s, left, "coach.them.")] : [ringed];
}

/** @type {(s: Situation, move: Position) => Message[]} Of a losing move that leaves some pieces. */
export function whyLoses(s, move) {
  const board = s.now - move;
  const take = sure(s.noteOn(board).take);
  const left = board - take;
  return [
    { sentence: s.words("coach.why.reply", named(s, take)), board, gone: move, take },
    { ...drawingOf(s, left), sentence: gistOf(s, left, "coach.you."), board: left, gone: take },
  ];
}
