// Finds the page that an address of the site names, or says why the file cannot show it.

import { numberOf, oneOf, readQuery, valueOf, valuesOf } from "../../engine/address.js";
import { Refusal } from "../../engine/refusal.js";
import { dealable } from "../../game/deck.js";
import { cut, statesOf } from "../../game/query.js";
import { sure } from "../../game/sure.js";
import { one } from "../dom.js";
import { words } from "../fromserver.js";
import { chapterNamed } from "./book.js";
import { dealProof } from "./classproof.js";
import { openGame, replay } from "./games.js";
import { lookupPage } from "./lookup.js";
import { unpack } from "./packs.js";
import { anyOf } from "./play.js";
import { puzzlePage } from "./puzzles.js";

/** @import { Query } from "../../engine/address.js" */

/**
 * @typedef {object} Page web/takehome/page.go packs most of it.
 * @property {string} title
 * @property {string} html
 * @property {(variant: string) => string} draw A variant of one of its regions.
 * @property {(variant: string) => string} [queryOf] The query that names a variant on the site.
 * @property {(deal: string, next: import("../../game/deck.js").NextDeal) => string} [deal] A variant, at random.
 * @property {string} [dealt] The region that it deals when it opens, which also names that deal.
 * @property {Record<string, string>} [opening] The variants that its address names, by region.
 * @property {(main: HTMLElement) => void} [open] Shows the rest of what its address says.
 */

/** @typedef {{key: string, variant: string}} Dealt */
/**
 * @typedef {{title: string, html?: string, variants: string[], states: string[], deals: Record<string, Dealt[]>}}
 * Packed
 */

/** @type {(name: string) => Page & {states: string[] | null}} Go gives null for no states. */
function packed(name) {
  /** @type {Packed | undefined} */
  const page = unpack(`page:${name}`);
  if (!page) throw new Refusal(unpack("server").includes(name) ? "download.file.page" : "error.notfound");
  return {
    ...page,
    html: page.html ?? chapterNamed(name),
    draw: (variant) => sure(page.variants[Number(variant)]),
    queryOf: (variant) => sure(page.states[Number(variant)]),
    deal: (deal, next) => anyOf(dealable(sure(page.deals[deal]), next)).variant,
  };
}

/** @type {(name: string, query: Query) => Page} The styles show the reader's copy. */
const sheets = (name, query) => ({
  ...packed(name),
  open(main) {
    one(main, ".printable").dataset.for = oneOf(query, "for", "", ["teacher", "pupils"]);
    one(main, ".for-teacher").setAttribute("open", "");
    dealProof(main, query);
  },
});

/** @type {(name: string, parameter: string, value: string) => string} The name, or else the parameter is at fault. */
function checked(name, parameter, value) {
  if (!unpack(`page:${name}`)) throw new Refusal("error.value", parameter, value);
  return name;
}

/** @type {(query: Query) => Page} */
function worksheet(query) {
  const source = ["quiz", "text", "lesson"].find((name) => valuesOf(query, name).length > 0);
  if (!source || source === "text") throw new Refusal("download.file.sheet");
  return sheets(checked(`worksheet?${source}=${valueOf(query, source)}`, source, valueOf(query, source)), query);
}

/** @type {(plan: string, query: Query) => Page} A screen past the last is the last, without the other's moves. */
function present(plan, query) {
  const name = (/** @type {number} */ screen) => `present?plan=${plan}&screen=${screen}`;
  checked(name(1), "plan", plan);
  const wanted = numberOf(query, "screen", 1, Infinity, 1);
  let screen = 1;
  while (screen < wanted && unpack(`page:${name(screen + 1)}`)) screen++;
  const game = query.filter(([key]) => screen === wanted || key === "opponent");
  return { ...packed(name(screen)), open: (main) => replay(main.querySelector("[data-swap]"), game) };
}

/** @type {(name: string, asked: string) => Page} */
function lesson(name, asked) {
  const page = packed(name);
  const states = statesOf(asked).map(readQuery).reverse(); // of two for one block, the later counts
  const variants = (page.states ?? []).map((state, variant) => ({ variant, named: readQuery(state) }));
  variants.sort((a, b) => b.named.length - a.named.length);
  const opening = states.flatMap((state) => {
    const found = variants.find(({ named }) => named.every(([key, value]) => valueOf(state, key) === value));
    return found ? [[valueOf(state, "ex"), String(found.variant)]] : [];
  });
  const open = () => states.forEach((state) => replay(document.getElementById(valueOf(state, "ex")), state));
  return { ...page, opening: Object.fromEntries(opening), open };
}

/**
 * @param {string} address Such as play?pos=110/011.
 * @returns {Page}
 */
export function pageAt(address) {
  const [path, asked] = cut(address, "?");
  const name = path.replace(/\/$/, "");
  const query = readQuery(asked);
  const plan = valueOf(query, "plan") || "single";
  if (name === "" || name === "play") return { ...packed(name), open: (main) => openGame(main, query) };
  if (name === "puzzles") return puzzlePage(query);
  if (name === "lookup") return lookupPage(asked);
  if (name === "worksheet") return worksheet(query);
  if (name === "present") return present(plan, query);
  if (name === "pack") return sheets(checked(`pack?plan=${plan}`, "plan", plan), query);
  if (name === "class-proof") return sheets(name, query);
  return valueOf(query, "ex") ? lesson(name, asked) : packed(name);
}

/** @type {(refusal: Refusal) => Page} */
export function refusalPage(refusal) {
  const needsServer = /^download\.file\.(page|board|sheet)$/.test(refusal.message);
  const title = words(needsServer ? "download.file.server" : "error.title");
  const [to, label] = refusal.message.endsWith("sheet") ? ["teachers", "download.file.teachers"] : ["", "error.home"];
  const cause = `<p class="problem">${refusal.inWords(words)}</p>`;
  const onward = `<p><a class="button primary" href="#/${to}">${words(label)}</a></p>`;
  return { title, html: `<div class="prose"><h1>${title}</h1>${cause}${onward}</div>`, draw: () => "" };
}
