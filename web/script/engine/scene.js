// Makes the scene of a match, as web/part/scene.go does for the site.

import { cellsOf, colOf, rowOf } from "../game/board.js";
import { positionOf } from "./game.js";
import { countsOf, positionWith, side, wins } from "./table.js";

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
  const { opponent, computerFirst, switched = false, at } = state.game;
  const line = Array.from({ length: at + 1 }, (_, n) => positionOf(table, state.game, n));
  return {
    kind: table.kind,
    rule: table.rule,
    opponent,
    computerFirst,
    switched,
    free: !setup.question,
    line: line.map((position) => printed(match, position)),
    lost: line.map((position) => !wins(table, position)),
  };
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("../game/position.js").Position} position As the coach has it.
 * @returns {Position}
 */
export function placeIn(table, position) {
  if (table.kind !== "tactix")
    return positionWith(
      table,
      table.top.map((_, heap) => (position >> (4 * heap)) & 15),
    );
  return cellsOf(position).reduce((place, cell) => place + (1 << (side * rowOf(cell) + colOf(cell))), 0);
}
