// Holds what the coach says to what it draws, and both to the table. It knows what each message claims by its id, and
// not by the coach's own code.

import { boundsOf, cellsOf, colOf, groupsOf, rowOf } from "../game/board.js";
import { adviceOn, afterHint, rungs, situationOf } from "../game/coach.js";
import { hasQueen, heapsIn, isBoard, leavingsOf, moveInWords, piecesIn } from "../game/position.js";

const sorted = (values) => String([...values].sort());
const pairOff = (values) => values.every((value) => values.filter((other) => other === value).length % 2 === 0);

/** Returns a text for each turn and flip of some cells. The first is as they lie, and the fourth is upside down. */
function turnsOf(cells) {
  const { top, left, rows, cols } = boundsOf(cells);
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
    sorted(
      cells.map((cell) => {
        const row = turn & 1 ? top + rows - 1 - rowOf(cell) : rowOf(cell) - top;
        const col = turn & 2 ? left + cols - 1 - colOf(cell) : colOf(cell) - left;
        return turn & 4 ? `${col}${row}` : `${row}${col}`;
      }),
    ),
  );
}
const shapeOf = (cells) => turnsOf(cells).sort()[0];
const shapesIn = (board) => groupsOf(board).map(shapeOf);
const looksTheSameUpsideDown = (cells) => turnsOf(cells)[0] === turnsOf(cells)[3];
const zigzag = shapeOf([0, 1, 9, 10]);

