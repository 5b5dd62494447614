// Reads the site's addresses, as web/address does. What cannot be used is thrown as a Refusal.

import { cellAt, piecesOn } from "../game/board.js";
import { withHeaps } from "../game/position.js";
import { cut } from "../game/query.js";
import { sure } from "../game/sure.js";
import { folded, readMove, readTyped } from "./notation.js";
import { attempt, Refusal } from "./refusal.js";

/** @import { Field, Position } from "../game/position.js" */
/** @import { Match, State } from "./match.js" */

/** @typedef {[name: string, value: string][]} Query An empty value means the default. */
/** @typedef {{field: Field, now: Position}} Place A position, and the game that it belongs to. */

/** @type {Record<string, string>} */
export const usualStarts = { tactix: "1111/1111/1111/1111", nim: "3,4,5", queen: "7,5" };

export const rules = ["misere", "normal"];

/** @type {(kind: string) => string} */
export const usualRule = (kind) => (kind === "tactix" ? "misere" : "normal");

/** @type {(text: string) => Query} */
export function readQuery(text) {
  try {
    return text.split("&").flatMap((pair) => {
      const [name, value] = cut(decodeURIComponent(pair.replace(/\+/g, " ")), "=");
      return name ? [[name, name === "pos" ? value : folded(value)]] : [];
    });
  } catch {
    throw new Refusal("error.address");
  }
}

/** @type {(query: Query, name: string) => string[]} */
export const valuesOf = (query, name) => query.flatMap(([key, value]) => (key === name ? value : []));

/** @type {(query: Query, name: string) => string} */
export const valueOf = (query, name) => valuesOf(query, name)[0] ?? "";

/** @type {(query: Query, name: string, otherwise: string, choices: string[]) => string} */
export function oneOf(query, name, otherwise, choices) {
  const word = valueOf(query, name);
  if (word && !choices.includes(word)) throw new Refusal("error.value", name, word);
  return word || otherwise;
}

/** @type {(query: Query, name: string, least: number, most: number, otherwise: number) => number} */
export function numberOf(query, name, least, most, otherwise) {
  const text = valueOf(query, name) || String(otherwise);
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) throw new Refusal("error.value", name, text);
  return Number(text);
}

/** @type {(kind: string, rule: string, text: string) => Place} Of a text as Go prints it. */
export function placeOf(kind, rule, text) {
  if (kind !== "tactix") {
    const heaps = text.split(",").map(Number);
    return { field: { kind, rule, rows: 0, cols: heaps.length }, now: withHeaps(heaps) };
  }
  const rows = text.split("/");
  const cells = rows.flatMap((marks, row) => [...marks].flatMap((mark, col) => (mark === "1" ? cellAt(row, col) : [])));
  return { field: { kind, rule, rows: rows.length, cols: sure(rows[0]).length }, now: piecesOn(cells) };
}

/** @type {(query: Query, name?: string) => Place} */
export function readPlace(query, name = "pos") {
  const kind = oneOf(query, "game", "tactix", Object.keys(usualStarts));
  const rule = oneOf(query, "rule", usualRule(kind), rules);
  return placeOf(kind, rule, readTyped(kind, valueOf(query, name) || sure(usualStarts[kind])));
}

/**
 * @param {Place} start
 * @param {Query} query
 * @returns {{takes: Position[], at: number, problem?: Refusal}} The moves stop before one that cannot be played.
 */
function readMoves({ field, now }, query) {
  const takes = [];
  for (const text of valuesOf(query, "move")) {
    const take = attempt(() => readMove(field, now, text));
    const at = takes.length;
    if (take instanceof Refusal) return { takes, at, problem: new Refusal("illegal.address", at + 1, text, take) };
    takes.push(take);
    now -= take;
  }
  return { takes, at: numberOf(query, "at", 0, takes.length, takes.length) };
}

/**
 * Reads what a person has typed or pasted, which may be a link to a game, a puzzle or a lookup.
 * @param {string} kind
 * @param {string} rule
 * @param {string} text
 * @returns {Place}
 */
export function readPasted(kind, rule, text) {
  if (!/:\/\/|\?\w+=/.test(text)) return placeOf(kind, rule, readTyped(kind, text));
  const [, page, asked] = /^\S*?\/(lookup|play|puzzles|)\?([^\s#~]*)\S*$/.exec(text.trim()) ?? [];
  const query = asked ? readQuery(asked) : undefined;
  if (!query || (page === "puzzles" && !valueOf(query, "pos"))) throw new Refusal("notation.bad_link");
  const { field, now } = readPlace(query);
  if (field.kind !== kind) throw new Refusal("notation.other_game", 0, field.kind);
  const { takes, at, problem } = readMoves({ field, now }, page === "lookup" ? [] : query);
  if (problem) throw new Refusal("notation.bad_link");
  return { field: { ...field, rule }, now: takes.slice(0, at).reduce((left, take) => left - take, now) };
}

/**
 * @param {Match} match As its page begins it.
 * @param {Query} query
 * @returns {{state: State, waits: boolean, problem?: Refusal}} If it waits, the computer moves only after Move.
 */
export function readState({ setup, table }, query) {
  const { game } = setup;
  const { takes, at, problem } = readMoves({ field: table.field, now: game.start }, query);
  const hasSides = setup.question !== "find" && !setup.fixed;
  const first = hasSides ? oneOf(query, "first", "", ["me", "computer"]) : "";
  const opponents = ["beginner", "learner", "expert", "human"];
  const state = {
    game: {
      start: game.start,
      opponent: setup.question || setup.fixed ? game.opponent : oneOf(query, "opponent", game.opponent, opponents),
      computerFirst: first ? first === "computer" : game.computerFirst,
      switched: valuesOf(query, "switched").length > 0,
      moves: takes,
      at,
    },
    begun: setup.begun || first !== "" || takes.length > 0,
    coached: oneOf(query, "coach", "0", ["0", "1"]) === "1",
  };
  return { state, problem, waits: problem !== undefined || valueOf(query, "at") !== "" };
}
