// Fills and edits the lookup page. Its variants are queries, and the coach says why.

import { readPasted, readPlace, readQuery, rules, valueOf } from "../../engine/address.js";
import { filled, flipped, resized, turned } from "../../engine/editor.js";
import { attempt, Refusal } from "../../engine/refusal.js";
import { lossesIn } from "../../engine/table.js";
import { heapsIn, isBoard, printed, queryAt } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { cellOf } from "../board.js";
import { all, around, fill, mark, on, one, successor } from "../dom.js";
import { words } from "../fromserver.js";
import { stages } from "../marks.js";
import { announceSwap, sayStatus } from "../region.js";
import { boards, reveal, steadily } from "../scroll.js";
import { copyOfMould, tableOf, unpack } from "./packs.js";
import { fillRanking, leadTo } from "./ranked.js";
import { stageOf } from "./stage.js";
import { doneIn, saveVisit } from "./visit.js";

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
  const was = readPlace(query, "was");
  const text = valueOf(query, "pos");
  const isEdit = valueOf(query, "was") !== "";
  const place = text || isEdit ? attempt(() => readPasted(was.field.kind, was.field.rule, text)) : was;
  const undo = valueOf(query, "undo") ? attempt(() => readPlace(query, "undo")) : undefined;
  const before = isEdit ? was : undo instanceof Refusal ? undefined : undo;
  if (!(place instanceof Refusal)) return { place, text: printed(place.field, place.now), before };
  if (place.message === "download.file.board" && !isEdit) throw place;
  return { place: was, text, unread: place };
}

/** @type {Record<string, (lookup: Lookup) => Place | undefined>} By their acts. */
const tools = {
  fill: ({ place }) => filled(place),
  clear: ({ place }) => ({ ...place, now: 0 }),
  turn: ({ place }) => turned(place),
  flip: ({ place }) => flipped(place),
  restore: ({ before }) => before,
};

/** @type {(region: HTMLElement, lookup: Lookup) => void} */
function fillEditor(region, { place, text, before }) {
  const { field, now } = place;
  one(one(region, ".table"), stages).replaceWith(stageOf(place, isBoard(field) ? "editing" : "picture"));
  mark(region.querySelector('[data-act="restore"]'), "disabled", !before && "");
  const sizes = isBoard(field) ? [field.rows, field.cols] : heapsIn(field, now);
  all(region, "select").forEach((menu, i) => {
    const chosen = i < sizes.length ? String(sizes[i]) : "";
    for (const option of menu.querySelectorAll("option")) option.defaultSelected = option.value === chosen;
  });
  const rule = sure(rules.find((other) => other !== field.rule));
  leadTo(one(region, "[data-reveal] > .switch [href]"), { field: { ...field, rule }, now });
  one(region, "textarea").textContent = text;
}

/** @type {(region: HTMLElement, place: Place) => void} */
function fillVerdict(region, place) {
  const { field, now } = place;
  const table = tableOf(field);
  const lost = lossesIn(table)(now);
  const scene = { field, opponent: "human", line: [now], lost: [lost] };
  Object.assign(one(region, ".table").dataset, { scene: JSON.stringify(scene), coach: "lookup" });
  if (now === 0) return;
  const result = lost ? "loss" : "win";
  fill(region, ".turn strong", words(`verdict.${result}`));
  mark(one(region, ".turn strong"), "data-result", result);
  mark(one(region, ".row > a.primary"), "href", `#/play?${queryAt(place)}&opponent=expert`);
  fillRanking(one(region, ".side"), table, place);
}

/** @type {(variant: string) => HTMLElement} */
function draw(variant) {
  const lookup = readLookup(variant);
  const { place, unread } = lookup;
  const form = unread ? "unread" : place.now ? "open" : "over";
  const region = one(copyOfMould(`lookup:${place.field.kind}?${place.field.rule} ${form}`), "#lookup");
  fillEditor(region, lookup);
  if (unread) fill(region, ".problem", unread.inWords(words));
  else fillVerdict(region, place);
  return region;
}

/** @type {(query: string) => import("./routes.js").Page} */
export const lookupPage = (query) => ({
  title: words("lookup.title"),
  html: unpack("lookup:tactix?misere over"), // any of them, since its region is drawn anew
  draw: (variant) => draw(variant).outerHTML,
  queryOf: (variant) => variant,
  opening: { lookup: query },
});

/**
 * @param {HTMLElement} control
 * @param {(lookup: Lookup) => Place | string | undefined} change It may return a text, which is yet to be read.
 */
function edit(control, change) {
  const region = around(control, "#lookup");
  const lookup = readLookup(sure(doneIn("lookup").variant));
  const next = change(lookup);
  if (next === undefined) return;
  const text = typeof next === "string" ? encodeURIComponent(next) : printed(next.field, next.now);
  const variant = `pos=${text}&${queryAt(lookup.place).replace("pos=", "was=")}`;
  doneIn("lookup").variant = variant;
  steadily(region.querySelector(boards), () => {
    const drawn = draw(variant);
    region.replaceWith(drawn);
    announceSwap({ region: drawn });
    successor(drawn, control)?.focus({ preventScroll: true });
    sayStatus(drawn);
    return drawn.querySelector(boards);
  });
  if (!control.matches(".table *")) reveal(document.querySelector("#lookup .status"));
  saveVisit();
}

export function editLookups() {
  on("click", '#lookup [name="toggle"]', (square, event) => {
    event.preventDefault();
    edit(square, ({ place }) => ({ ...place, now: place.now ^ (1 << cellOf(square)) }));
  });

  on("click", "#lookup [data-act]", (button) => edit(button, sure(tools[sure(button.dataset.act)])));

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
