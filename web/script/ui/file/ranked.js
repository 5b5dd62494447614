// Draws what the lookup page lists beside its board: the ranked moves and the best line.

import { rankingOf } from "../../engine/ranking.js";
import { notationOf, printed, queryAt } from "../../game/position.js";
import { numeral, words } from "../fromserver.js";
import { thumbnail } from "../thumbnail.js";

/** @import { Place } from "../../engine/address.js" */
/** @import { Ranked } from "../../engine/ranking.js" */
/** @import { Table } from "../../engine/table.js" */

/** @type {(place: Place, label: string) => string} */
export const linkTo = (place, label) =>
  `<a href="#/lookup?${queryAt(place)}" data-variant="${queryAt(place)}">${label}</a>`;

/** @type {(place: Place, moves: Ranked[]) => string} */
function tilesOf({ field, now }, moves) {
  const tiles = moves.map(({ take, wins, length }) => {
    const board = thumbnail(field.kind, printed(field, now), printed(field, take), "p m");
    const result = wins ? "win" : "loss";
    const label = `<small data-result="${result}">${words(`outcome.${result}-in`, length)}</small>`;
    return `<li>${linkTo({ field, now: now - take }, `${board}<code>${notationOf(field, take)}</code> ${label}`)}</li>`;
  });
  return `<p class="note">${words("lookup.labels")}</p><ol class="tiles moves">${tiles.join("")}</ol>`;
}

/** @type {(table: Table, start: Place) => string} */
function bestLineOf(table, start) {
  const { field } = start;
  let [{ now }, steps, moves] = [start, "", ""];
  for (let at = 0; now > 0; at++) {
    const take = rankingOf(table, now)[0]?.take ?? now;
    const number = `<small>${numeral(at + 1)}</small>`;
    now -= take;
    steps += `<li>${linkTo({ field, now }, `${number} <code>${notationOf(field, take)}</code>`)}</li>`;
    moves += `&move=${notationOf(field, take)}`;
  }
  return `<section><h2>${words("lookup.line")}</h2><ol class="history">${steps}</ol>
    <p><a href="#/play?${queryAt(start)}&opponent=human${moves}&at=0">${words("lookup.replay")}</a></p></section>`;
}

/** @type {(table: Table, place: Place) => string} Of a position that has pieces. */
export function rankedMovesOf(table, place) {
  const moves = rankingOf(table, place.now);
  const [winning, losing] = [moves.filter(({ wins }) => wins), moves.filter(({ wins }) => !wins)];
  const ways = winning.length === 0 ? "verdict.second" : losing.length === 0 ? "verdict.every" : "verdict.ways";
  const summary = `${words(ways, winning.length, moves.length)} ${words("verdict.length", moves[0]?.length ?? 0)}`;
  const wins = `<h2>${words("lookup.winning", winning.length)}</h2>${tilesOf(place, winning)}`;
  const losses = `<summary>${words("lookup.losing", losing.length)}</summary>${tilesOf(place, losing)}`;
  return `<p data-say>${summary}</p>
    ${winning.length > 0 ? `<section>${wins}</section>` : ""}
    ${losing.length > 0 ? `<details class="losing">${losses}</details>` : ""}
    ${bestLineOf(table, place)}`;
}
