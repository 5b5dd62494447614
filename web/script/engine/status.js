// Says how a match stands, as web/part does for the site.

import { hasDots, moveRuleOf } from "../game/position.js";
import { sure } from "../game/sure.js";
import { isComputersTurn, isOver, leader, mover } from "./game.js";
import { gradeOf } from "./grade.js";
import { nameOf } from "./scene.js";

/** @import { Match } from "./match.js" */
/** @import { Words } from "../game/words.js" */

/** @typedef {{headline: string, news: string, mood: "" | "good" | "bad"}} Status Its words are markup. */

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {Status}
 */
export function statusOf(match, words) {
  const { setup, table, state } = match;
  if (!state.begun) return { headline: words("exercise.which"), news: words("exercise.choose"), mood: "" };
  const { headline, news, mood } = ungradedStatus(match, words);
  const { moves, at } = state.game;
  const named = moves.slice(0, 2).map((move) => nameOf(match, move, words));
  const grade = gradeOf(table, setup, state.game);
  const ending = setup.endings[grade];
  if (grade === "won") return { headline: words("grade.won"), news: ending ?? news, mood };
  if (grade === "wrong-side") return { headline, news: ending ?? news, mood: "bad" };
  if (grade === "slipped")
    return { headline: words("grade.slipped"), news: ending ?? words("feedback.slipped", news), mood: "bad" };
  // After the first move and its reply, the pupil has played on, and the news is that of any game.
  if (grade === "wrong-move")
    return {
      headline: words("grade.wrong"),
      news: at > 2 ? news : words(at === 1 ? "feedback.wrong" : "feedback.refuted", ...named),
      mood: "bad",
    };
  if (grade === "right-move" && at <= 2)
    return { headline: words("grade.right"), news: words("feedback.right", sure(named[0]), news), mood: "good" };
  return { headline, news, mood };
}

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {Status}
 */
function ungradedStatus(match, words) {
  const { table, state } = match;
  if (state.game.start === 0) return { headline: words("won.nobody"), news: words("ended.nobody"), mood: "" };
  if (!isOver(state.game))
    return { headline: words(`turn.${mover(state.game)}`), news: newsOf(match, words), mood: "" };
  const winner = leader(table, state.game);
  return {
    headline: words(`won.${winner}`),
    news: words(`ended.${mover(state.game, state.game.at + 1)}`),
    mood: winner === "computer" ? "bad" : "good",
  };
}

/**
 * @param {Match} match That is not over.
 * @param {Words} words
 * @returns {string} What just happened, or how to move.
 */
function newsOf(match, words) {
  const { setup, table, state } = match;
  const { game } = state;
  const { field } = table;
  if (isComputersTurn(game)) return words("play.proceed");
  if (game.at > 0)
    return words(`took.${mover(game, game.at - 1)}`, nameOf(match, sure(game.moves[game.at - 1]), words));
  if (setup.last) return words("took.computer", nameOf(match, setup.last, words));
  if (field.kind !== "queen") return words(`play.how.${field.kind}`);
  if (!hasDots(field, game.start)) return words(moveRuleOf(field));
  return words(field.rule === "misere" ? "play.how.queen-misere" : "play.how.queen");
}

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {string} What to say before the explanation, if the pupil found another winning move than its own.
 */
export function asideOf(match, words) {
  const { setup, table, state } = match;
  const [found] = state.game.moves;
  if (!found || found === setup.explained || gradeOf(table, setup, state.game) !== "right-move") return "";
  return words("feedback.another", nameOf(match, found, words), nameOf(match, setup.explained, words));
}

/** @type {Record<string, string>} */
const stronger = { beginner: "learner", learner: "expert" };

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {{label: string, act: string}[]} What to offer after a free game, the likeliest first.
 */
export function nextStepsOf({ setup, table, state: { game } }, words) {
  if (setup.question || game.at === 0 || !isOver(game)) return [];
  const again = { label: words("ending.again"), act: "again" };
  const winner = leader(table, game);
  const next = stronger[game.opponent];
  if (winner === "you" && next)
    return [{ label: words("ending.stronger", words(`opponent.${next}`)), act: `rematch:${next}` }, again];
  if (setup.fixed || winner !== "computer" || leader(table, game, 0) === "you") return [again];
  const first = game.computerFirst ? "me" : "computer";
  return [again, { label: words(`play.begin.${first}`), act: `begin:${first}` }];
}
