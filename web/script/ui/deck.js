// Shows a deck's streak, keeps it in the browser, and tells the link to the next exercise what to deal.

import { afterDealing, afterDeciding, afterSeeing, newDeck, wishesOf } from "../game/deck.js";
import { inDigits } from "../game/words.js";
import { all, on } from "./dom.js";
import { fold } from "./folds.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";

/** @import { Deck } from "../game/deck.js" */

const dealtExercises = '[data-deck]:not([data-deck=""])';

/** @type {Map<string, string>} The key that each exercise showed last, by its id. */
const shownKeys = new Map();

/**
 * @param {HTMLElement} exercise
 * @param {(deck: Deck, key: string) => Deck} change
 */
function changeDeck(exercise, change) {
  const { deck: name, key = "" } = exercise.dataset;
  /** @type {Deck} */
  const before = JSON.parse(recall("localStorage", `tactix-deck-${name}`) || "null") ?? newDeck;
  const deck = key ? change(before, key) : before;
  keep("localStorage", `tactix-deck-${name}`, JSON.stringify(deck));
  showStreak(exercise, deck);
  linkNextDeal(exercise, deck);
}

/**
 * @param {HTMLElement} exercise
 * @param {boolean} solved
 */
function decide(exercise, solved) {
  changeDeck(exercise, (deck, key) => afterDeciding(deck, key, solved));
}

/**
 * @param {HTMLElement} exercise
 * @param {Deck} deck
 */
function showStreak(exercise, deck) {
  const digits = exercise.querySelector("[data-digits]")?.getAttribute("data-digits") ?? "";
  for (const [name, count] of Object.entries({ streak: deck.streak, best: deck.best, missed: deck.missed.length })) {
    for (const figure of all(exercise, `[data-tally="${name}"]`)) figure.textContent = inDigits(count, digits);
  }
}

/**
 * Ends the link's query with what to deal. In a lesson, that is its own block's part.
 * @param {HTMLElement} exercise
 * @param {Deck} deck
 */
function linkNextDeal(exercise, deck) {
  const { again, not } = wishesOf(deck, exercise.dataset.key ?? "");
  const wishes = again ? [`again=${encodeURIComponent(again)}`] : not.map((key) => `not=${encodeURIComponent(key)}`);
  for (const link of all(exercise, "[data-deals]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const rest = link.search.slice(1).split("&").filter((pair) => pair && !/^(not|again)=/.test(pair));
    link.search = [...rest, ...wishes].join("&");
  }
}

/**
 * @param {HTMLElement} exercise
 * @param {boolean} dealt Whether it has just been dealt, and did not come by a reload or Back.
 */
function show(exercise, dealt) {
  shownKeys.set(exercise.id, exercise.dataset.key ?? "");
  if (dealt) {
    changeDeck(exercise, afterDealing);
    for (const hint of all(exercise, "details.hint")) fold(hint); // one that comes back must not bring its open answer
  }
  changeDeck(exercise, afterSeeing);
  if (exercise.querySelector('[data-status="bad"]')) decide(exercise, false);
}

export function keepDecks() {
  onSwap(({ region, justSolved }) => {
    for (const exercise of all(document, dealtExercises)) {
      const isFresh = Boolean(region?.contains(exercise));
      show(exercise, isFresh && shownKeys.get(exercise.id) !== exercise.dataset.key);
      if (isFresh && justSolved) decide(exercise, true);
    }
  });

  on("click", "[data-answer]", (summary) => {
    const exercise = summary.closest(dealtExercises);
    if (exercise instanceof HTMLElement) decide(exercise, false);
  });

  // A whole page is dealt by a redirect, which a reload and Back do not repeat.
  addEventListener("pageshow", ({ persisted }) => {
    const redirected = performance.getEntriesByType("navigation").some((timing) => timing.toJSON().redirectCount > 0);
    for (const exercise of all(document, dealtExercises)) show(exercise, redirected && !persisted);
  });
}
