// Shows the take-home file's pages. Its address names a page, and perhaps an element, as in #/lessons/nim~s2.

import { attempt, Refusal } from "../../engine/refusal.js";
import { all, on, say } from "../dom.js";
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
import { beginEntry, recallVisit, saveVisit, visit } from "./visit.js";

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
  visit.variants[id] = variant;
}

/**
 * @param {string} deal
 * @param {string} query Of the link that deals, with what the deck asks for.
 * @returns {string}
 */
function dealVariant(deal, query = "") {
  const asked = new URLSearchParams(query);
  return page.deal?.(deal, { again: asked.get("again") ?? undefined, not: asked.getAll("not") }) ?? "";
}

/** @param {HTMLElement} link That leads to another variant of its region. */
function followToVariant(link) {
  const id = link.closest("[data-swap]")?.id ?? "";
  const { deal, variant = "" } = link.dataset;
  const atBoard = link.closest(".table, .sides") !== null;
  const isQuiet = link.matches("[data-quiet]"); // the visitor did not ask for it
  if (!isQuiet) beginEntry(id);
  delete visit.matches[id];
  steadily(atBoard ? (link.closest("[data-swap]")?.querySelector(boards) ?? null) : link.closest("[data-swap]"), () => {
    showVariant(id, deal ? dealVariant(deal, link instanceof HTMLAnchorElement ? link.search : "") : variant);
    const region = document.getElementById(id);
    const match = region && matchAt(region);
    if (region && (deal || !match)) announceSwap({ region, dealt: Boolean(deal) });
    if (match) goOn(match, match.state);
    return atBoard ? region?.querySelector(boards) : region;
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
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.innerHTML = page.html;
  visit.variants = { ...page.opening, ...visit.variants };
  const [first] = all(main, "[data-swap]");
  const isDealt = page.dealt && first && !(first.id in visit.variants);
  if (isDealt) visit.variants[first.id] = dealVariant(page.dealt ?? "");
  for (const [id, variant] of Object.entries(visit.variants)) showVariant(id, variant);
  page.open?.(main);
  return Boolean(isDealt);
}

/** @param {string} name Of the page to show, with all that has been done on it, here or on the site. */
function showPage(name) {
  const { folds = [], place } = recall(`tactix-entry-${entry}`) ?? {};
  const dealt = attempt(() => putInFrame(pageAt(name)));
  if (dealt instanceof Refusal) putInFrame(refusalPage(dealt));
  for (const link of all(document, ".top nav a, footer nav a")) {
    if (`#/${name}`.startsWith(link.getAttribute("href") ?? "")) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  for (const region of all(document, "[data-swap]")) {
    const match = matchAt(region);
    region.toggleAttribute("data-touched", region.id in visit.matches);
    if (match) drawPieces(match.form, match);
    if (match) drawMatch(match);
    if (region.id in visit.marks) drawMap(region);
  }
  restoreFolds(folds);
  announceSwap({ dealt: dealt === true });
  if (!returnTo(place)) scrollTo(0, 0);
}

function followAddress() {
  const [name = "", id] = addressed();
  const [isKnown, isFirst] = [typeof history.state === "string", pageName === undefined];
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
  all(document, "main")[0]?.focus({ preventScroll: true });
  say(document.title);
}

/** The browser's address lacks what has been done on the page, and a challenge must lead back to that. */
function noteAddress() {
  showSiteAddress((asked) => queryOfVisit(page, asked));
  const [name, asked = ""] = (addressed()[0] ?? "").split("?");
  document.querySelector("main")?.setAttribute("data-address", `/${name}?${queryOfVisit(page, asked)}`);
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
    if (location.hash === link.getAttribute("href")) landOn(elementNamed(addressed()[1] ?? ""));
    else location.hash = link.getAttribute("href") ?? "";
  });
  followAddress();
}
