// A scene is what the coach and the end of a game are told of it. On the site the
// server writes one into the game's form (web/part/scene.go). In the file engine/scene.js does.

import { notationOf, queryAt } from "./position.js";
import { sure } from "./sure.js";

/** @import { Field, Position } from "./position.js" */

/**
 * @typedef {object} Scene
 * @property {Field} field
 * @property {string} opponent
 * @property {boolean} computerFirst
 * @property {boolean} switched The game was begun against another opponent.
 * @property {boolean} free It is no exercise or challenge, so the visitor may choose who begins.
 * @property {Position[]} line The positions from the start to the one on the board.
 * @property {boolean[]} lost For each of those, whether it is lost for the player to move.
 * @property {Record<Position, import("./situation.js").Note>} [notes] On the site. The file has them in its tables.
 * @property {"idea" | "1"} [hint] That the address asks for.
 */

/** @type {(scene: Scene) => Position} */
export const nowIn = ({ line }) => sure(line[line.length - 1]);

/** @type {(scene: Scene) => Position[]} */
export const movesIn = ({ line }) => line.slice(1).map((after, at) => sure(line[at]) - after);

/** @type {(scene: Scene) => boolean} */
export const hasEnded = (scene) => nowIn(scene) === 0;

/** @type {(scene: Scene, at?: number) => boolean} Whether the move after that many is the computer's. */
export const isComputersMove = ({ opponent, computerFirst, line }, at = line.length - 1) =>
  opponent !== "human" && at % 2 !== Number(computerFirst);

/** @type {(scene: Scene) => boolean} Whether no person has moved yet. */
export const isNew = ({ line, computerFirst }) => line.length <= 1 + Number(computerFirst);

/**
 * @param {Scene} scene
 * @returns {string} The query at which the play page shows it.
 */
export function queryOf(scene) {
  const { field, line, opponent, computerFirst, switched } = scene;
  const players = `opponent=${opponent}&first=${computerFirst ? "computer" : "me"}${switched ? "&switched=1" : ""}`;
  const moves = movesIn(scene).map((move) => `&move=${notationOf(field, move)}`);
  return `${queryAt({ field, now: sure(line[0]) })}&${players}${moves.join("")}`;
}
