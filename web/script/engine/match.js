// A match is a game on a page: what the page says of it, and what the visitor has
// done. Each act here answers one control, as the server answers its link.

import { against, begin, isComputersTurn, isOver, play, positionOf, redo, rematch, restart, undo } from "./game.js";
import { choices } from "./opponent.js";
import { moveOf } from "./selection.js";
import { tableName } from "./table.js";

/** @import { Game } from "./game.js" */
/** @import { Move, Position, Table } from "./table.js" */

/**
 * @typedef {object} Setup What the server says of a match. web/takehome/setup.go explains the members.
 * @property {string} table
 * @property {Game} game
 * @property {number} rows
 * @property {number} cols
 * @property {"" | "side" | "find"} question
 * @property {boolean} begun
 * @property {boolean} fixed
 * @property {boolean} unaided
 * @property {Move} last
 * @property {Move} explained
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
 * @param {import("../game/position.js").Field} field
 * @param {Position} start
 * @param {string} opponent
 * @returns {Setup} Of a free game.
 */
export const setupOf = (field, start, opponent) => ({
  table: tableName(field),
  game: { start, opponent, computerFirst: false, moves: [], at: 0 },
  rows: field.rows,
  cols: field.cols,
  question: "",
  begun: true,
  fixed: false,
  unaided: false,
  last: -1,
  explained: -1,
  endings: {},
});

/** @type {(setup: Setup) => State} */
export const firstState = ({ game, begun }) => ({ game, begun });

/** @type {(game: Game | undefined) => State | undefined} */
const showing = (game) => game && { game, begun: true };

/** @type {Record<string, (match: Match, value: string) => State | undefined>} */
const acts = {
  undo: ({ setup, table, state }) => (setup.unaided ? undefined : showing(undo(table, state.game))),
  redo: ({ setup, table, state }) => (setup.unaided ? undefined : showing(redo(table, state.game))),
  opponent: ({ table, state }, opponent) => showing(against(table, state.game, opponent)),
  begin: ({ setup, table, state }, first) =>
    setup.fixed ? undefined : showing(begin(table, state.game, first === "computer")),

  rematch: ({ table, state }, opponent) => showing(rematch(table, state.game, opponent)),

  // The coach answers it. This only says when it is on offer.
  hint: ({ table, state }) => (isOver(table, state.game) || isComputersTurn(table, state.game) ? undefined : state),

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
  const [name = "", value = ""] = act.split(":");
  return acts[name]?.(match, value);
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
  if (isComputersTurn(table, game)) return { ...state, game: { ...game, moves: game.moves.slice(0, game.at) } };
  const move = moveOf(table, selection);
  if (typeof move === "number") return { ...state, game: play(game, move) };
  return (selection === 0 && !setup.question && stateAfter(match, "begin:computer")) || move;
}

/**
 * Lets the computer move, if it is its turn. Among undone moves it waits for Move.
 * @param {Table} table
 * @param {State} state
 * @param {(moves: readonly Move[]) => Move} choose
 * @returns {State}
 */
export function withReply(table, state, choose) {
  const { game, begun } = state;
  if (!begun || game.at < game.moves.length || !isComputersTurn(table, game)) return state;
  return { ...state, game: play(game, choose(choices(table, positionOf(table, game), game.opponent))) };
}
