// Grades an exercise. It follows tablebase/study/exercise.go.

import { isOver, leader } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Table } from "./table.js" */

/** @typedef {"open" | "won" | "slipped" | "wrong-side" | "right-move" | "wrong-move"} Grade */

/**
 * @param {Table} table
 * @param {{question: string, unaided: boolean}} exercise A free game has no question, and stays open.
 * @param {Game} game
 * @returns {Grade}
 */
export function gradeOf(table, { question, unaided }, game) {
  if (game.at === 0 || !question || (unaided && !isOver(game))) return "open";
  if (question === "find") return leader(table, game, 1) === "you" ? "right-move" : "wrong-move";
  if (leader(table, game, 0) !== "you") return isOver(game) ? "wrong-side" : "open";
  if (leader(table, game) !== "you") return "slipped";
  return isOver(game) ? "won" : "open";
}

/** @type {(grade: Grade) => boolean} */
export const solves = (grade) => grade === "won" || grade === "right-move";
