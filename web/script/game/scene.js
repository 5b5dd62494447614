// A scene is what the coach and the end of a game are told of it. On the site the
// server writes one into the game's form (web/part/scene.go). In the file engine/scene.js does.

import { fieldOf, notationOf, queryAt, readPosition } from "./position.js";
import { sure } from "./sure.js";

/** @import { Field, Position } from "./position.js" */

/**
 * @typedef {object} Scene
 * @property {string} kind
 * @property {string} rule
 * @property {string} opponent
 * @property {boolean} computerFirst
 * @property {boolean} switched The game was begun against another opponent.
 * @property {boolean} free It is no exercise or challenge, so the visitor may choose who begins.
 * @property {string[]} line The positions from the start to the one on the board.
 * @property {boolean[]} lost For each of those, whether it is lost for the player to move.
 * @property {Record<Position, import("./situation.js").Note>} [notes] On the site. The file has them in its tables.
 * @property {"idea" | "1"} [hint] That the address asks for.
 */

/** @type {(scene: Scene) => Field} */
export const fieldIn = ({ kind, rule, line }) => fieldOf(kind, rule, sure(line[0]));

/** @type {(scene: Scene) => Position[]} */
export const positionsIn = (scene) => scene.line.map((text) => readPosition(fieldIn(scene), text));

/** @type {(scene: Scene) => Position[]} */
export const movesIn = (scene) => positionsIn(scene).flatMap((after, at, all) => (at ? sure(all[at - 1]) - after : []));

/** @type {(scene: Scene) => boolean} */
export const hasEnded = (scene) => positionsIn(scene).pop() === 0;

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
  const { opponent, computerFirst, switched } = scene;
  const field = fieldIn(scene);
  const players = `opponent=${opponent}&first=${computerFirst ? "computer" : "me"}${switched ? "&switched=1" : ""}`;
  const moves = movesIn(scene).map((move) => `&move=${notationOf(field, move)}`);
  return `${queryAt({ field, now: sure(positionsIn(scene)[0]) })}&${players}${moves.join("")}`;
}