export function checkerOf(inFull) {
  const seen = new Set();

  // A message comes back as its id and its holes, in brackets. Filling the real one shows that it has them all.
  const words = (id, ...holes) => (inFull(id, ...holes), `⟦${[id, ...holes].join("¦")}⟧`);

  /** Returns each message of a sentence as its id and its holes. */
  function partsOf(sentence) {
    const parts = [];
    let depth = 0;
    for (const sign of sentence) {
      if (sign === "⟧") depth--;
      if (depth === 0 && sign === "⟦") parts.push([""]);
      else if (depth === 1 && sign === "¦") parts[parts.length - 1].push("");
      else if (depth > 0) parts[parts.length - 1].push(parts[parts.length - 1].pop() + sign);
      if (sign === "⟦") depth++;
    }
    return parts;
  }

  /** Returns the claim of each message, about a step or an advice and the position that it speaks of. */
  function claimsOf({ field, now }, isLost) {
    const names = (hole, move) => hole === moveInWords(words, field, move);
    const isMove = (from, move) => leavingsOf(field, from).includes(from - move);
    const count = (position) => piecesIn(field, position);
    const heaps = (position) => heapsIn(field, position).filter(Boolean);
    const isLone = (position) => (isBoard(field) ? groupsOf(position) : heaps(position)).length === count(position);
    const parity = field.rule === "misere" ? 1 : 0;
    const rings = ({ board, take }, hole) => names(hole, take) && isMove(board, take) && isLost(board - take);
    const triedIn = (clause) => partsOf(clause)[0][1];
    const answers = (step, from, [tried, answer]) =>
      step.board + step.gone === from &&
      isMove(from, step.gone) &&
      names(triedIn(tried), step.gone) &&
      rings(step, answer);
    const isDanger = (hole, position) => {
      const [[id, pieces]] = partsOf(hole);
      const others = shapesIn(position).filter((shape) => shape !== "00");
      seen.add(id);
      if (id === "coach.danger.lone" && !(isLone(position) && Number(pieces) === count(position))) return false;
      return !isLost(position) && (id !== "coach.danger.zigzags" || String(others) === String([zigzag, zigzag]));
    };
    const weights = (position) => (isBoard(field) ? noted(position) : heaps(position));
    let noted;
    const left = {
      end: (p) => p === 0,
      home: (p) => p === 0,
      single: (p) => count(p) === 1,
      lone: (p, [pieces]) => isLone(p) && count(p) === Number(pieces) && count(p) % 2 === parity,
      twins: (p) => pairOff(shapesIn(p)),
      "twins-nim": (p) => pairOff(heaps(p)),
      mirror: (p) => looksTheSameUpsideDown(cellsOf(p)),
      "own-twins": (p) =>
        pairOff(groupsOf(p).flatMap((cells) => (looksTheSameUpsideDown(cells) ? [] : shapeOf(cells)))),
      ones: (p) => groupsOf(p).length % 2 === parity,
      equal: (p) => pairOff(weights(p)),
      heaps: (p) => weights(p).reduce((sum, heap) => sum ^ heap) === 0,
      "heaps-nim": (p) => left.heaps(p),
      picture: (_, holes) => holes[2].startsWith("⟦picture."),
      map: (p, _, { stars }) => hasQueen(field) && stars.includes(p) && stars.every(isLost),
      "map-nim": (p) => heaps(p).length <= 2,
      table: () => true,
    };
    return (id, holes, step, about, from, noteOn) => {
      const [, section, name] = id.split(".");
      const { board, gone, take, labels = [] } = step;
      noted = (position) => noteOn(position).heaps.flat();
      if (section === "left") return isLost(about) && left[name](about, holes, step);
      if (name === "copies") return answers(step, from, holes) && count(gone) === count(take);
      if (name === "answers") return answers(step, from, holes);
      if (name === "instead" || name === "suppose") return rings(step, holes[0]);
      if (name === "reply")
        return isMove(now, now - board - gone) && isMove(board + gone, gone) && names(holes[0], gone);
      if (name === "copied") return board + gone === now && names(holes[0], gone) && isDanger(holes[1], board);
      if (name === "danger") return isDanger(holes[0], about);
      if (name === "stops") {
        const tried = leavingsOf(field, from).find((position) => names(triedIn(holes[0]), from - position));
        const isCopy =
          board + gone === from && names(holes[1], tried - board) && 2 * count(tried - board) === count(gone);
        return isCopy && step.crossed === tried - board && isMove(tried, tried - board) && isDanger(holes[2], board);
      }
      if (name?.startsWith("count")) return isLone(about) && count(step.where) === (count(about) + 1) >> 1;
      if (name === "as-heaps")
        return labels.length === step.figure.heaps.flat().length && step.figure.heaps.length === groupsOf(about).length;
      if (name === "bundles" && section === "why")
        return sorted(step.figure.bundles.filter(Boolean)) === sorted(weights(about).filter(Boolean));
      return true;
    };
  }

  /** Returns whether what a move leaves is what the idea asks for, or nothing if it asks for nothing. */
  function letterOf({ field, now }, idea) {
    const [id, hole] = partsOf(idea.sentence).find(([each]) => each !== "coach.idea.no-copy");
    const heaps = (left) => heapsIn(field, left).filter(Boolean);
    const count = (left) => piecesIn(field, left);
    const hasParity = (left) => count(left) % 2 === Number(hole === "⟦parity.misere⟧");
    const hasShapes = (left) => sorted(shapesIn(left)) === sorted(idea.figure.shapes.map(shapeOf));
    return {
      copy: (left) => left === now - idea.take,
      picture: (left) => left === now - idea.take,
      ring: (left) => left === now - idea.take,
      end: (left) => !hasQueen(field) && left === 0,
      single: (left) => !hasQueen(field) && count(left) === 1,
      lone: (left) => groupsOf(left).length === count(left) && hasParity(left),
      "lone-nim": (left) => heaps(left).length === count(left) && hasParity(left),
      twins: (left) => hasShapes(left) && pairOff(shapesIn(left)),
      "twins-nim": (left) => pairOff(heaps(left)),
      groups: hasShapes,
      bundles: (left) => heaps(left).reduce((sum, heap) => sum ^ heap, 0) === 0,
      map: (left) => idea.stars.includes(left),
      "map-nim": (left) => heapsIn(field, left).every((n, i) => hole.match(/\d+/g)[i] === String(n)),
    }[id.slice("coach.idea.".length)];
  }

  /** Returns whether a move is where a message of Hint says. */
  function isThere({ field }, move, [id, hole]) {
    const [cells, counts] = [cellsOf(move), heapsIn(field, move)];
    const only = (heap) => counts.every((n, i) => n > 0 === (i === heap));
    return {
      row: () => cells.every((cell) => hole === `<code>${rowOf(cell) + 1}</code>`),
      column: () => cells.every((cell) => hole === `<code>${"abcdef"[colOf(cell)]}</code>`),
      size: () => Number(hole) === piecesIn(field, move) && (isBoard(field) || counts.filter(Boolean).length === 1),
      heap: () => only(["first", "second", "third", "fourth"].findIndex((nth) => hole.includes(nth))),
      heaps: () => counts.every((n) => n === 0 || n === Number(hole)),
      left: () => only(0),
      down: () => only(1),
      slant: () => counts[0] === counts[1],
    }[id.slice("coach.where.".length)]();
  }

  function checkScene(scene, noteOn, isLost, thoroughly) {
    const coach = { words, noteOn };
    const s = situationOf(coach, scene);
    const holds = claimsOf(s, isLost);
    const insist = (isTrue, sentence) => {
      if (!isTrue) throw new Error(`it says ${sentence}`);
    };

    /** Checks an advice about a position, and the steps of its Why?, in which the loser is who it says. */
    function checkAdvice(advice, position, loser) {
      let [earlier, from] = [position, position];
      let mover = loser;
      for (const step of [advice, ...(thoroughly && advice.why ? advice.why() : [])]) {
        const isStep = step !== advice;
        if (/coach\.\w+\.but¦/.test(step.sentence)) from = earlier; // it takes the last try back
        if (step.sentence.includes("coach.why.reply")) mover = "you";
        if (step.sentence.includes("coach.them.instead")) mover = loser;
        const about = isStep ? step.board - (step.take ?? 0) : position;
        insist(!isStep || step.board !== undefined, step.sentence);
        for (const [id, ...holes] of partsOf(step.sentence)) {
          seen.add(id);
          insist(holds(id, holes, step, about, from, noteOn), step.sentence);
          insist(!/^coach.(them|you)\./.test(id) || id.startsWith(`coach.${mover}.`), step.sentence);
        }
        if (isLost(about)) [earlier, from] = [from, about];
      }
    }

    const leavings = leavingsOf(s.field, s.now);
    const ladder = [{ rung: rungs.idea, advice: adviceOn(coach, scene, 0, rungs.idea) }];
    while (ladder[0].rung < rungs.move) {
      const { rung, selection } = afterHint(coach, scene, ladder[0]);
      ladder.unshift({ rung, selection, advice: adviceOn(coach, scene, selection, rung) });
    }
    const [{ selection: named }, { advice: idea }] = [ladder[0], ladder[ladder.length - 1]];
    if (isLost(s.now)) {
      insist(
        idea.mood === "lost" && adviceOn(coach, scene, named, rungs.idea).sentence === idea.sentence,
        idea.sentence,
      );
      insist(ladder[0].advice.sentence.startsWith(idea.sentence), ladder[0].advice.sentence);
      checkAdvice(idea, s.now, "you");
      return named;
    }
    const letter = letterOf(s, idea);
    insist(idea.why && (!letter || (letter(s.now - named) && leavings.filter(letter).every(isLost))), idea.sentence);
    checkAdvice(idea, s.now - named, "them");
    for (const { advice } of ladder.slice(1, -1)) {
      insist(advice.sentence.startsWith(idea.sentence) && advice.take === idea.take, advice.sentence);
      for (const part of partsOf(advice.sentence.slice(idea.sentence.length))) {
        seen.add(part[0]);
        insist(isThere(s, named, part), advice.sentence);
      }
    }
    for (const left of thoroughly ? leavings : [s.now - named]) {
      const verdict = adviceOn(coach, scene, s.now - left, rungs.quiet);
      insist(verdict.mood === (isLost(left) ? "safe" : "unsafe"), verdict.sentence);
      checkAdvice(verdict, left, isLost(left) ? "them" : "you");
    }
    return named;
  }

  /** Returns the move to which Hint leads. Thoroughly, it checks every selection and every Why? too. */
  function check(scene, noteOn, isLost, thoroughly) {
    try {
      return checkScene(scene, noteOn, isLost, thoroughly);
    } catch (error) {
      throw new Error(`${JSON.stringify(scene.field)} ${scene.line}: ${error.message}`, { cause: error });
    }
  }

  return { check, seen };
}
