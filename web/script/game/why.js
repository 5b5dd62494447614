// The answers to "Why?": at most three steps, each one sentence and one thing to see on the board.

import { boundsOf, cellAt, cellsOf, piecesOn } from "./board.js";
import { bundlesOf, onlyOnes } from "./nim.js";
import { isBoard, leavingsOf, piecesIn } from "./position.js";
import { answersTo, drawingOf, heapLabels, leftInWords, named, outlinesOf, reasonIn } from "./situation.js";
import { haveTwins, isProof, pairOff } from "./strategy.js";

/** @import { Position } from "./position.js" */
/** @import { Answer, Message, Situation } from "./situation.js" */

/** @typedef {"coach.why.you." | "coach.why.them."} Loser Who is to move in a loss, as the start of their messages. */
/** @typedef {{tried: Position, answer: Answer}} Line What a try leaves, and the answer to it. */
/** @typedef {(s: Situation, lost: Answer, loser: Loser) => Message[]} Explanation */

/**
 * @param {Situation} s
 * @param {Position} lost
 * @param {number} most
 * @returns {Line[]} Unlike tries, the boldest first, since little is left of those. The server answers the same.
 */
function linesFrom(s, lost, most) {
  const tries = leavingsOf(s.field, lost).filter(Boolean);
  /** @type {Map<string | number, Line>} */
  const lines = new Map();
  for (const tried of tries.sort((a, b) => piecesIn(s.field, a) - piecesIn(s.field, b)).slice(0, 16)) {
    const [answer] = lines.size < most ? answersTo(s, tried) : [];
    const likeness = isBoard(s.field) ? s.strategy.read(tried).likeness : tried;
    if (answer && !lines.has(likeness)) lines.set(likeness, { tried, answer });
  }
  return [...lines.values()];
}

/** @type {(s: Situation, lost: Position, loser: Loser, line: Line) => Message} */
function lineStep(s, lost, loser, { tried, answer }) {
  const [gone, take] = [lost - tried, tried - answer.left];
  const sentence = s.words(`${loser}line`, named(s, gone), named(s, take), leftInWords(s, answer));
  const { outlines, spots } = drawingOf(s, answer);
  return { sentence, board: tried, gone, take, outlines, spots };
}

/** @type {(s: Situation, lost: Position, loser: Loser, most: number) => Message[]} */
const lineSteps = (s, lost, loser, most) => linesFrom(s, lost, most).map((line) => lineStep(s, lost, loser, line));

/** @type {Explanation} */
function byTries(s, lost, loser) {
  const steps = lineSteps(s, lost.left, loser, 2);
  const sentence = s.words(lost.reason.kind === "map" ? "coach.why.map" : "coach.why.checked");
  return [...steps, { sentence, board: lost.left, ...drawingOf(s, lost) }];
}

/** @type {Explanation} Numbers the turns. */
function byCounting(s, { left, reason: { groups, heaps } }, loser) {
  const cells = isBoard(s.field)
    ? groups.map((group) => group.cells[0] ?? 0)
    : heaps.flatMap((n, i) => (n ? 16 * i : []));
  const sentence = s.words(`${loser}count-${s.field.rule}`, cells.length);
  const labels = cells.map((cell, turn) => ({ cell, numbers: [turn + 1] }));
  return [{ sentence, board: left, outlines: outlinesOf(groups), labels }];
}

/** @type {Explanation} */
function byLonePieces(s, lost, loser) {
  const alone = { sentence: s.words("coach.why.lone"), board: lost.left, outlines: outlinesOf(lost.reason.groups) };
  return [alone, ...byCounting(s, lost, loser)];
}

/**
 * @param {Situation} s
 * @param {Answer} lost
 * @returns {Message} Equal heaps joined, or if that is not enough, equal bundles.
 */
