// A match is a game on a page: what the page says of it, and what the visitor has
// done. Each act here answers one control, as the server answers its link.

import { cut } from "../game/query.js";
import { flawIn } from "../game/selection.js";
import { sure } from "../game/sure.js";
import { against, begin, isComputersTurn, isOver, play, positionOf, redo, rematch, restart, undo } from "./game.js";
import { choices } from "./opponent.js";

/** @import { Field, Position } from "../game/position.js" */
/** @import { Game } from "./game.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Setup What the server says of a match. web/takehome/setup.go explains the members.
 * @property {Field} field
 * @property {Game} game
 * @property {"" | "side" | "find"} question
 * @property {boolean} begun
 * @property {boolean} fixed
 * @property {boolean} unaided
 * @property {Position} last
 * @property {Position} explained
 * @property {Record<string, string>} endings
 */
/**
 * @typedef {object} State
 * @property {Game} game
 * @property {boolean} begun A side is chosen, or there is none to choose.
 * @property {boolean} [coached] Whether the coach's switch is on. No act changes it.
 */
/** @typedef {{setup: Setup, table: Table, state: State}} Match */

/**
 * @param {Field} field
 * @param {Position} start
 * @param {string} opponent
 * @returns {Setup} Of a free game.
 */
export const setupOf = (field, start, opponent) => ({
  field,
  game: { start, opponent, computerFirst: false, moves: [], at: 0 },
  question: "",
  begun: true,
  fixed: false,
  unaided: false,
  last: 0,
  explained: 0,
  endings: {},
});

/** @type {(setup: Setup) => State} */
export const firstState = ({ game, begun }) => ({ game, begun });

/** @type {(game: Game | undefined) => State | undefined} */
const showing = (game) => game && { game, begun: true };

/** @type {Record<string, (match: Match, value: string) => State | undefined>} */
const acts = {
  undo: ({ setup, state }) => (setup.unaided ? undefined : showing(undo(state.game))),
  redo: ({ setup, state }) => (setup.unaided ? undefined : showing(redo(state.game))),
  opponent: ({ state }, opponent) => showing(against(state.game, opponent)),
  begin: ({ setup, state }, first) => (setup.fixed ? undefined : showing(begin(state.game, first === "computer"))),

  rematch: ({ table, state }, opponent) => showing(rematch(table, state.game, opponent)),

  // The coach answers it. This only says when it is on offer.
  hint: ({ state }) => (isOver(state.game) || isComputersTurn(state.game) ? undefined : state),

  side({ state: { game, begun } }, first) {
    const computerFirst = first === "computer";
    return begun && computerFirst === game.computerFirst ? undefined : showing({ ...restart(game), computerFirst });
  },

  again({ setup, state: { game, begun } }) {
    if (setup.question === "side" && !setup.fixed)
      return begun ? { game: { ...restart(game), computerFirst: false }, begun: false } : undefined;
    return game.moves.length > 0 ? showing(restart(game)) : undefined;
  },
};

/**
 * @param {Match} match
 * @param {string} act A control's data-act, such as "undo" or "opponent:expert".
 * @returns {State | undefined} Nothing if it does not apply.
 */
export function stateAfter(match, act) {
  const [name, value] = cut(act, ":");
  return sure(acts[name])(match, value);
}

/**
 * Answers Move. As in the original applet, with nothing selected it lets the computer begin.
 * @param {Match} match
 * @param {Position} selection
 * @returns {State | string} Or the message that says why the selection is no move.
 */
export function stateAfterMove(match, selection) {
  const { setup, table, state } = match;
  const { game } = state;
  if (isComputersTurn(game)) return { ...state, game: { ...game, moves: game.moves.slice(0, game.at) } };
  const flaw = flawIn(table.field, positionOf(game), selection);
  if (!flaw) return { ...state, game: play(game, selection) };
  return (selection === 0 && !setup.question && stateAfter(match, "begin:computer")) || flaw;
}

/**
 * Lets the computer move, if it is its turn. Among undone moves it waits for Move.
 * @param {Table} table
 * @param {State} state
 * @param {(moves: Position[]) => Position} choose
 * @returns {State}
 */
export function withReply(table, state, choose) {
  const { game, begun } = state;
  if (!begun || game.at < game.moves.length || !isComputersTurn(game)) return state;
  return { ...state, game: play(game, choose(choices(table, positionOf(game), game.opponent))) };
}
