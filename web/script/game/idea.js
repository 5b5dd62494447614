// What the coach says in a won position with nothing selected: the idea, then where, then the move.
// Every move that does what an idea says is a winning one.

import { cellsOf, colOf, piecesOn, rowOf, twinsOf } from "./board.js";
import { hasQueen, columnName, heapsIn, isBoard, leavingsOf, nthHeap, piecesIn, withHeaps } from "./position.js";
import { drawingOf, heapLabels, named, outlinesOf, simplestFirst } from "./situation.js";
import { isProof } from "./strategy.js";

/** @import { Position } from "./position.js" */
/** @import { Answer, Message, Situation } from "./situation.js" */

/**
 * @param {Situation} s
 * @returns {Position | undefined} The twin of the opponent's move, if that spoiled a symmetry and the twin is there.
 */
function twinToTake({ field, now, before }) {
  if (!isBoard(field) || before === undefined || twinsOf(field, before) !== before) return undefined;
  const twin = twinsOf(field, before - now);
  return leavingsOf(field, now).includes(now - twin) ? twin : undefined;
}

/**
 * @param {Situation} s
 * @returns {Answer | undefined} The winning move that is easiest to justify. A copy goes on for as long as it wins.
 */
export function aimOf(s) {
  const wins = simplestFirst(s, leavingsOf(s.field, s.now).filter(s.isLost));
  const twin = twinToTake(s);
  return wins.find(({ left, reason }) => s.now - left === twin && isProof(reason)) ?? wins[0];
}

/** @type {(s: Situation) => Position} What that move takes: nothing in a lost position. */
export const easiestWin = (s) => s.now - (aimOf(s)?.left ?? s.now);

/**
 * @param {Situation} s
 * @param {Answer} aim
 * @returns {Message}
 */
export function ideaOf(s, aim) {
  const { words, field, now, before = 0 } = s;
  const [twin, take] = [twinToTake(s), now - aim.left];
  if (take === twin && aim.left > 0 && isProof(aim.reason)) {
    const links = cellsOf(before - now).map((cell) => [cell, ...cellsOf(twinsOf(field, piecesOn([cell])))]);
    return { sentence: words("coach.idea.twin"), take, links, turned: cellsOf(before) };
  }
  const idea = whatToLeave(s, aim);
  const isTempting = twin !== undefined && !s.isLost(now - twin);
  return isTempting ? { ...idea, sentence: `${words("coach.idea.no-copy")} ${idea.sentence}` } : idea;
}

/**
 * @param {Situation} s
 * @param {Answer} aim
 * @returns {Message}
 */
function whatToLeave(s, aim) {
  const { words, field, now } = s;
  const { kind, name } = aim.reason;
  if (kind === "end") return { sentence: words("coach.idea.end") };
  if (piecesIn(field, aim.left) === 1) return { sentence: words("coach.idea.single") };
  if (kind === "map") return { sentence: words("coach.idea.map"), ...drawingOf(s, aim) };
  if (kind === "table") return narrowed(s, now - aim.left, 0, words("coach.idea.table"));
  if (!isBoard(field)) return heapsToLeave(s, aim);
  if (kind === "lone") return { sentence: words(`coach.idea.lone-${field.rule}`) };
  if (aim.reason.heaps.length > 0 && kind !== "copy") return groupsToLeave(s, aim);
  const sentence = words(`coach.idea.${kind}`, name ? words(`picture.${name}`) : "");
  return { sentence, take: now - aim.left, ...drawingOf(s, aim) };
}

/** @type {(s: Situation, heaps: number[]) => string} */
const listed = ({ words }, heaps) => heaps.map((heap) => words("coach.number", heap)).join(`${words("site.comma")} `);