function pairingOff(s, { left, reason: { groups, heaps } }) {
  const isEven = pairOff(heaps.filter(Boolean));
  const partsOf = (/** @type {number} */ heap) =>
    isEven ? [heap] : bundlesOf([heap]).flatMap(({ size }) => heap & size || []);
  const parts = groups.flatMap(({ cells, heaps: own = [] }) =>
    own.flatMap(partsOf).map((size) => ({ cell: cells[0] ?? 0, size })),
  );
  parts.sort((a, b) => a.size - b.size);
  const links = parts.flatMap(({ cell }, i) => (i % 2 ? [[parts[i - 1]?.cell ?? 0, cell]] : []));
  const piled = heaps.flatMap((heap, i) =>
    partsOf(heap)
      .flatMap((size) => Array(size).fill(size))
      .map((size, height) => ({ cell: 16 * i + height, numbers: [size] })),
  );
  const labels = isBoard(s.field) ? heapLabels(groups.map((g) => ({ ...g, heaps: g.heaps?.flatMap(partsOf) }))) : piled;
  const sentence = s.words(isEven ? `coach.why.equal-${s.field.rule}` : "coach.why.bundles");
  return {
    sentence,
    board: left,
    outlines: outlinesOf(groups),
    labels,
    links,
    figure: isEven ? undefined : { bundles: heaps },
  };
}

/** @type {Explanation} */
function byHeaps(s, lost, loser) {
  const { groups, heaps } = lost.reason;
  const asHeaps = {
    sentence: s.words("coach.why.heaps"),
    board: lost.left,
    outlines: outlinesOf(groups),
    labels: heapLabels(groups),
  };
  const rest = onlyOnes(heaps)
    ? byCounting(s, lost, loser)
    : [pairingOff(s, lost), ...lineSteps(s, lost.left, loser, 1)];
  return isBoard(s.field) ? [asHeaps, ...rest] : rest;
}

/** @type {(board: Position, pieces: Position) => Position} Their twins, half a turn about the middle of the board. */
function twinsIn(board, pieces) {
  const { top, left, rows, cols } = boundsOf(cellsOf(board));
  const corners = cellAt(top, left) + cellAt(top + rows - 1, left + cols - 1);
  return piecesOn(cellsOf(pieces).map((cell) => corners - cell));
}

/**
 * @param {Situation} s
 * @param {Position} symmetric
 * @returns {Line[]} Each try whose twin is a winning answer.
 */
function copiesFrom(s, symmetric) {
  return leavingsOf(s.field, symmetric).flatMap((tried) => {
    const left = tried - twinsIn(symmetric, symmetric - tried);
    const reason = leavingsOf(s.field, tried).includes(left) ? reasonIn(s, left) : undefined;
    return reason && isProof(reason) ? { tried, answer: { left, reason } } : [];
  });
}

/**
 * When the last piece loses, a copy can lose. This shows the plainest such copy, on this board or else on a later one.
 * @type {Explanation}
 */
function stoppingInTime(s, { left }, loser) {
  for (const tried of leavingsOf(s.field, left)) {
    const copied = tried - twinsIn(left, left - tried);
    const isCopy = copied > 0 && leavingsOf(s.field, tried).includes(copied);
    const { groups } = s.strategy.read(isCopy ? copied : left);
    const [answer] = groups.every(({ cells }) => cells.length === 1) ? answersTo(s, tried) : [];
    if (!answer) continue;
    const labels = groups.map(({ cells }, turn) => ({ cell: cells[0] ?? 0, numbers: [turn + 1] }));
    const [gone, take] = [left - tried, tried - answer.left];
    const fails = s.words(`${loser}fails`, named(s, gone), named(s, tried - copied), groups.length);
    return [
      { sentence: fails, board: copied, gone: left - copied, labels },
      { sentence: s.words(`${loser}stop`, named(s, take), leftInWords(s, answer)), board: tried, gone, take },
    ];
  }
  const size = (/** @type {Line} */ { answer }) => piecesIn(s.field, answer.left);
  const [further] = copiesFrom(s, left).sort((a, b) => size(a) - size(b));
  return further ? stoppingInTime(s, further.answer, loser) : [{ sentence: s.words("coach.why.checked"), board: left }];
}

/** @type {Explanation} */
function byCopying(s, lost, loser) {
  const copies = copiesFrom(s, lost.left);
  // Two pieces are easier to follow than one.
  const line = copies.find(({ tried }) => piecesIn(s.field, lost.left - tried) === 2) ?? copies[0];
  if (!line) return byTries(s, lost, loser);
  const [gone, take, turned] = [lost.left - line.tried, line.tried - line.answer.left, cellsOf(lost.left)];
  const links = cellsOf(gone).map((cell) => [cell, ...cellsOf(twinsIn(lost.left, piecesOn([cell])))]);
  const sentence = s.words(`${loser}twin`, named(s, gone), named(s, take));
  const copied = { sentence, board: line.tried, gone, take, turned, links };
  if (s.field.rule === "misere") return [copied, ...stoppingInTime(s, lost, loser)];
  return [copied, { sentence: s.words(`${loser}to-the-end`), board: line.answer.left, turned }];
}

