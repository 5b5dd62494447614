// Asks each part of the script which move it names in a position, with the file's table.

import { answerTo } from "../../script/engine/puzzle.js";
import { noteOn } from "../../script/engine/ranking.js";
import { slipsOf } from "../../script/engine/review.js";
import { wins } from "../../script/engine/table.js";
import { twinsOf } from "../../script/game/board.js";
import { slipAdvice } from "../../script/game/ending.js";
import { leavingsOf } from "../../script/game/position.js";
import { wordsOf } from "../../script/game/words.js";
import { checkerOf } from "../../script/testdata/coach_check.js";

/** Returns the coach's move and its reason for each position, once the other parts agree. */
export function namedIn(table, positions) {
  const { field } = table;
  const words = wordsOf(fromServer.words);
  const checker = checkerOf(words);
  const notes = new Map([0, ...positions].map((position) => [position, noteOn(table, position)]));
  const coach = { words, noteOn: (position) => notes.get(position) };
  const isLost = (position) => !wins(table, position);
  const sceneOf = (...line) => ({ field, line, lost: line.map(isLost) });

  /** The ending, the review and a puzzle. */
  function othersIn(now) {
    const others = [answerTo(words, table, { field, now, question: "find" }).take];
    const slipped = leavingsOf(field, now).find((left) => !isLost(left));
    if (slipped === undefined) return others;
    const ending = slipAdvice(coach, sceneOf(now, slipped)).why();
    const moves = [now - slipped];
    for (let rest = slipped; rest > 0; rest -= moves[moves.length - 1]) moves.push(notes.get(rest).take);
    const game = { start: now, opponent: "human", moves, at: moves.length };
    const [review] = slipsOf({ setup: {}, table, state: { game } });
    return [...others, review.better, ending.find((step) => step.board === now).take];
  }

  const named = positions.map((now, i) => {
    const symmetric = now | twinsOf(field, now);
    const isInGame = leavingsOf(field, symmetric).includes(now);
    const scene = isInGame ? sceneOf(symmetric, now) : sceneOf(now);
    const take = checker.check(scene, coach.noteOn, isLost, isLost(now) || i % (isInGame ? 5 : 199) === 0);
    if (isLost(now)) return `${take} ${notes.get(now).kind}`;
    if (othersIn(now).some((other) => other !== take)) throw new Error(`in ${scene.line} the parts disagree`);
    return `${take} ${notes.get(now - take).kind}`;
  });
  return { named, said: [...checker.seen] };
}
