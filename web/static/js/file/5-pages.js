// Shows the take-home file's pages. Its address names a page, as in #/lessons/nim~s2.
// A phone lets a file change no other part of its address, so what is done on a
// page is kept in the browser, for each entry of the history.

/** @typedef {{title: string, html: string, variants: string[], deals: Record<string, {key: string, variant: number}[]>, dealt?: string}} Page */
/** @typedef {{variants: Record<string, number>, games: Record<string, State>, marks: Record<string, string[]>, folds: string[], scroll: number}} Saved */

let entry = "";
let pageName = "";

/** @type {Saved} */
let saved = nothingSaved();

/** @returns {Saved} */
function nothingSaved() {
  return { variants: {}, games: {}, marks: {}, folds: [], scroll: 0 };
}

function save() {
  keep("sessionStorage", `tactix-file-${entry}`, JSON.stringify({ ...saved, folds: [...unfolded], scroll: scrollY }));
}

/** Starts something new, from which Back returns. */
function beginEntry() {
  save();
  entry = newEntry();
  history.pushState(entry, "");
}

/** @returns {Page} */
function currentPage() {
  return unpack(`page:${pageName}`) ?? unpack("page:");
}

/**
 * @param {string} id Of a region.
 * @param {number} variant
 */
function showVariant(id, variant) {
  const region = document.getElementById(id);
  if (region) region.outerHTML = currentPage().variants[variant] ?? "";
  saved.variants[id] = variant;
}

/**
 * Picks a card as the server would: the one that is due again, or else one not seen lately.
 * @param {string} deal
 * @param {URLSearchParams} wishes
 * @returns {number}
 */
function dealVariant(deal, wishes) {
  const cards = currentPage().deals[deal] ?? [];
  const avoided = wishes.getAll("not");
  const allowed = [
    cards.filter(({ key }) => key === wishes.get("again")),
    cards.filter(({ key }) => !avoided.includes(key)),
    cards.filter(({ key }) => key !== avoided[avoided.length - 1]),
  ].find((some) => some.length > 0);
  return allowed?.[Math.floor(Math.random() * allowed.length)]?.variant ?? 0;
}

on("click", "[data-variant], [data-deal]", (link, event) => {
  event.preventDefault();
  const id = link.closest("[data-swap]")?.id ?? "";
  const { deal, variant } = link.dataset;
  const atBoard = link.closest(".table, .sides") !== null;
  beginEntry();
  delete saved.games[id];
  steadily(atBoard ? (link.closest("[data-swap]")?.querySelector(boards) ?? null) : link.closest("[data-swap]"), () => {
    showVariant(id, deal ? dealVariant(deal, new URLSearchParams(link instanceof HTMLAnchorElement ? link.search : "")) : Number(variant));
    const region = document.getElementById(id);
    const play = region && playAt(region);
    if (play) goOn(play, play.game);
    return atBoard ? region?.querySelector(boards) : region;
  });
  save();
  const [shown] = all(document, `#${id} .table, #${id} .open-card`);
  if (!atBoard) reveal(shown);
  all(document, `#${id} [data-status]`)[0]?.focus({ preventScroll: true });
});

/** Puts the page into the frame, with all that has been done on it. */
function showPage() {
  const page = currentPage();
  document.title = page.title;
  fill(document, "main", page.html);
  for (const link of all(document, ".top nav a, footer nav a")) {
    if (`#/${pageName}`.startsWith(link.getAttribute("href") ?? "")) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  const [first] = all(document, "[data-swap]");
  if (page.dealt && first && !(first.id in saved.variants)) saved.variants[first.id] = dealVariant(page.dealt, new URLSearchParams());
  for (const [id, variant] of Object.entries(saved.variants)) showVariant(id, variant);
  for (const region of all(document, "[data-swap]")) {
    const play = playAt(region);
    if (play) drawPlay(play);
    for (const value of saved.marks[region.id] ?? []) region.querySelector(`[value="${value}"]`)?.toggleAttribute("checked", true);
  }
  unfolded.clear();
  for (const name of saved.folds) unfolded.add(name);
  document.dispatchEvent(new Event("swapped"));
}

function followAddress() {
  const [name = "", id] = decodeURIComponent(location.hash.slice(2)).split("~");
  const isKnown = typeof history.state === "string";
  const isSamePage = entry !== "" && name === pageName && (!isKnown || history.state === entry);
  if (!isSamePage) {
    entry = isKnown ? history.state : newEntry();
    pageName = name;
    saved = JSON.parse(recall("sessionStorage", `tactix-file-${entry}`) || "null") ?? nothingSaved();
    showPage();
    scrollTo(0, saved.scroll);
  }
  history.replaceState(entry, "");
  const target = id && (isSamePage || !isKnown) && document.getElementById(id);
  if (target) {
    showStepsFor(target);
    target.scrollIntoView();
  }
  save();
}

history.scrollRestoration = "manual"; // the browser cannot know how tall the page will be
addEventListener("popstate", followAddress);
addEventListener("pagehide", save);
on("click", 'a[href^="#/"]', save);
followAddress();
