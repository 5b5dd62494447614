// The lookup page, in the markup of templates/lookup.templ. Its variants are queries, and the coach says why.

import {
  placeOf,
  readPasted,
  readPlace,
  readQuery,
  rules,
  usualRule,
  usualStarts,
  valueOf,
} from "../../engine/address.js";
import { filled, flipped, resized, turned } from "../../engine/editor.js";
import { attempt, escaped, Refusal } from "../../engine/refusal.js";
import { lossesIn, side, tableName } from "../../engine/table.js";
import { heapsIn, isBoard, printed, queryAt } from "../../game/position.js";
import { cellOf } from "../board.js";
import { all, identity, on } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { announceSwap, sayStatus } from "../region.js";
import { boards, reveal, steadily } from "../scroll.js";
import { unpackTable } from "./packs.js";
import { linkTo, rankedMovesOf } from "./ranked.js";
import { stageOf, times } from "./stage.js";
import { saveVisit, visit } from "./visit.js";

/** @import { Place } from "../../engine/address.js" */

/**
 * @typedef {object} Lookup
 * @property {Place} place
 * @property {string} text In the field for typing.
 * @property {Refusal} [unread] Why that is no position. The place is then the one shown before.
 * @property {Place} [before] The last edit, for Undo.
 */

/** @type {(variant: string) => Lookup} */
function readLookup(variant) {
  const query = readQuery(variant);
  const [was, text] = [readPlace(query, "was"), valueOf(query, "pos")];
  const isEdit = valueOf(query, "was") !== "";
  const place = text || isEdit ? attempt(() => readPasted(was.field.kind, was.field.rule, text)) : was;
  const undo = valueOf(query, "undo") ? attempt(() => readPlace(query, "undo")) : undefined;
  const before = isEdit ? was : undo instanceof Refusal ? undefined : undo;
  if (!(place instanceof Refusal)) return { place, text: printed(place.field, place.now), before };
  if (place.message === "download.file.board" && !isEdit) throw place;
  return { place: was, text, unread: place };
}

/** @type {Record<string, (lookup: Lookup) => Place | undefined>} By their messages. */
const tools = {
  "lookup.fill": ({ place }) => filled(place),
  "lookup.clear": ({ place }) => ({ ...place, now: 0 }),
  "lookup.turn": ({ place }) => turned(place),
  "lookup.flip": ({ place }) => flipped(place),
  "play.undo": ({ before }) => before,
};

/** @type {(lookup: Lookup) => string} */
function toolsOf(lookup) {
  const buttons = Object.entries(tools).map(([name, tool]) => {
    const state = tool(lookup) ? "data-repeats" : "disabled";
    return `<button type="button" name="tool" value="${name}" ${state}>${words(name)}</button>`;
  });
  return `<p class="note">${words("lookup.tap")}</p><div class="row">${buttons.join("")}</div>`;
}

/** @type {(lookup: Lookup) => string} The position under its verdict. */
function editorOf(lookup) {
  const { place, unread } = lookup;
  const { field, now } = place;
  const lost = lossesIn(unpackTable(tableName(field)))(now);
  const { kind, rule } = field;
  const scene = escaped(JSON.stringify({ kind, rule, opponent: "human", line: [printed(field, now)], lost: [lost] }));
  const result = lost ? "loss" : "win";
  const said = words(now ? `verdict.${result}` : "verdict.over");
  const verdict = `<strong data-say data-result="${result}">${said}</strong>`;
  const status = unread
    ? `<p class="turn">${words("lookup.unread")}</p><p class="problem" role="alert">${unread.inWords(words)}</p>`
    : `<p class="turn">${verdict}</p><p class="news"><span class="tag">${words(`rule.${rule}`)}</span></p>`;
  const play =
    now && !unread
      ? `<a class="button primary" href="#/play?${queryAt(place)}&opponent=expert">${words("lookup.play")}</a>`
      : `<button type="button" disabled>${words("lookup.play")}</button>`;
  return `<form class="table" ${unread ? "" : `data-scene="${scene}" data-coach="lookup"`}>
    <div class="status" tabindex="-1" data-status>${status}</div>
    ${stageOf(place, false)}<div class="coach"></div>
    ${isBoard(field) ? toolsOf(lookup) : ""}<div class="row">${play}</div></form>`;
}

/** @type {(least: number, most: number, chosen?: number) => string} */
const numbers = (least, most, chosen) =>
  times(most - least + 1, (i) => {
    const n = least + i;
    return `<option value="${n}" ${n === chosen ? "selected" : ""}>${numeral(n)}</option>`;
  });

const menu = (/** @type {string} */ label, /** @type {string} */ name, /** @type {string} */ options) =>
  `<label dir="${document.dir}">${label} <select name="${name}">${options}</select></label>`;