/** @type {Explanation} For groups that have twins, though the board is not symmetric. */
function byTwins(s, lost, loser) {
  if (s.field.rule === "misere") return byTries(s, lost, loser);
  const [tried = 0] = leavingsOf(s.field, lost.left);
  const isTwin = (/** @type {Answer} */ { left, reason }) =>
    piecesIn(s.field, tried - left) === 1 && haveTwins(reason.groups);
  const answer = answersTo(s, tried).find(isTwin);
  if (!answer) return byTries(s, lost, loser);
  const step = lineStep(s, lost.left, loser, { tried, answer });
  return [step, { sentence: s.words(`${loser}to-the-end`), board: answer.left, outlines: step.outlines }];
}

/** @type {Explanation} Equal groups need no more than a name, which leaves room for a copy, and a bolder try. */
function byPairs(s, lost, loser) {
  const paired = pairingOff(s, lost);
  const sentence = isBoard(s.field) ? s.words(`coach.why.pairs-${s.field.rule}`) : paired.sentence;
  const copy = leavingsOf(s.field, lost.left).flatMap((tried) => {
    const answer = answersTo(s, tried).find(({ reason }) => reason.kind === "pairs" || reason.kind === "copy");
    return answer && piecesIn(s.field, tried - answer.left) === piecesIn(s.field, lost.left - tried)
      ? { tried, answer }
      : [];
  });
  const lines = [...copy.slice(0, 1), ...linesFrom(s, lost.left, 2).filter(({ tried }) => tried !== copy[0]?.tried)];
  return [{ ...paired, sentence }, ...lines.slice(0, 2).map((line) => lineStep(s, lost.left, loser, line))];
}

/** @type {Record<Answer["reason"]["kind"], Explanation>} */
const explanations = {
  end: ({ words }) => [{ sentence: words("coach.why.end"), board: 0 }],
  lone: byLonePieces,
  pairs: byPairs,
  copy: byCopying,
  ones: byHeaps,
  heaps: byHeaps,
  twins: byTwins,
  picture: byTries,
  map: byTries,
  table: byTries,
};

/** @type {Explanation} */
export function whyLost(s, lost, loser) {
  if (piecesIn(s.field, lost.left) === 1) return [{ sentence: s.words(`${loser}single`), board: lost.left }];
  return explanations[lost.reason.kind](s, lost, loser);
}

/**
 * @param {Situation} s
 * @param {Position} left By a losing move.
 * @param {string} [trap] Its name, if it is one.
 * @returns {Message[]}
 */
export function whyLoses(s, left, trap) {
  const { words, field } = s;
  const [reply] = answersTo(s, left);
  if (!reply) return [{ sentence: words("coach.why.last"), board: left, gone: s.now - left }];
  const gone = left - reply.left;
  const replied = {
    sentence: words(trap ? "coach.why.break" : "coach.why.reply", named(s, gone)),
    board: reply.left,
    gone,
  };
  if (reply.left === 0) return [{ ...replied, sentence: words("coach.why.all", named(s, gone)) }];
  const yours = {
    sentence: words("coach.why.yours", leftInWords(s, reply)),
    board: reply.left,
    ...drawingOf(s, reply),
  };
  if (trap) {
    const outlines = outlinesOf(reasonIn(s, left).groups);
    const copied = { sentence: words("coach.why.trap", trap), board: left, outlines, turned: outlines.flat() };
    const tried = reply.left - twinsIn(left, gone);
    const [answer] = leavingsOf(field, reply.left).includes(tried) ? answersTo(s, tried) : [];
    if (!answer) return [copied, replied, yours];
    const again = lineStep(s, reply.left, "coach.why.you.", { tried, answer });
    const sentence = words("coach.why.copied-again", named(s, tried - answer.left), leftInWords(s, answer));
    return [copied, replied, { ...again, sentence }];
  }
  const isCounted = reply.reason.kind === "lone" && piecesIn(field, reply.left) > 1;
  return [
    replied,
    yours,
    ...(isCounted ? byCounting(s, reply, "coach.why.you.") : lineSteps(s, reply.left, "coach.why.you.", 1)),
  ];
}
