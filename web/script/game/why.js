// The answers to "Why?": at most three steps, each one sentence and one thing to see on the board.

import { boundsOf, cellAt, cellsOf, piecesOn } from "./board.js";
import { bundlesOf, onlyOnes } from "./nim.js";
import { isBoard, leavingsOf, piecesIn } from "./position.js";
import { answersTo, drawingOf, heapLabels, leftInWords, named, outlinesOf, reasonIn } from "./situation.js";
import { haveTwins } from "./strategy.js";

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
  const isEven = heaps.every((heap) => heap === 0 || heaps.filter((other) => other === heap).length % 2 === 0);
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

/**
 * @param {Situation} s
 * @param {Answer} lost
 * @returns {Line | undefined} A try whose twin is a winning answer.
 */
function copiedLine(s, { left, reason }) {
  const { top, left: side, rows, cols } = boundsOf(cellsOf(left));
  const corners = cellAt(top, side) + cellAt(top + rows - 1, side + cols - 1);
  // Two pieces are easier to follow than one.
  const isPair = (/** @type {Position} */ tried) => piecesIn(s.field, left - tried) === 2;
  const tries = leavingsOf(s.field, left);
  for (const tried of [...tries.filter(isPair), ...tries]) {
    const twin = piecesOn(cellsOf(left - tried).map((cell) => corners - cell));
    const isTwin = (/** @type {Answer} */ answer) =>
      reason.kind === "copy"
        ? answer.left === tried - twin
        : haveTwins(answer.reason.groups) && piecesIn(s.field, tried - answer.left) === piecesIn(s.field, twin);
    const answer = answersTo(s, tried).find(isTwin);
    if (answer) return { tried, answer };
  }
  return undefined;
}

/** @type {Explanation} */
function byCopying(s, lost, loser) {
  const line = copiedLine(s, lost);
  if (!line) return byTries(s, lost, loser);
  const [{ tried, answer }, { turned }] = [line, drawingOf(s, lost)];
  const [gone, take] = [lost.left - tried, tried - answer.left];
  const twins = cellsOf(take).reverse();
  const links = turned && cellsOf(gone).map((cell, i) => [cell, twins[i] ?? 0]);
  const say = (/** @type {string} */ step, hole = "") => s.words(`${loser}${step}`, hole);
  return [
    { sentence: say("try", named(s, gone)), board: tried, gone, turned },
    { sentence: say("twin", named(s, take)), board: tried, gone, take, turned, links },
    { sentence: say(`copy-${s.field.rule}`), board: answer.left, turned, outlines: outlinesOf(answer.reason.groups) },
  ];
}

/** @type {Record<Answer["reason"]["kind"], Explanation>} */
const explanations = {
  end: ({ words }) => [{ sentence: words("coach.why.end"), board: 0 }],
  lone: byLonePieces,
  pairs: byHeaps,
  copy: byCopying,
  ones: byHeaps,
  heaps: byHeaps,
  twins: byCopying,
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
    return [
      { sentence: words("coach.why.trap", trap), board: left, outlines, turned: outlines.flat() },
      replied,
      yours,
    ];
  }
  const isCounted = reply.reason.kind === "lone" && piecesIn(field, reply.left) > 1;
  return [
    replied,
    yours,
    ...(isCounted ? byCounting(s, reply, "coach.why.you.") : lineSteps(s, reply.left, "coach.why.you.", 1)),
  ];
}
