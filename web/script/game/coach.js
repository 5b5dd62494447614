// The coach says what a player who knows the card sees on the board, or in a selection.
// It asks no tablebase, and is told only whether the player is lost.

import { cellsOf, leavings, piecesOn, readBoard, twinsOf } from "./board.js";
import { answerOf, safetyOf, twinOfMove } from "./strategy.js";
import { lostInNim, onlyOnes } from "./nim.js";
import { nowIn } from "./scene.js";
import { inDigits } from "./words.js";

/** @import { Cell, Pieces } from "./board.js" */
/** @import { Case, Field, Group, Strategy } from "./strategy.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Advice
 * @property {string} sentence As markup.
 * @property {"" | "safe" | "unsafe" | "lost"} [mood]
 * @property {Group[]} [groups] On the board, or those that the selection would leave.
 * @property {number[]} [heaps] To show as bundles.
 * @property {{from: Cell[], to: Cell[], safe: boolean}} [twin] The opponent's move, and its twin.
 * @property {Group[]} [trap] As it would lie on the board.
 * @property {{name: string, own: Group[], onBoard: Group[]}} [picture] Its groups, and those of the same shapes on the
 * board.
 */
/** @typedef {{strategy: Strategy, words: Words, field: Field}} Coach */

/**
 * @param {Strategy} strategy
 * @param {Words} words
 * @param {Scene} scene Of TacTix, with a person to move.
 * @param {Cell[]} selection
 * @returns {Advice}
 */
export function adviceOnBoard(strategy, words, scene, selection) {
  const { rows, cols, pieces: now } = readBoard(nowIn(scene));
  const coach = { strategy, words, field: { rows, cols, rule: scene.rule } };
  const before = boardBefore(coach, scene, now);
  const twin = before === undefined ? undefined : twinOfMove(coach.field, now, before);
  const answer = scene.lost ? undefined : answerOf(strategy, coach.field, now, twin);

  /** @type {Advice} */
  const advice = { ...strategy.read(now), sentence: words("coach.silent") };
  if (canHalve(coach, now)) advice.sentence = words("coach.halve");
  if (scene.lost) Object.assign(advice, whyLost(coach, scene, now));
  if (answer) Object.assign(advice, whatToDo(coach, now, answer));
  if (answer && twin && before) Object.assign(advice, aboutTwin(coach, advice, now, before, twin));
  if (selection.length === 0) return advice;

  const left = now - piecesOn(selection);
  if (!leavings(now).includes(left)) return { ...advice, mood: "unsafe", sentence: words("coach.no-run") };
  const verdict = verdictOn(coach, left);
  if (verdict.mood === "safe" || verdict.trap) return verdict;

  // A run is selected a piece at a time, so what to aim for stays in sight.
  const aim = answer?.step === "picture" ? answer.leaves[0] : advice.twin?.safe ? now - (twin ?? 0) : undefined;
  const isOnTheWay = aim !== undefined && selection.every((cell) => cellsOf(now - aim).includes(cell));
  const kept = { twin: advice.twin?.safe ? advice.twin : undefined, picture: advice.picture };
  if (!answer && canHalve(coach, now)) return { ...advice, groups: verdict.groups };
  if (isOnTheWay) return { ...kept, groups: verdict.groups, sentence: words("coach.go-on") };
  return {
    ...verdict,
    ...kept,
    sentence:
      answer && !verdict.heaps
        ? `${words("coach.unsafe.not-yet")} ${whatToDo(coach, now, answer).sentence}`
        : verdict.sentence,
  };
}

/**
 * The coach on its way to silence: it shows the groups and judges a selection, but points to nothing.
 * @type {typeof adviceOnBoard}
 */
export function quietAdvice(strategy, words, scene, selection) {
  const { rows, cols, pieces: now } = readBoard(nowIn(scene));
  const left = now - piecesOn(selection);
  if (leavings(now).includes(left))
    return verdictOn({ strategy, words, field: { rows, cols, rule: scene.rule } }, left);
  return { groups: strategy.read(now).groups, sentence: words(selection.length > 0 ? "coach.no-run" : "coach.quiet") };
}

