// The answers to "Why?". Each step has a few words, and one thing to see on the board. Go has chosen every move.

import { cellsOf, piecesOn, twinOf } from "./board.js";
import { hasQueen, heapsIn, piecesIn } from "./position.js";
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
  const topic = topicOf(s, lost);
  const how = isCopying(note) ? "copy" : ["lone", "single", "end"].includes(topic) ? "last" : "";
  const plan = note.stop === "risky" ? "risky" : how ? `${how}-${s.field.rule}` : "turn";
  return `${leftInWords(s, lost)} ${topic === "home" ? "" : s.words(loser + plan)}`;
}

/** @type {(among: Position, move: Position) => Drawing} Each piece is joined to its twin. */
export const halfTurnOf = (among, move) => ({
  turned: [cellsOf(among)],
  links: cellsOf(move).map((cell) => [cell, twinOf(among, cell)]),
});

/** @type {(s: Situation, lost: Position, loser: Loser) => Message[]} The lone pieces that go to the loser are marked. */
function counting(s, lost, loser) {
  const topic = topicOf(s, lost);
  if (topic !== "lone" && topic !== "single") return [];
  const sentence = s.words(`${loser}${topic === "single" ? "last" : "count"}-${s.field.rule}`);
  return [{ sentence, board: lost, where: piecesOn(cellsOf(lost).filter((_, turn) => turn % 2 === 0)) }];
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
  const sentence = lead === "if" ? `${copies} ${s.words("coach.why.twin")}` : copies;
  const drawing = s.noteOn(lost).kind === "mirror" ? halfTurnOf(lost, gone) : drawingOf(s, lost);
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
  const { kind, stop } = s.noteOn(lost);
  const step = (/** @type {string} */ id) => ({ ...drawingOf(s, lost), sentence: s.words(id), board: lost });
  const steps = [...weighing(s, lost), ...playing(s, lost, loser, "if")];
  if (stop) return stop === "risky" ? [step("reason.stop-risky"), ...steps] : [...steps, step(`reason.stop-${stop}`)];
  if (hasQueen(s.field)) return [...steps, step("coach.why.map")];
  return kind === "picture" || kind === "table" ? [...steps, step(`${loser}checked`)] : steps;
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
  const gone = moveNamedIn(s, board);
  const left = board - gone;
  const sentence = `${s.words("coach.why.reply", named(s, gone))} ${gistOf(s, left, "coach.you.")}`;
  return [
    { ...drawingOf(s, left), sentence, board: left, gone },
    ...(topicOf(s, left) === "lone" ? counting(s, left, "coach.you.") : []),
  ];
}
