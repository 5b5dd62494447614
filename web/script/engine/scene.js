// Makes the scene of a match, as web/part/scene.go does for the site.

import { positionOf } from "./game.js";
import { slipsOf } from "./review.js";
import { countsOf, ideaOf, side, wins } from "./table.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Match } from "./match.js" */
/** @import { Position } from "./table.js" */

/**
 * @param {Match} match
 * @param {Position} position
 * @returns {string} As Go prints it.
 */
export function printed({ setup, table }, position) {
  const counts = countsOf(table, position);
  if (table.kind !== "tactix") return counts.join();
  return Array.from({ length: setup.rows }, (_, row) =>
    counts.slice(side * row, side * row + setup.cols).join(""),
  ).join("/");
}

/**
 * @param {Match} match
 * @returns {Scene}
 */
export function sceneOf(match) {
  const { setup, table, state } = match;
  const { opponent, computerFirst, moves, at } = state.game;
  const missed = setup.question ? undefined : slipsOf(match)?.find(({ by }) => by === "you");
  return {
    kind: table.kind,
    rule: table.rule,
    opponent,
    computerFirst,
    free: !setup.question,
    line: Array.from({ length: at + 1 }, (_, n) => printed(match, positionOf(table, state.game, n))),
    lost: !wins(table, positionOf(table, state.game)),
    helped: state.hint !== "" || at < moves.length,
    lesson: missed ? ideaOf(table, missed.from).lesson : "",
  };
}