/**
 * @param {Coach} coach
 * @param {Pieces} now
 * @returns {boolean} Whether the board is full, and a move leaves a symmetric card: the opening on 5×5.
 */
function canHalve({ strategy, field }, now) {
  return (
    cellsOf(now).length === field.rows * field.cols &&
    leavings(now).some((left) => safetyOf(strategy, field, left) === "copy" && strategy.read(left).groups.length === 2)
  );
}

/**
 * A lesson may begin a game one move after a symmetric board with a large group. That move is then plain to see.
 * @param {Coach} coach
 * @param {Scene} scene
 * @param {Pieces} now
 * @returns {Pieces | undefined}
 */
function boardBefore({ strategy, field }, { line }, now) {
  if (line.length > 1) return readBoard(line[line.length - 2] ?? "").pieces;
  const whole = piecesOn([...new Set([...cellsOf(now), ...cellsOf(twinsOf(field, now))])]);
  return !strategy.read(now).heaps && leavings(whole).includes(now) ? whole : undefined;
}

/**
 * @param {Coach} coach
 * @param {Scene} scene
 * @param {Pieces} now
 * @returns {Advice}
 */
function whyLost({ strategy, words, field }, scene, now) {
  const safety = safetyOf(strategy, field, now);
  const picture = safety === "picture" ? pictureOn(strategy, field, now) : undefined;
  if (safety === "heaps") return lostByHeaps(words, scene, strategy.read(now).heaps ?? []);
  return {
    mood: "lost",
    picture,
    sentence: lostSentence(words, scene, safety ?? "plain", picture && words(`picture.${picture.name}`)),
  };
}

/** @type {(words: Words, scene: Scene, heaps: number[]) => Advice} */
const lostByHeaps = (words, scene, heaps) => ({
  mood: "lost",
  heaps,
  sentence: lostSentence(words, scene, onlyOnes(heaps) ? `ones-${scene.rule}` : "heaps"),
});

/**
 * @param {Words} words
 * @param {Scene} scene
 * @param {string} why
 * @param {string} name
 * @returns {string}
 */
function lostSentence(words, scene, why, name = "") {
  const mayHandOver = scene.line.length === 1 && scene.opponent !== "human" && scene.free;
  return mayHandOver ? words("coach.go-second") : words(`coach.lost.${why}`, name);
}

/**
 * @param {Coach} coach
 * @param {Pieces} now
 * @param {NonNullable<ReturnType<typeof answerOf>>} answer
 * @returns {Advice}
 */
function whatToDo({ strategy, words, field }, now, { step, leaves }) {
  const [first = 0] = leaves;
  if (step === "picture") {
    const picture = pictureOn(strategy, field, first);
    return { picture, sentence: words("coach.picture", words(`picture.${picture.name}`)) };
  }
  if (step !== "heaps") return { sentence: words(`coach.${step}`) };
  const aims = leaves.map((left) => strategy.read(left).heaps ?? []);
  const [simplest = []] = aims.sort((a, b) => a.length - b.length);
  const { heaps } = strategy.read(now);
  if (heaps || simplest.length === 0)
    return { heaps: onlyOnes(simplest) ? [] : heaps, sentence: aimInNim(words, field.rule, heaps ?? [], simplest) };
  const list = [...simplest].sort().map((heap) => inDigits(heap, words("language.digits")));
  return { heaps: simplest, sentence: words("coach.cut", list.join(`${words("site.comma")} `)) };
}

/**
 * @param {Words} words
 * @param {string} rule
 * @param {number[]} heaps
 * @param {number[]} aim Heaps that a winning move leaves.
 * @returns {string}
 */
function aimInNim(words, rule, heaps, aim) {
  if (aim.every((heap) => heap === 0)) return words("coach.take-all");
  if (!onlyOnes(aim)) return words("coach.pair");
  return words(onlyOnes(heaps) ? "coach.any-one" : `coach.ones-${rule}`);
}

