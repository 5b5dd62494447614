// Prints what has been done on a page as the site's query for it, which routes.js reads.

import { notationOf } from "../../game/position.js";
import { blockIn, statesOf, withPairs } from "../../game/query.js";
import { all } from "../dom.js";
import { matchAt } from "./play.js";
import { doneIn } from "./visit.js";

/** @type {(match: import("../../engine/match.js").Match) => string[]} What differs from its start. */
function pairsOf({ setup, table, state }) {
  const { opponent, computerFirst, switched, moves, at } = state.game;
  const isChosen = computerFirst !== setup.game.computerFirst || state.begun !== setup.begun;
  return [
    opponent !== setup.game.opponent && `opponent=${opponent}`,
    isChosen && `first=${computerFirst ? "computer" : "me"}`,
    switched && "switched=1",
    ...moves.map((move) => `move=${notationOf(table.field, move)}`),
    at < moves.length && `at=${at}`,
    state.coached && "coach=1",
  ].flatMap((pair) => pair || []);
}

const ofForm = ["do", "square", "take1", "take2", "take3", "take4"];
const ofGame = ["opponent", "first", "switched", "move", "at", "coach", "hint", ...ofForm];

/**
 * @param {HTMLElement} region
 * @param {import("./routes.js").Page} page
 * @param {string} asked Its state in the address so far.
 * @returns {string}
 */
function stateOf(region, page, asked) {
  const { variant, marks } = doneIn(region.id);
  if (marks) return marks.map((pair) => pair.join("=")).join("&");
  const start = (variant !== undefined && page.queryOf?.(variant)) || asked;
  const match = doneIn(region.id).match && matchAt(region);
  return match ? withPairs(start, ofGame, pairsOf(match)) : start;
}

/** @type {(page: import("./routes.js").Page, asked: string) => string} From the query that it had so far. */
export function queryOfVisit(page, asked) {
  const regions = all(document, "[data-swap]");
  if (!regions[0]) return asked;
  if (!regions[0].closest("[data-lesson]")) return stateOf(regions[0], page, asked);
  // A block that is no region here, such as a game on 5×5, keeps its state for the site.
  const states = new Map(statesOf(asked).map((state) => [blockIn(state), state]));
  for (const region of regions)
    states.set(region.id, stateOf(region, page, states.get(region.id) ?? `ex=${region.id}`));
  return [...states].flatMap(([id, state]) => (id && state !== `ex=${id}` ? state : [])).join("&");
}
