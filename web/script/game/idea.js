// What the coach says in a won position with nothing selected: the idea, and then where to look.
// Every move that does what an idea says is a winning one.

import { cellsOf, colOf, groupsOf, piecesOn, rowOf, twinsOf } from "./board.js";
import { columnName, hasQueen, heapsIn, isBoard, leavingsOf, nthHeap, piecesIn, withHeaps } from "./position.js";
import { dangerInWords, drawingOf, leftInWords, moveNamedIn, named, parity, topicOf } from "./situation.js";
import { sure } from "./sure.js";
import { halfTurnOf, whyLoses, whyWins } from "./why.js";

/** @import { Advice } from "./coach.js" */
/** @import { Position } from "./position.js" */
/** @import { Message, Situation } from "./situation.js" */

/**
 * @param {Situation} s
 * @returns {Position | undefined} The twin of the opponent's move, if that spoiled a symmetry and the twin is there.
 */
function twinOfLastMove({ field, now, before }) {
  if (!isBoard(field) || before === undefined || twinsOf(field, before) !== before) return undefined;
  const twin = twinsOf(field, before - now);
  return leavingsOf(field, now).includes(now - twin) ? twin : undefined;
}

/** @type {(s: Situation, take: Position) => Message} */
function whatToLeave(s, take) {
  const { words, field, now } = s;
  const left = now - take;
  const topic = topicOf(s, left);
  const idea = (/** @type {string} */ id, hole = "") => ({ sentence: words(`coach.idea.${id}`, hole) });
  if (hasQueen(field)) return { ...idea("map"), stars: s.noteOn(left).stars ?? [left] };
  switch (topic) {
    case "lone":
      return idea(isBoard(field) ? "lone" : "lone-nim", parity(s));
    case "mirror":
    case "own-twins":
      return { ...drawingOf(s, left), sentence: `${words("coach.idea.ring")} ${leftInWords(s, left)}`, take };
    case "picture":
      return { ...drawingOf(s, left), ...idea(topic, words(`picture.${s.noteOn(left).name}`)), take };
    case "twins":
    case "ones":
    case "equal":
    case "heaps":
      return {
        ...idea(topic === "twins" ? "twins" : "groups"),
        figure: { shapes: groupsOf(left).sort((a, b) => b.length - a.length) },
      };
    case "heaps-nim":
      return { ...idea("bundles"), figure: { bundles: heapsIn(field, now) } };
    case "map-nim": {
      const sizes = heapsIn(field, left).map((heap) => words("coach.number", heap));
      return idea(topic, sizes.join(`${words("site.comma")} `));
    }
    default:
      return idea(topic);
  }
}

/** @type {(s: Situation) => Message[]} What is wrong with copying the opponent's move, if anything is. */
export function whyNotCopy(s) {
  const twin = twinOfLastMove(s);
  if (twin === undefined || twin === s.now || s.noteOn(s.now - twin).lost) return [];
  const board = s.now - twin;
  const sentence = s.words("coach.why.copied", named(s, twin), dangerInWords(s, board));
  const copied = { sentence, board, gone: twin, crossed: twin, outlines: groupsOf(board) };
  return s.noteOn(board).danger === "lone" ? [copied] : [copied, ...whyLoses(s, twin)];
}

/** @type {(s: Situation) => Advice} */
export function ideaOf(s) {
  const { words, now } = s;
  const take = moveNamedIn(s, now);
  const objection = whyNotCopy(s);
  const why = () => [
    ...objection,
    ...whyWins(s, take, objection.length > 0 ? "coach.them.instead" : "coach.why.suppose"),
  ];
  if (twinOfLastMove(s) === take && take < now) {
    const before = sure(s.before);
    return { ...halfTurnOf(before, before - now), sentence: words("coach.idea.copy"), take, why };
  }
  const idea = whatToLeave(s, take);
  const warning = objection.length > 0 ? `${words("coach.idea.no-copy")} ` : "";
  return { ...idea, sentence: warning + idea.sentence, why };
}

/**
 * @param {Situation} s
 * @param {Position} move
 * @returns {Message} Its line or its heaps, and its size.
 */
export function whereIs({ words, field, now }, move) {
  const size = words("coach.where.size", piecesIn(field, move));
  if (isBoard(field)) {
    const cells = cellsOf(move);
    const first = sure(cells[0]);
    const lineOf = cells.every((cell) => rowOf(cell) === rowOf(first)) ? rowOf : colOf;
    const line =
      lineOf === rowOf
        ? words("coach.where.row", `<code>${rowOf(first) + 1}</code>`)
        : words("coach.where.column", `<code>${columnName(first)}</code>`);
    return { sentence: `${line} ${size}`, where: piecesOn(cellsOf(now).filter((c) => lineOf(c) === lineOf(first))) };
  }
  const counts = heapsIn(field, move);
  const where = withHeaps(heapsIn(field, now).map((heap, i) => (counts[i] ? heap : 0)));
  const isOne = counts.filter(Boolean).length === 1;
  if (hasQueen(field)) return { sentence: words(`coach.where.${isOne ? (counts[0] ? "left" : "down") : "slant"}`) };
  if (!isOne) return { sentence: words("coach.where.heaps", Math.max(...counts)), where };
  return { sentence: `${words("coach.where.heap", nthHeap(words, counts.findIndex(Boolean)))} ${size}`, where };
}
