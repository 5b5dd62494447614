// The coach's one message. The table gives each verdict, and Go gives each reason.

import { cellsOf } from "./board.js";
import { ideaOf, whereIs, whyNotCopy } from "./idea.js";
import { hasQueen, isBoard, leavingsOf, moveRuleOf, piecesIn } from "./position.js";
import { dangerInWords, drawingOf, leftInWords, moveNamedIn, named, outlinesOf, topicOf } from "./situation.js";
import { sure } from "./sure.js";
import { gistOf, whyLoses, whyLost, whyWins } from "./why.js";

/** @import { Position } from "./position.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Message, Situation } from "./situation.js" */

/**
 * @typedef {object} Judgement
 * @property {"safe" | "unsafe" | "lost"} [mood]
 * @property {() => Message[]} [why]
 * @property {Position} [left] By a winning move, for the pupil to try to beat.
 */
/** @typedef {Message & Judgement} Advice */

/** @typedef {Pick<Situation, "words" | "noteOn">} Coach */

/** How far the coach goes with nothing selected. Each press of Hint is one rung more. */
export const rungs = { quiet: 0, idea: 1, where: 2, move: 3 };

/**
 * @param {Coach} coach
 * @param {Scene} scene
 * @param {number} at After that many moves.
 * @returns {Situation}
 */
export function situationOf(coach, scene, at = scene.line.length - 1) {
  return { ...coach, field: scene.field, now: sure(scene.line[at]), before: scene.line[at - 1] };
}

/** @type {(s: Situation, move: Position) => Advice} */
export function verdictOn(s, move) {
  const { words, field } = s;
  const left = s.now - move;
  const { lost, danger } = s.noteOn(left);
  const mood = lost ? "safe" : "unsafe";
  const ending = `${hasQueen(field) ? "home" : "last"}-${field.rule}`;
  if (left === 0) return { mood, left, sentence: words(`coach.verdict.${ending}`) };
  if (lost) {
    const sentence = `${words("coach.verdict.wins")} ${gistOf(s, left, "coach.them.")}`;
    const objection = whyNotCopy(s);
    const steps = () =>
      objection.length > 0
        ? [...objection, ...whyWins(s, move, "coach.them.instead")]
        : whyLost(s, left, "coach.them.");
    const isPlain = objection.length === 0 && topicOf(s, left) === "single";
    return { ...drawingOf(s, left), mood, sentence, left, why: isPlain ? undefined : steps };
  }
  const why = () => whyLoses(s, move);
  if (!danger) return { mood, sentence: words("coach.verdict.loses"), why };
  return { mood, sentence: words("coach.verdict.danger", dangerInWords(s, left)), outlines: outlinesOf(s, left), why };
}

/** @type {(s: Situation, rung: number) => Advice} Each rung keeps what the one before has said. */
function helpWhenWon(s, rung) {
  if (rung === rungs.quiet) return { sentence: s.words("coach.quiet") };
  const idea = ideaOf(s);
  if (rung === rungs.idea || idea.take) return idea;
  const place = whereIs(s, moveNamedIn(s, s.now));
  return { ...idea, ...place, sentence: `${idea.sentence} ${place.sentence}` };
}

/** @type {(s: Situation, selection: Position, rung: number) => Advice} */
function adviceWhenWon(s, selection, rung) {
  const { words, field, now } = s;
  const help = helpWhenWon(s, rung);
  if (selection === 0) return help;
  if (!leavingsOf(field, now).includes(now - selection)) {
    return { ...help, sentence: words(isBoard(field) ? "coach.no-run" : moveRuleOf(field)) };
  }
  const verdict = verdictOn(s, selection);
  if (verdict.mood === "safe") {
    if (rung < rungs.move) return verdict;
    return { ...verdict, take: selection, sentence: `${words("coach.move", named(s, selection))} ${verdict.sentence}` };
  }
  if (rung === rungs.quiet) return verdict;
  // A run is selected a piece at a time, so what to aim for stays in sight.
  const aim = cellsOf(moveNamedIn(s, now));
  const isOnTheWay = isBoard(field) && cellsOf(selection).every((cell) => aim.includes(cell));
  if (isOnTheWay) return { ...help, mood: "unsafe", sentence: words("coach.verdict.so-far"), why: verdict.why };
  return verdict.outlines ? verdict : { ...help, ...verdict };
}

/**
 * It is the same for every selection, since none is better than another.
 * @param {Situation} s
 * @param {boolean} mayGoSecond
 * @param {number} rung
 * @returns {Advice}
 */
function adviceWhenLost(s, mayGoSecond, rung) {
  const { words, field, now } = s;
  if (piecesIn(field, now) === 1 && !hasQueen(field)) return { mood: "lost", sentence: words("coach.lost.single") };
  const sentence = mayGoSecond ? words("coach.lost.first") : `${words("coach.lost.now")} ${leftInWords(s, now)}`;
  const gist = { ...drawingOf(s, now), sentence: gistOf(s, now, "coach.you."), board: now };
  const why = () => [gist, ...whyLost(s, now, "coach.you.")];
  /** @type {Advice} */
  const advice = { ...drawingOf(s, now), mood: "lost", sentence, why };
  if (rung < rungs.where) return advice;
  const take = moveNamedIn(s, now);
  return { ...advice, sentence: `${sentence} ${words("coach.lost.move", named(s, take))}`, take };
}

/**
 * @param {Coach} coach
 * @param {Scene} scene With a person to move.
 * @param {Position} selection
 * @param {number} rung
 * @returns {Advice}
 */
export function adviceOn(coach, scene, selection, rung) {
  const s = situationOf(coach, scene);
  if (!s.noteOn(s.now).lost) return adviceWhenWon(s, selection, rung);
  return adviceWhenLost(s, scene.line.length === 1 && scene.free && scene.opponent !== "human", rung);
}

/**
 * Answers a press of Hint, which never says less than is shown.
 * @param {Coach} coach
 * @param {Scene} scene
 * @param {{rung: number, advice?: Advice}} shown
 * @returns {{rung: number, selection: Position}} The last rung selects the move.
 */
export function afterHint(coach, scene, { rung, advice }) {
  const s = situationOf(coach, scene);
  if (advice?.mood === "safe") return { rung: rungs.move, selection: s.now - sure(advice.left) };
  const isLast = rung >= rungs.where || (rung === rungs.idea && (s.noteOn(s.now).lost || ideaOf(s).take));
  return isLast ? { rung: rungs.move, selection: moveNamedIn(s, s.now) } : { rung: rung + 1, selection: 0 };
}

/**
 * @param {Coach} coach
 * @param {Scene} scene Of a position that is looked up, and not played.
 * @returns {Advice} Its easiest winning move, or why it has none.
 */
export function adviceOnLookup(coach, scene) {
  const s = situationOf(coach, scene);
  if (s.noteOn(s.now).lost) return adviceWhenLost(s, false, rungs.idea);
  return adviceWhenWon(s, moveNamedIn(s, s.now), rungs.move);
}
