// Reads a puzzle's address and its key, as web/address/puzzle.go does, and finds its hints and its answer.

import { cellsOf } from "../game/board.js";
import { verdictOn } from "../game/coach.js";
import { easiestWin } from "../game/idea.js";
import { moveInWords, piecesIn, printed } from "../game/position.js";
import { leftInWords, reasonIn } from "../game/situation.js";
import { oneOf, placeOf, usualStarts, valueOf } from "./address.js";
import { turnsAndFlipsOf } from "./editor.js";
import { readTyped } from "./notation.js";
import { rankingOf, situationAt } from "./ranking.js";
import { Refusal } from "./refusal.js";
import { side } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Situation } from "../game/situation.js" */
/** @import { Place, Query } from "./address.js" */
/** @import { Teacher } from "./ranking.js" */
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
  const [question, bits = ""] = key.split("-");
  const { field } = placeOf("tactix", "misere", usualStarts.tactix ?? "");
  return turnsAndFlipsOf({ field, now: parseInt(bits, 16) }).map(
    ({ now }) => `ask=${question}&pos=${printed(field, now)}`,
  );
}

/** @type {Record<string, string>} The idea that goes with each kind of reason, unless it has the same name. */
const ideas = {
  end: "all",
  lone: "lone-misere",
  ones: "ones-misere",
  pairs: "heaps",
  copy: "copycat",
  twins: "copycat",
};

/** @type {(s: Situation, take: Position) => string[]} The idea, then the size of the move, then one of its pieces. */
function hintsTo(s, take) {
  const [{ words, field }, { kind, name }] = [s, reasonIn(s, s.now - take)];
  return [
    words(`idea.${ideas[kind] ?? kind}`, name ? words(`picture.${name}`) : ""),
    words("puzzles.count", piecesIn(field, take)),
    words("puzzles.square", moveInWords(words, field, 2 ** (cellsOf(take)[0] ?? 0))),
  ];
}

/**
 * @param {Teacher} teacher
 * @param {Table} table
 * @param {Puzzle} puzzle
 * @returns {{take: Position, hints: string[], solution: string, reason: string}} Its words are markup.
 */
export function answerTo(teacher, table, { field, now, question }) {
  const [s, { words }] = [situationAt(teacher, table, now), teacher];
  const take = easiestWin(s);
  const winner = words(take ? "solution.first" : "solution.second");
  const hints = question === "side" ? [words("puzzles.think"), winner] : [];
  if (!take) {
    if (question === "find") throw new Refusal("error.value", "ask", "find");
    const reason = words("download.file.lost", leftInWords(s, { left: now, reason: reasonIn(s, now) }));
    return { take, hints, solution: winner, reason };
  }
  const moves = rankingOf(table, now).flatMap((move) => (move.wins ? moveInWords(words, field, move.take) : []));
  return {
    take,
    hints: [...hints, ...hintsTo(s, take)],
    solution: `${winner} ${words("solution.moves", moves.length)} ${moves.join(` ${words("solution.or")} `)}`,
    reason: `${words("coach.move", moveInWords(words, field, take))} ${verdictOn(s, take).sentence}`,
  };
}
