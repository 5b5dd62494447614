// Fills what the lookup page lists beside its board: the ranked moves and the best line.

import { rankingOf } from "../../engine/ranking.js";
import { notationOf, queryAt } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { clone, fill, mark, one } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { stageOf } from "./stage.js";

/** @import { Place } from "../../engine/address.js" */
/** @import { Ranked } from "../../engine/ranking.js" */
/** @import { Table } from "../../engine/table.js" */

/** @type {(link: HTMLElement, place: Place) => void} */
export function leadTo(link, place) {
  link.dataset.variant = queryAt(place);
  mark(link, "href", `#/lookup?${link.dataset.variant}`);
}

/** @type {(list: HTMLElement, place: Place, take: number, note: string) => HTMLElement} A copy of its first item. */
function itemFor(list, { field, now }, take, note) {
  const item = clone(one(list, "li"));
  leadTo(one(item, "a"), { field, now: now - take });
  one(item, "code").textContent = notationOf(field, take);
  fill(item, "small", note);
  return item;
}

/** @type {(group: HTMLElement, heading: string, place: Place, moves: Ranked[]) => void} */
function fillMoves(group, heading, place, moves) {
  if (moves.length === 0) return group.remove();
  fill(group, "h2, summary", words(heading, moves.length));
  const list = one(group, ".moves");
  const tiles = moves.map(({ take, wins, length }) => {
    const tile = itemFor(list, place, take, words(wins ? "outcome.win-in" : "outcome.loss-in", length));
    one(tile, "[data-use]").replaceWith(stageOf(place, "thumbnail", take));
    return tile;
  });
  one(list, "li").replaceWith(...tiles);
}

/** @type {(list: HTMLElement, table: Table, start: Place) => void} */
function fillBestLine(list, table, start) {
  const { field } = start;
  const steps = [];
  let moves = "";
  for (let { now } = start; now > 0;) {
    const { take } = sure(rankingOf(table, now)[0]);
    steps.push(itemFor(list, { field, now }, take, numeral(steps.length + 1)));
    moves += `&move=${notationOf(field, take)}`;
    now -= take;
  }
  one(list, "li").replaceWith(...steps);
  mark(list.nextElementSibling?.querySelector("a"), "href", `#/play?${queryAt(start)}&opponent=human${moves}&at=0`);
}

/** @type {(side: HTMLElement, table: Table, place: Place) => void} Of a position that has pieces. */
export function fillRanking(side, table, place) {
  const moves = rankingOf(table, place.now);
  const winning = moves.filter(({ wins }) => wins);
  const losing = moves.slice(winning.length);
  const ways = winning.length === 0 ? "verdict.second" : losing.length === 0 ? "verdict.every" : "verdict.ways";
  const length = words("verdict.length", sure(moves[0]).length);
  fill(side, "[data-say]", `${words(ways, winning.length, moves.length)} ${length}`);
  fillMoves(one(side, "section"), "lookup.winning", place, winning);
  fillMoves(one(side, ".losing"), "lookup.losing", place, losing);
  fillBestLine(one(side, ".history"), table, place);
}
