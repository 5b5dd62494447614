// A scene is what the coach and the end of a game are told of it. On the site the
// server writes one into the game's form (web/part/scene.go). In the file engine/scene.js does.

import { cellsOf, colOf, readBoard, rowOf } from "./board.js";

/**
 * @typedef {object} Scene
 * @property {string} kind
 * @property {string} rule
 * @property {string} opponent
 * @property {boolean} computerFirst
 * @property {boolean} free It is no exercise, so the visitor may choose who begins.
 * @property {string[]} line The positions from the start to the one on the board.
 * @property {boolean} lost For the player to move.
 * @property {boolean} helped A hint is shown, or a move is undone.
 * @property {string} lesson For the idea that was missed, once the game is over.
 */

/** @type {(scene: Scene) => string} The position on the board. */
export const nowIn = ({ line }) => line[line.length - 1] ?? "";

/** @type {(scene: Scene) => boolean} */
export const hasEnded = (scene) => !/[1-9]/.test(nowIn(scene));

/** @type {(scene: Scene, at?: number) => boolean} Whether the move after that many is the computer's. */
export const isComputers = ({ opponent, computerFirst, line }, at = line.length - 1) =>
  opponent !== "human" && at % 2 !== Number(computerFirst);

/** @type {(scene: Scene) => boolean} Whether no person has moved yet. */
export const isNew = ({ line, computerFirst }) => line.length <= 1 + Number(computerFirst);

/**
 * @param {Scene} scene
 * @returns {string} The query at which the play page shows it.
 */
export function queryOf({ kind, rule, opponent, computerFirst, line }) {
  const moves = line
    .slice(1)
    .map((after, i) => `&move=${(kind === "tactix" ? runBetween : takenBetween)(line[i] ?? "", after)}`);
  return `pos=${line[0]}&game=${kind}&rule=${rule}&opponent=${opponent}&first=${computerFirst ? "computer" : "me"}${moves.join("")}`;
}

/** @type {(before: string, after: string) => string} */
function runBetween(before, after) {
  const squares = cellsOf(readBoard(before).pieces - readBoard(after).pieces).map(
    (cell) => `${"abcdef"[colOf(cell)]}${rowOf(cell) + 1}`,
  );
  return [...new Set([squares[0], squares.pop()])].join("-");
}

/** @type {(before: string, after: string) => string} */
const takenBetween = (before, after) =>
  before
    .split(",")
    .map((heap, i) => Number(heap) - Number(after.split(",")[i]))
    .join();
