// A game in progress, and what can be done to it. It follows tablebase/play: a
// function returns the changed game, or nothing if the change does not apply.

import { wins } from "./table.js";

/** @import { Position } from "../game/position.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {string} opponent
 * @property {boolean} computerFirst
 * @property {boolean} [switched] It was begun against another opponent.
 * @property {Position[]} moves
 * @property {number} at How many of them are on the board. The rest are undone.
 */
/** @typedef {"you" | "computer" | "first" | "second"} Seat */

/** @type {(game: Game, at?: number) => Position} After that many moves. */
export const positionOf = (game, at = game.at) =>
  game.moves.slice(0, at).reduce((left, move) => left - move, game.start);

/** @type {(game: Game, at?: number) => boolean} */
export const isOver = (game, at = game.at) => positionOf(game, at) === 0;

/**
 * @param {Game} game
 * @param {number} at
 * @returns {Seat} Whose turn it is after that many moves.
 */
export function mover(game, at = game.at) {
  if (game.opponent === "human") return at % 2 ? "second" : "first";
  return at % 2 === Number(game.computerFirst) ? "you" : "computer";
}

/** @type {(game: Game, at?: number) => boolean} */
export const isComputersTurn = (game, at = game.at) => mover(game, at) === "computer" && !isOver(game, at);

/** @type {(table: Table, game: Game, at?: number) => Seat} Who wins from there with perfect play, or has won. */
export const leader = (table, game, at = game.at) => mover(game, wins(table, positionOf(game, at)) ? at : at + 1);

/** @type {(game: Game, move: Position) => Game} The move replaces any that were undone. */
export const play = (game, move) => ({
  ...game,
  moves: [...game.moves.slice(0, game.at), move],
  at: game.at + 1,
  switched: game.switched && game.at > 0,
});

/** @type {(game: Game) => Game} */
export const restart = (game) => ({ ...game, moves: [], at: 0, switched: false });

/**
 * @type {(table: Table, game: Game, opponent: string) => Game} A new game in which the visitor has the winning side.
 */
export const rematch = (table, game, opponent) => ({
  ...restart(game),
  opponent,
  computerFirst: !wins(table, game.start),
});

/**
 * @param {Game} game
 * @returns {Game | undefined} At the last moment when it was a person's turn.
 */
export function undo(game) {
  for (let at = game.at - 1; at >= 0; at--) {
    if (!isComputersTurn(game, at)) return { ...game, at };
  }
  return undefined;
}

/**
 * @param {Game} game
 * @returns {Game | undefined} At the next moment when it is a person's turn, or the moves run out.
 */
export function redo(game) {
  for (let at = game.at + 1; at <= game.moves.length; at++) {
    if (at === game.moves.length || !isComputersTurn(game, at)) return { ...game, at };
  }
  return undefined;
}

/**
 * Returns the game with another opponent. Who played a finished game never changes, so its
 * end is dropped. When the computer takes over from one of two people, the mover keeps the turn.
 * @param {Game} game
 * @param {string} opponent
 * @returns {Game | undefined}
 */
export function against(game, opponent) {
  if (opponent === game.opponent) return undefined;
  let kept = game;
  if (isOver(game)) kept = restart(game);
  else if (isOver(game, game.moves.length)) kept = { ...game, moves: game.moves.slice(0, game.at) };
  const computerFirst = game.opponent === "human" ? mover(kept) === "second" : game.computerFirst;
  return { ...kept, opponent, switched: kept.moves.length > 0, computerFirst: computerFirst && opponent !== "human" };
}

/**
 * Returns a new game that the computer begins, or the visitor. It is not on offer
 * while a move of the visitor's is on the board, until the game is over.
 * @param {Game} game
 * @param {boolean} computerFirst
 * @returns {Game | undefined}
 */
export function begin(game, computerFirst) {
  if (game.start === 0) return undefined;
  const isUntouched = game.at <= Number(game.computerFirst);
  const isOnOffer =
    game.opponent !== "human" && (isOver(game) || (isUntouched && computerFirst !== game.computerFirst));
  return isOnOffer ? { ...restart(game), computerFirst } : undefined;
}
