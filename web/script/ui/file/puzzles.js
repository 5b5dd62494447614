// Puts any puzzle into the page that the server has drawn for its level or idea.

import { numberOf, oneOf, readQuery, valueOf } from "../../engine/address.js";
import { answerTo, keyOf, queriesOf, readPuzzle } from "../../engine/puzzle.js";
import { Refusal } from "../../engine/refusal.js";
import { dealable } from "../../game/deck.js";
import { printed, queryAt } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { all, fill, mark, one } from "../dom.js";
import { words } from "../fromserver.js";
import { replay, setUp } from "./games.js";
import { tableOf, unpack } from "./packs.js";
import { anyOf } from "./play.js";
import { stageOf } from "./stage.js";
import { doneIn } from "./visit.js";

/** @import { Query } from "../../engine/address.js" */
/** @import { Puzzle } from "../../engine/puzzle.js" */

/** @type {(first: HTMLElement, puzzle: Puzzle, answer: ReturnType<typeof answerTo>) => void} */
function fillHelp(first, puzzle, { take, hints, solution, reason }) {
  const why = one(first, ".why");
  for (const other of all(why, "figure + figure, figcaption")) other.remove();
  one(why, "[data-use]").replaceWith(stageOf(puzzle, "thumbnail", take));
  fill(why, ".reason > p", reason);
  fill(why, ".reason + div > p:first-child", solution);
  mark(one(why, ".reason + div a"), "href", `#/lookup?${queryAt(puzzle)}`);
  // Each hint is folded in the one before, and the example has as many as any puzzle.
  const folds = [first, ...all(first, ".hint")];
  hints.forEach((hint, i) => fill(sure(folds[i]), ":scope > div", hint));
  sure(folds[hints.length]).replaceWith(sure(folds.pop()));
}

/** @type {(html: string, puzzle: Puzzle) => string} The page's region, with that puzzle in place of its example. */
function drawPuzzle(html, puzzle) {
  const { field, now, question } = puzzle;
  const key = keyOf(puzzle);
  const answer = answerTo(words, tableOf(field), puzzle);
  const page = Object.assign(document.createElement("div"), { innerHTML: html });
  const endings = { won: words("feedback.won"), "wrong-side": words("feedback.side") };
  setUp(page, puzzle, "expert", { question, begun: question === "find", explained: answer.take, endings });
  fill(page, ".question", words(`question.${question}`));
  if (question === "find") page.querySelector(".sides")?.remove();
  mark(page.querySelector("#puzzle"), "data-key", key || printed(field, now));
  if (!key) mark(page.querySelector("#puzzle"), "data-deck", false);
  if (!key) page.querySelector("[data-tally]")?.closest("#puzzle > *")?.remove();
  fillHelp(one(page, "details.hint"), puzzle, answer);
  return one(page, "[data-swap]").outerHTML;
}

/** @type {(query: Query) => import("./routes.js").Page} Its variants are queries. */
export function puzzlePage(query) {
  const [name, value] = valueOf(query, "idea")
    ? ["idea", valueOf(query, "idea")]
    : ["level", String(numberOf(query, "level", 1, Infinity, 1))];
  /** @type {{title: string, html: string, puzzles: string[]} | undefined} */
  const pool = unpack(`page:puzzles?${name}=${value}`);
  if (!pool) throw new Refusal("error.value", name, value);
  const ask = oneOf(query, "ask", "", ["side", "find"]);
  const own = valueOf(query, "pos") && `ask=${ask}&pos=${encodeURIComponent(valueOf(query, "pos"))}`;
  return {
    ...pool,
    draw: (variant) => drawPuzzle(pool.html, readPuzzle(readQuery(variant))),
    queryOf: (variant) => `${name}=${value}&${variant}`,
    dealt: "puzzles",
    opening: own ? { puzzles: own } : {},
    deal(_, next) {
      const asked = doneIn("puzzles").variant ? [] : pool.puzzles.filter((key) => key.startsWith(ask));
      const deals = (asked.length > 0 ? asked : pool.puzzles).map((key) => ({ key }));
      return anyOf(queriesOf(next.again ?? anyOf(dealable(deals, next)).key));
    },
    open: (main) => doneIn("puzzles").variant === own && replay(main.querySelector("[data-swap]"), query),
  };
}
