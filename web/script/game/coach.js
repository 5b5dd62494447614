// The coach's one message. The table gives each verdict, and the reasons only explain it.

import { cellsOf, piecesOn, twinsOf } from "./board.js";
import { aimOf, ideaOf, moveOf, whereOf } from "./idea.js";
import { heapsIn, isBoard, leavingsOf, moveRuleOf, piecesIn } from "./position.js";
import { fieldIn, positionsIn } from "./scene.js";
import { drawingOf, leftInWords, named, outlinesOf, reasonIn } from "./situation.js";
import { whyLoses, whyLost } from "./why.js";

/** @import { Position } from "./position.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Message, Situation } from "./situation.js" */

/**
 * @typedef {Message & {why?: () => Message[], left?: Position, trap?: string, offer?: string}} Advice
 * A verdict can say why. That on a winning move also has what it leaves, for the pupil to try to beat.
 * After a loss there is an offer, as markup.
 */

/** @typedef {Pick<Situation, "strategy" | "words" | "isLost" | "knowsHeaps">} Coach */

/** How far the coach goes with nothing selected. Each press of Hint is one rung more. */
export const rungs = { quiet: 0, idea: 1, where: 2, move: 3 };

/**
 * @param {Coach} coach
 * @param {Scene} scene
 * @param {number} at After that many moves.
 * @returns {Situation}
 */
export function situationOf(coach, scene, at = scene.line.length - 1) {
  const line = positionsIn(scene);
  return { ...coach, field: fieldIn(scene), now: line[at] ?? 0, before: line[at - 1] };
}

/**
 * @param {Situation} s
 * @param {Position} move
 * @returns {Advice}
 */
export function verdictOn(s, move) {
  const { strategy, words, field } = s;
  const left = s.now - move;
  if (s.isLost(left)) {
    const lost = { left, reason: reasonIn(s, left) };
    const id = ["coach.wins.end", "coach.wins.single"][piecesIn(field, left)] ?? "coach.wins.leaves";
    const sentence = words(id, leftInWords(s, lost));
    return { mood: "safe", sentence, left, why: () => whyLost(s, lost, "coach.why.them."), ...drawingOf(s, lost) };
  }
  const isSymmetric = isBoard(field) && twinsOf(field, left) === left;
  const name = isSymmetric ? strategy.like(field, "traps", left)?.name : undefined;
  const trap = name && words(`trap.${name}`);
  const sentence = trap ? words("coach.loses.trap", trap) : words(left === 0 ? "coach.loses.end" : "coach.loses.reply");
  const outlines = trap ? outlinesOf(strategy.read(left).groups) : undefined;
  return { mood: "unsafe", sentence, outlines, trap, why: () => whyLoses(s, left, trap) };
}

/**
 * @param {Situation} s That is won.
 * @param {Position} selection
 * @param {number} rung
 * @returns {Advice}
 */
function adviceWhenWon(s, selection, rung) {
  const { words, field, now } = s;
  const aim = rung > rungs.quiet ? aimOf(s) : undefined;
  const help = aim && [ideaOf, whereOf, moveOf][rung - rungs.idea]?.(s, aim);
  if (selection === 0) return help ?? { sentence: words("coach.quiet") };
  if (!leavingsOf(field, now).includes(now - selection)) {
    return { ...help, sentence: words(isBoard(field) ? "coach.no-run" : moveRuleOf(field)) };
  }
  const verdict = verdictOn(s, selection);
  if (rung === rungs.move && verdict.mood === "safe") {
    return { ...verdict, take: selection, sentence: `${words("coach.move", named(s, selection))} ${verdict.sentence}` };
  }
  if (!aim || verdict.mood === "safe" || verdict.trap) return verdict;
  // A run is selected a piece at a time, so what to aim for stays in sight.
  const isOnTheWay = isBoard(field) && cellsOf(selection).every((cell) => cellsOf(now - aim.left).includes(cell));
  return {
    ...help,
    mood: "unsafe",
    why: verdict.why,
    sentence: isOnTheWay ? words("coach.loses.so-far") : verdict.sentence,
  };
}

/**
 * @param {Situation} s
 * @returns {Position} One piece from the largest group or heap, which leaves the most room for a slip.
 */
function stalling({ strategy, field, now }) {
  if (isBoard(field)) {
    const [largest] = [...strategy.read(now).groups].sort((a, b) => b.cells.length - a.cells.length);
    return piecesOn(largest?.cells.slice(0, 1) ?? []);
  }
  const heaps = heapsIn(field, now);
  return 16 ** heaps.indexOf(Math.max(...heaps));
}

/**
 * It is the same for every selection, since none is better than another.
 * @param {Situation} s
 * @param {"first" | "now" | "still"} news The pupil may still go second, has just become lost, or was lost before.
 * @param {number} rung
 * @returns {Advice}
 */
function adviceWhenLost(s, news, rung) {
  const lost = { left: s.now, reason: reasonIn(s, s.now) };
  const why = () => whyLost(s, lost, "coach.why.you.");
  if (piecesIn(s.field, s.now) === 1) return { mood: "lost", sentence: s.words("coach.lost.single"), why };
  if (rung < rungs.where) {
    const told = news === "still" && lost.reason.kind === "lone" ? "now" : news; // then nobody can slip
    return { mood: "lost", sentence: s.words(`coach.lost.${told}`, leftInWords(s, lost)), why, ...drawingOf(s, lost) };
  }
  if (rung === rungs.where) return { mood: "lost", sentence: s.words("coach.lost.stall"), why };
  const take = stalling(s);
  return { mood: "lost", sentence: s.words("coach.lost.move", named(s, take)), take, why };
}

/**
 * @param {Coach} coach
 * @param {Scene} scene With a person to move.
 * @param {Position} selection
 * @param {number} rung
 * @returns {Advice}
 */
export function adviceOn(coach, scene, selection, rung) {
  const [s, at] = [situationOf(coach, scene), scene.line.length - 1];
  if (!scene.lost[at]) return adviceWhenWon(s, selection, rung);
  const mayGoSecond = at === 0 && scene.free && scene.opponent !== "human";
  return adviceWhenLost(s, mayGoSecond ? "first" : scene.lost[at - 2] ? "still" : "now", rung);
}

/**
 * @param {Coach} coach
 * @param {Scene} scene Of a position that is looked up, and not played.
 * @returns {Advice} Its easiest winning move, or why it has none.
 */
export function adviceOnLookup(coach, scene) {
  const s = situationOf(coach, scene);
  const aim = aimOf(s);
  return aim ? adviceWhenWon(s, s.now - aim.left, rungs.move) : adviceWhenLost(s, "now", rungs.idea);
}