/** @type {(place: Place) => string} Of a board's size, or of each heap's. */
function menusOf({ field, now }) {
  if (isBoard(field)) {
    return `<div class="fields">${menu(words("board.rows"), "rows", numbers(1, side, field.rows))}
      ${menu(words("board.columns"), "cols", numbers(1, side, field.cols))}</div>`;
  }
  const heaps = times(4, (i) => {
    const absent = i >= (field.kind === "queen" ? 2 : 1) ? `<option value="">${words("lookup.absent")}</option>` : "";
    return menu(words("lookup.heap", i + 1), `heap${i + 1}`, absent + numbers(0, 15, heapsIn(field, now)[i]));
  });
  return `<div class="fields quarters" dir="ltr">${heaps}</div>`;
}

/** @type {(label: string, name: string, choices: string[], chosen: string, to: (choice: string) => Place) => string} */
function switcher(label, name, choices, chosen, to) {
  const links = choices.map((choice) => {
    const text = words(`${name}.${choice}`);
    return choice === chosen ? `<a aria-current="true" tabindex="-1">${text}</a>` : linkTo(to(choice), text);
  });
  return `<div><div class="switch" role="group" aria-label="${words(label)}">${links.join("")}</div></div>`;
}

/** @type {(lookup: Lookup) => string} */
function readerOf({ place: { field }, text, unread }) {
  const [enter, example] = isBoard(field) ? ["rows", "lookup.example.board"] : ["sends", "lookup.example.heaps"];
  return `<details id="reader" ${unread ? "open" : ""}><summary>${words("lookup.type")}</summary><form class="fields">
    <label class="whole">${words("lookup.position")} <textarea name="pos" dir="ltr" translate="no" rows="2"
      autocapitalize="off" spellcheck="false" data-enter="${enter}">\n${escaped(text)}</textarea></label>
    <p class="note whole">${words(example)}</p>
    <p class="buttons"><button class="primary">${words("lookup.submit")}</button></p></form></details>`;
}

const startOf = (/** @type {string} */ kind) => placeOf(kind, usualRule(kind), usualStarts[kind] ?? "");

/** @type {(variant: string) => string} */
function draw(variant) {
  const lookup = readLookup(variant);
  const { place, unread } = lookup;
  const { field, now } = place;
  const menus = `<form class="menus" autocomplete="off">${menusOf(place)}</form>`;
  return `<div id="lookup" class="game spread lookup" data-swap><div class="editor">${editorOf(lookup)}
    ${isBoard(field) ? "" : menus}
    <details id="lookup-options" class="options"><summary>${words("setup.title")}</summary>
    ${switcher("setup.game", "game", Object.keys(usualStarts), field.kind, startOf)}${isBoard(field) ? menus : ""}
    ${switcher("rule.label", "rule", rules, field.rule, (rule) => ({ field: { ...field, rule }, now }))}
    </details>${readerOf(lookup)}</div>
    <div class="side">${now && !unread ? rankedMovesOf(unpackTable(tableName(field)), place) : ""}</div></div>`;
}

/** @type {(query: string) => import("./routes.js").Page} */
export const lookupPage = (query) => ({
  title: words("lookup.title"),
  html: `<h1 class="unseen">${words("lookup.heading")}</h1><div id="lookup" data-swap></div>`,
  draw,
  queryOf: (variant) => variant,
  opening: { lookup: query },
});

/**
 * @param {HTMLElement} control
 * @param {(lookup: Lookup) => Place | string | undefined} change It may return a text, which is yet to be read.
 */
function edit(control, change) {
  const [region, lookup] = [control.closest("#lookup"), readLookup(visit.variants.lookup ?? "")];
  const next = change(lookup);
  if (!region || next === undefined) return;
  const text = typeof next === "string" ? encodeURIComponent(next) : printed(next.field, next.now);
  const variant = `pos=${text}&${queryAt(lookup.place).replace("pos=", "was=")}`;
  const name = identity(control);
  visit.variants.lookup = variant;
  steadily(region.querySelector(boards), () => {
    region.outerHTML = draw(variant);
    const [drawn = control] = all(document, "#lookup");
    announceSwap({ region: drawn });
    all(drawn, "button, select")
      .find((other) => identity(other) === name)
      ?.focus({ preventScroll: true });
    sayStatus(drawn);
    return drawn.querySelector(boards);
  });
  if (!control.matches(".table *")) reveal(document.querySelector("#lookup .status"));
  saveVisit();
}

export function editLookups() {
  on("click", '#lookup [name="toggle"]', (square) =>
    edit(square, ({ place }) => ({ ...place, now: place.now ^ (1 << cellOf(square)) })),
  );

  on("click", '#lookup [name="tool"]', (button) =>
    edit(button, (lookup) => tools[button.getAttribute("value") ?? ""]?.(lookup)),
  );

  on("change", "#lookup select", (select) => {
    const sizes = [...document.querySelectorAll("select")].map(({ value }) => value).filter(Boolean);
    edit(select, ({ place }) =>
      isBoard(place.field) ? resized(place, Number(sizes[0]), Number(sizes[1])) : sizes.join(),
    );
  });

  on("click", "#reader button", (button, event) => {
    event.preventDefault();
    edit(button, () => button.closest("form")?.querySelector("textarea")?.value);
  });
}
