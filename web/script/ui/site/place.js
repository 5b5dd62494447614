// Remembers what an address cannot: what is unfolded or selected, and the place on the page.
// They come back after a reload, Back, Forward, or a change of language. The offline copy shares the folds and place.

import { announceSelection } from "../board.js";
import { openFolds, restoreFolds } from "../folds.js";
import { addressOfPage } from "../fromserver.js";
import { entry } from "../history.js";
import { elementNamed } from "../onward.js";
import { currentPlace, returnTo } from "../scroll.js";
import { landOn } from "../steps.js";
import { keep, recall } from "../storage.js";

/** @import { Place } from "../scroll.js" */
/**
 * @typedef {{lang: string, page: string, query: string, hash: string, folds: string[], selected: string[], place?:
 * Place, workplace?: Place}} Memory
 */

const lang = addressOfPage(""); // not the document's, which a page translator changes
const page = location.pathname.slice(lang.length);

/** @returns {Memory | undefined} */
function recallMemory() {
  const own = recall(`tactix-entry-${history.state}`);
  if (own) return own;
  /** @type {Memory | undefined} */
  const memory = recall("tactix-last-page");
  if (memory?.page !== page || memory.lang === lang || !["", memory.hash].includes(location.hash)) return undefined;
  // The link to another language is at the top, so one has left one's place to reach it.
  return { ...memory, place: memory.place ?? memory.workplace };
}

const memory = recallMemory();
let workplace = memory?.workplace;
const noteWorkplace = () => (workplace = currentPlace() ?? workplace);

function returnToPlace() {
  const id = location.hash.slice(1);
  if (!returnTo(memory?.place) && !document.getElementById(id)) landOn(elementNamed(id));
}

const selectable = () =>
  [...document.querySelectorAll("input")].filter((input) => input.matches('[data-use="playing"] input:enabled'));

/** @type {(piece: HTMLInputElement) => string} */
const nameOf = (piece) => `${piece.closest("[data-swap]")?.id} ${piece.name} ${piece.value}`;

function restoreSelection() {
  if (memory?.query !== location.search) return;
  const changed = selectable().filter((piece) => piece.checked !== memory.selected.includes(nameOf(piece)));
  for (const piece of changed) piece.checked = memory.selected.includes(nameOf(piece));
  for (const piece of changed) announceSelection(piece);
}

export function keepPlace() {
  let resting = 0;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(noteWorkplace, 3000); // one is reading, and not on the way somewhere
  });
  // Before the click changes anything, so that the page need not be laid out again.
  document.querySelector("main")?.addEventListener("click", noteWorkplace, { capture: true });

  addEventListener("pagehide", () => {
    const selected = selectable()
      .filter((piece) => piece.checked)
      .map(nameOf);
    const { search: query, hash } = location;
    const now = { lang, page, query, hash, folds: openFolds(), selected, place: currentPlace(), workplace };
    keep(`tactix-entry-${entry}`, now);
    keep("tactix-last-page", now);
  });

  addEventListener("load", () => setTimeout(returnToPlace)); // after the browser's own attempt
  restoreFolds(memory?.folds ?? []);
  restoreSelection();
  returnToPlace();
}