/** @type {(s: Situation, aim: Answer) => Message} */
function heapsToLeave(s, { reason: { kind, heaps } }) {
  const { words, field, now } = s;
  if (kind === "lone") return { sentence: words(`coach.idea.ones-${field.rule}`) };
  if (kind === "pairs") return { sentence: words("coach.idea.pairs-nim") };
  if (s.knowsHeaps) return { sentence: words("coach.idea.bundles"), figure: { bundles: heapsIn(field, now) } };
  return { sentence: words("coach.idea.heaps-nim", listed(s, heaps.filter(Boolean))) };
}

/** @type {(s: Situation, aim: Answer) => Message} */
function groupsToLeave(s, aim) {
  const { kind, groups, heaps } = aim.reason;
  if (s.knowsHeaps) {
    const shown = s.strategy.read(s.now).groups;
    const sentence = s.words("coach.idea.worth", listed(s, [...heaps].sort()));
    return { sentence, outlines: outlinesOf(shown), labels: heapLabels(shown), figure: drawingOf(s, aim).figure };
  }
  const bySize = [...groups].sort((a, b) => b.cells.length - a.cells.length || a.shape - b.shape);
  const sentence = s.words(kind === "pairs" ? "coach.idea.pairs" : "coach.idea.groups");
  return { sentence, figure: { shapes: outlinesOf(bySize) } };
}

/**
 * @param {Situation} s
 * @param {Position} move
 * @returns {Message[]} Ever narrower places to look for it: its group, its line or heaps, and its size.
 */
function placesOf({ strategy, words, field, now }, move) {
  if (!isBoard(field)) {
    const counts = heapsIn(field, move);
    const where = withHeaps(heapsIn(field, now).map((heap, i) => (counts[i] ? heap : 0)));
    const isOne = counts.filter(Boolean).length === 1;
    const heap = words("coach.where.heap", nthHeap(words, counts.findIndex(Boolean)));
    const queens = words(`coach.where.${isOne ? (counts[0] ? "left" : "down") : "slant"}`);
    const sentence = hasQueen(field) ? queens : isOne ? heap : words("coach.where.heaps");
    const size = words("coach.where.size", piecesIn(field, move));
    return [sentence, `${sentence} ${size}`].map((each) => ({ sentence: each, where }));
  }
  const [first = 0, second = first] = cellsOf(move);
  const { groups } = strategy.read(now);
  const cells = groups.find((group) => group.cells.includes(first))?.cells ?? [];
  const isRow = rowOf(first) === rowOf(second);
  const line = cells.filter((cell) => (isRow ? rowOf(cell) === rowOf(first) : colOf(cell) === colOf(first)));
  const name = `<code>${isRow ? rowOf(first) + 1 : columnName(first)}</code>`;
  const inLine = { sentence: words(isRow ? "coach.where.row" : "coach.where.column", name), where: piecesOn(line) };
  const sized = { ...inLine, sentence: `${inLine.sentence} ${words("coach.where.size", piecesIn(field, move))}` };
  const inGroup = { sentence: words("coach.where.group"), where: piecesOn(cells) };
  return groups.length > 1 ? [inGroup, inLine] : [inLine, sized];
}

/** @type {(s: Situation, move: Position, rung: number, lead: string) => Message} */
function narrowed(s, move, rung, lead) {
  const place = placesOf(s, move)[rung];
  return { ...place, sentence: `${lead} ${place?.sentence}` };
}

/**
 * @param {Situation} s
 * @param {Answer} aim
 * @returns {Message}
 */
export function whereOf(s, aim) {
  const isInGroup = isBoard(s.field) && s.strategy.read(s.now).groups.length > 1;
  const rung = aim.reason.kind === "table" || isInGroup ? 1 : 0; // that idea has named the first place
  return narrowed(s, s.now - aim.left, rung, s.words("coach.where.lead"));
}

/** @type {(s: Situation, aim: Answer) => Message} */
export function moveOf(s, { left }) {
  return { sentence: s.words("coach.move", named(s, s.now - left)), take: s.now - left };
}
