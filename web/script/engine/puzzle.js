// Reads a puzzle's address and its key, as web/address/puzzle.go does, and finds its hints and its answer.

import { cellsOf } from "../game/board.js";
import { piecesIn, printed } from "../game/position.js";
import { moveNamedIn, named, parity } from "../game/situation.js";
import { sure } from "../game/sure.js";
import { gistOf } from "../game/why.js";
import { oneOf, placeOf, usualStarts, valueOf } from "./address.js";
import { turnsAndFlipsOf } from "./editor.js";
import { readTyped } from "./notation.js";
import { noteOn, rankingOf } from "./ranking.js";
import { Refusal } from "./refusal.js";
import { side } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Situation } from "../game/situation.js" */
/** @import { Words } from "../game/words.js" */
/** @import { Place, Query } from "./address.js" */
/** @import { Table } from "./table.js" */

/** @typedef {Place & {question: "side" | "find"}} Puzzle */

/** @type {(query: Query) => Puzzle} */
export function readPuzzle(query) {
  const question = oneOf(query, "ask", "side", ["side", "find"]) === "find" ? "find" : "side";
  const place = placeOf("tactix", "misere", readTyped("tactix", valueOf(query, "pos")));
  if (place.now === 0) throw new Refusal("error.pieces");
  return { ...place, question };
}

/** @type {(puzzle: Puzzle) => string} It is the same however a 4×4 puzzle is turned. Any other has none. */
export function keyOf(puzzle) {
  if (puzzle.field.rows < side || puzzle.field.cols < side) return "";
  return `${puzzle.question}-${Math.min(...turnsAndFlipsOf(puzzle).map(({ now }) => now)).toString(16)}`;
}

/** @type {(key: string) => string[]} The puzzle in each of its turns and flips, as a query. */
export function queriesOf(key) {
  const [question, bits] = key.split("-");
  const { field } = placeOf("tactix", "misere", sure(usualStarts.tactix));
  return turnsAndFlipsOf({ field, now: parseInt(sure(bits), 16) }).map(
    ({ now }) => `ask=${question}&pos=${printed(field, now)}`,
  );
}

/** @type {(s: Situation, take: Position) => string[]} The idea, then the size of the move, then one of its pieces. */
function hintsTo(s, take) {
  const { kind, name } = s.noteOn(s.now - take);
  return [
    s.words(`idea.${kind}`, name ? s.words(`picture.${name}`) : parity(s)),
    s.words("puzzles.count", piecesIn(s.field, take)),
    s.words("puzzles.square", named(s, 2 ** sure(cellsOf(take)[0]))),
  ];
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Puzzle} puzzle
 * @returns {{take: Position, hints: string[], solution: string, reason: string}} Its words are markup.
 */
export function answerTo(words, table, { field, now, question }) {
  /** @type {Situation} */
  const s = { words, field, now, noteOn: (position) => noteOn(table, position) };
  const { lost } = s.noteOn(now);
  if (lost && question === "find") throw new Refusal("error.value", "ask", "find");
  const winner = words(lost ? "solution.second" : "solution.first");
  const hints = question === "side" ? [words("puzzles.think"), winner] : [];
  if (lost) return { take: 0, hints, solution: winner, reason: gistOf(s, now, "coach.them.") };
  const take = moveNamedIn(s, now);
  const moves = rankingOf(table, now).flatMap((move) => (move.wins ? named(s, move.take) : []));
  return {
    take,
    hints: [...hints, ...hintsTo(s, take)],
    solution: `${winner} ${words("solution.moves", moves.length)} ${moves.join(` ${words("solution.or")} `)}`,
    reason: `${words("coach.move", named(s, take))} ${gistOf(s, now - take, "coach.them.")}`,
  };
}