/**
 * @param {Coach} coach
 * @param {Advice} advice
 * @param {Pieces} now
 * @param {Pieces} before
 * @param {Pieces} twin
 * @returns {Partial<Advice>}
 */
function aboutTwin({ strategy, words, field }, advice, now, before, twin) {
  const safety = safetyOf(strategy, field, now - twin);
  const shown = { from: cellsOf(before - now), to: cellsOf(twin), safe: safety !== undefined };
  const left = strategy.read(now - twin);
  if (safety === "heaps" && left.groups.length > 0)
    return { twin: shown, heaps: left.heaps, sentence: words("coach.copy-small") };
  if (safety) return { twin: shown };
  const trap = strategy.like(field, "traps", now - twin);
  const warning = trap ? words("coach.trap", words(`trap.${trap.name}`)) : words("coach.no-copy");
  return { twin: shown, trap: trap && left.groups, sentence: `${warning} ${advice.sentence}` };
}

/**
 * @param {Strategy} strategy
 * @param {Field} field
 * @param {Pieces} pieces That are like a picture.
 * @returns {NonNullable<Advice["picture"]>}
 */
function pictureOn(strategy, field, pieces) {
  const card = /** @type {Case} */ (strategy.like(field, "cases", pieces));
  return { name: card.name ?? "", own: strategy.read(card.pieces).groups, onBoard: strategy.read(pieces).groups };
}

/**
 * @param {Coach} coach
 * @param {Pieces} left
 * @returns {Advice} Whether it is safe to leave them.
 */
function verdictOn({ strategy, words, field }, left) {
  const { groups, heaps } = strategy.read(left);
  if (heaps) return { groups, ...verdictOnHeaps(words, field.rule, heaps) };
  const safety = safetyOf(strategy, field, left);
  if (safety === "picture") {
    const picture = pictureOn(strategy, field, left);
    return { groups, picture, mood: "safe", sentence: words("coach.safe.picture", words(`picture.${picture.name}`)) };
  }
  if (safety) return { groups, mood: "safe", sentence: words(`coach.safe.${safety}`) };
  const trap = strategy.like(field, "traps", left);
  if (trap)
    return { groups, trap: groups, mood: "unsafe", sentence: words("coach.unsafe.trap", words(`trap.${trap.name}`)) };
  return { groups, mood: "unsafe", sentence: words("coach.unsafe.unknown") };
}

/**
 * @param {Words} words
 * @param {string} rule
 * @param {number[]} heaps
 * @returns {Advice}
 */
function verdictOnHeaps(words, rule, heaps) {
  const mood = lostInNim(heaps, rule) ? "safe" : "unsafe";
  const isEmpty = heaps.every((heap) => heap === 0);
  const why = isEmpty ? "last" : onlyOnes(heaps) ? `ones-${rule}` : "heaps";
  return { heaps, mood, sentence: words(mood === "safe" ? `coach.safe.${why}` : `coach.unsafe.${why}`) };
}

/**
 * @param {Words} words
 * @param {Scene} scene Of Nim, with a person to move.
 * @param {number[]} selection What it takes from each heap.
 * @returns {Advice}
 */
export function adviceOnHeaps(words, scene, selection) {
  const heaps = nowIn(scene).split(",").map(Number);
  if (selection.some(Boolean))
    return verdictOnHeaps(
      words,
      scene.rule,
      heaps.map((heap, i) => heap - (selection[i] ?? 0)),
    );
  if (scene.lost) return lostByHeaps(words, scene, heaps);
  const leaves = heaps.flatMap((heap, i) =>
    Array.from({ length: heap }, (_, kept) => heaps.map((other, j) => (j === i ? kept : other))),
  );
  const aim = leaves.find((left) => lostInNim(left, scene.rule)) ?? [];
  return { heaps: onlyOnes(aim) ? [] : heaps, sentence: aimInNim(words, scene.rule, heaps, aim) };
}
