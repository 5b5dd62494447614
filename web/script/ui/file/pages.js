// Shows the take-home file's pages. Its address names a page, and perhaps an element, as in #/lessons/nim~s2.

import { attempt, Refusal } from "../../engine/refusal.js";
import { cut } from "../../game/query.js";
import { sure } from "../../game/sure.js";
import { all, around, attribute, mark, on, one, say } from "../dom.js";
import { restoreFolds } from "../folds.js";
import { arrive, entry } from "../history.js";
import { elementNamed } from "../onward.js";
import { announceSwap } from "../region.js";
import { boards, returnTo, reveal, steadily } from "../scroll.js";
import { landOn } from "../steps.js";
import { recall } from "../storage.js";
import { drawMatch } from "./draw.js";
import { drawMap } from "./map.js";
import { addressed, showSiteAddress } from "./offline.js";
import { drawPieces } from "./pieces.js";
import { goOn, matchAt } from "./play.js";
import { queryOfVisit } from "./query.js";
import { pageAt, refusalPage } from "./routes.js";
import { beginEntry, doneIn, recallVisit, saveVisit, visit } from "./visit.js";

/** @type {string | undefined} */
let pageName;

/** @type {import("./routes.js").Page} */
let page;

/**
 * @param {string} id Of a region.
 * @param {string} variant
 */
function showVariant(id, variant) {
  const region = document.getElementById(id);
  if (region) region.outerHTML = page.draw(variant);
  doneIn(id).variant = variant;
}

/** @type {(deal: string, asked: URLSearchParams) => string} The link that deals has what the deck asks for. */
const dealVariant = (deal, asked) =>
  sure(page.deal)(deal, { again: asked.get("again") ?? undefined, not: asked.getAll("not") });

/** @param {HTMLElement} link That leads to another variant of its region. */
function followToVariant(link) {
  const old = around(link, "[data-swap]");
  const { id } = old;
  const { deal } = link.dataset;
  const atBoard = link.closest(".table, .sides") !== null;
  const isQuiet = link.matches("[data-quiet]"); // the visitor did not ask for it
  if (!isQuiet) beginEntry(id);
  delete doneIn(id).match;
  steadily(atBoard ? old.querySelector(boards) : old, () => {
    const asked = new URLSearchParams(link instanceof HTMLAnchorElement ? link.search : "");
    showVariant(id, deal ? dealVariant(deal, asked) : attribute(link, "data-variant"));
    const region = one(document, `#${id}`);
    const match = matchAt(region);
    if (deal || !match) announceSwap({ region, dealt: Boolean(deal) });
    if (match) goOn(match, match.state);
    return atBoard ? region.querySelector(boards) : region;
  });
  saveVisit();
  if (isQuiet) return;
  const [shown] = all(document, `#${id} .table, #${id} .open-case`);
  if (!atBoard) reveal(shown);
  all(document, `#${id} [data-status]`)[0]?.focus({ preventScroll: true });
}

/**
 * @param {import("./routes.js").Page} next
 * @returns {boolean} Whether it opens with a new deal.
 */
function putInFrame(next) {
  page = next;
  document.title = page.title;
  const main = one(document, "main");
  main.innerHTML = page.html;
  document.body.classList.toggle("bare", main.querySelector(".present") !== null);
  for (const [id, variant] of Object.entries(page.opening ?? {})) visit[id] = { variant, ...visit[id] };
  const { dealt } = page;
  const isDealt = dealt !== undefined && doneIn(dealt).variant === undefined;
  if (isDealt) doneIn(dealt).variant = dealVariant(dealt, new URLSearchParams());
  for (const [id, { variant }] of Object.entries(visit)) if (variant !== undefined) showVariant(id, variant);
  page.open?.(main);
  return isDealt;
}

/** @param {string} name Of the page to show, with all that has been done on it, here or on the site. */
function showPage(name) {
  const { folds = [], place } = recall(`tactix-entry-${entry}`) ?? {};
  const dealt = attempt(() => putInFrame(pageAt(name)));
  if (dealt instanceof Refusal) putInFrame(refusalPage(dealt));
  for (const link of all(document, ".top nav a, footer nav a"))
    mark(link, "aria-current", `#/${name}`.startsWith(attribute(link, "href")) && "page");
  for (const region of all(document, "[data-swap]")) {
    const match = matchAt(region);
    region.toggleAttribute("data-touched", "match" in doneIn(region.id));
    if (match) drawPieces(match.form, match);
    if (match) drawMatch(match);
    if (doneIn(region.id).marks) drawMap(region);
  }
  restoreFolds(folds);
  announceSwap({ dealt: dealt === true });
  if (!returnTo(place)) scrollTo(0, 0);
}

function followAddress() {
  const [name, id] = addressed();
  const isKnown = typeof history.state === "string";
  const isFirst = pageName === undefined;
  if (!isFirst && history.state === entry) return;
  const isSamePage = !isKnown && Boolean(id) && name === pageName;
  const { states } = arrive(isSamePage);
  if (!isSamePage) {
    recallVisit(states);
    pageName = name.replace(/\?ex=.*/, ""); // as a link within the lesson names it
    showPage(name);
    if (!isFirst) tellOfPage();
  }
  const target = id && !isKnown && elementNamed(id);
  if (target) landOn(target);
  saveVisit();
}

/** A screen reader cannot tell by itself that another page has come. */
function tellOfPage() {
  one(document, "main").focus({ preventScroll: true });
  say(document.title);
}

/** The browser's address lacks what has been done on the page, and a challenge must lead back to that. */
function noteAddress() {
  const [address, id] = addressed();
  const [name, asked] = cut(address, "?");
  const query = queryOfVisit(page, asked);
  showSiteAddress(query ? `${name}?${query}` : name, id);
  mark(one(document, "main"), "data-address", `/${name}?${query}`);
}

export function showPages() {
  history.scrollRestoration = "manual"; // the browser cannot know how tall the page will be
  addEventListener("popstate", followAddress);
  addEventListener("pagehide", saveVisit);
  addEventListener("visitsaved", noteAddress);
  on("click", "[data-variant], [data-deal]", (link, event) => {
    event.preventDefault();
    followToVariant(link);
  });
  // In a frame that is given its markup, a link would lead to the address of the page around it.
  on("click", 'a[href^="#/"]', (link, event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    saveVisit();
    if (location.hash === link.getAttribute("href")) landOn(elementNamed(addressed()[1]));
    else location.hash = attribute(link, "href");
  });
  followAddress();
}
