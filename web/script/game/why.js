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
  const step = (/** @type {string} */ id) => ({
    ...drawingOf(s, lost),
    sentence: s.words(`coach.why.${id}`),
    board: lost,
  });
  return [
    ...(heaps ? [step("as-heaps")] : []),
    ...(kind === "equal" ? [step("equal")] : []),
    ...(kind === "heaps" ? [{ ...step("bundles"), figure: { bundles: heaps?.flat() ?? heapsIn(s.field, lost) } }] : []),
  ];
}

/** @type {(s: Situation, lost: Position, loser: Loser, gone: Position, lead: string) => Message} */
function copying(s, lost, loser, gone, lead) {
  const take = moveNamedIn(s, lost - gone);
  const copies = s.words(`${loser}copies`, s.words(loser + lead, named(s, gone)), named(s, take));
  const sentence = lead === "if" ? `${copies} ${s.words(`${loser}twin-${s.field.rule}`)}` : copies;
  const drawing = s.noteOn(lost).kind === "mirror" ? halfTurnOf(lost, gone) : { outlines: outlinesOf(s, lost) };
  return { ...drawing, sentence, board: lost - gone, gone, take };
}

/**
 * Plays Go's try and its answer, and goes on for as long as that is a copy.
 * @param {Situation} s
 * @param {Position} lost
 * @param {Loser} loser
 * @param {"if" | "then"} lead How the first step begins.
 * @returns {Message[]}
 */
function playing(s, lost, loser, lead) {
  const { try: gone, copy, usual } = s.noteOn(lost);
  if (gone === undefined || gone === lost) return counting(s, lost, loser);
  const board = lost - gone;
  const take = moveNamedIn(s, board);
  const left = board - take;
  if (take === copy) return [copying(s, lost, loser, gone, lead), ...playing(s, left, loser, "then")];
  const first = usual && lead === "if" ? [copying(s, lost, loser, usual, lead)] : [];
  const tried = s.words(loser + (first.length > 0 ? "but" : lead), named(s, gone));
  const gist = isCopying(s.noteOn(left)) ? gistOf(s, left, loser) : leftInWords(s, left);
  const answered = (/** @type {string} */ answer) => [
    { ...drawingOf(s, left), sentence: `${answer} ${gist}`, board, gone, take },
    ...counting(s, left, loser),
  ];
  if (copy === undefined || copy === board || s.noteOn(board - copy).lost) {
    return answered(s.words(`${loser}answers`, tried, named(s, take)));
  }
  const sentence = s.words(`${loser}stops`, tried, named(s, copy), dangerInWords(s, board - copy));
  const danger = {
    sentence,
    board: board - copy,
    gone: gone + copy,
    crossed: copy,
    outlines: outlinesOf(s, board - copy),
  };
  return [...first, danger, ...answered(s.words(`${loser}instead`, named(s, take)))];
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
  const steps = [...weighing(s, lost), ...playing(s, lost, loser, "if")];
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
