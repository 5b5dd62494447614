// Shows a deck's streak, keeps it in the record, and tells the link to the next exercise what to deal.

import { afterDealing, afterDeciding, afterSeeing, nextDealOf } from "../game/deck.js";
import { deckOf, withDeck } from "../game/record.js";
import { inDigits } from "../game/words.js";
import { all, on } from "./dom.js";
import { fold } from "./folds.js";
import { words } from "./fromserver.js";
import { changeRecord, onRecord, record } from "./record.js";
import { onSwap } from "./region.js";
import { keep, newName, recall } from "./storage.js";

/** @import { Deck } from "../game/deck.js" */

const dealtExercises = '[data-deck]:not([data-deck=""])';

/** @type {Map<string, string>} The key that each exercise showed last, by its id. */
const shownKeys = new Map();

const tab = String(recall("tactix-tab") ?? newName());

/**
 * @param {HTMLElement} exercise
 * @param {(deck: Deck, key: string) => Deck} change
 */
function changeDeck(exercise, change) {
  const { deck: name = "", key } = exercise.dataset;
  if (key) changeRecord((before) => withDeck(before, name, (deck) => change(deck, key)));
  showDeck(exercise);
}

/**
 * @param {HTMLElement} exercise
 * @param {boolean} solved
 */
function decide(exercise, solved) {
  changeDeck(exercise, (deck, key) => afterDeciding(deck, key, solved, tab));
}

/** @param {HTMLElement} exercise */
function showDeck(exercise) {
  const deck = deckOf(record(), exercise.dataset.deck ?? "");
  for (const [name, count] of Object.entries({ streak: deck.streak, best: deck.best, missed: deck.missed.length })) {
    for (const figure of all(exercise, `[data-tally="${name}"]`))
      figure.textContent = inDigits(count, words("language.digits"));
  }
  const { key = "" } = exercise.dataset;
  const isMiss = deck.decided.includes(key) && deck.missed.some((miss) => miss.key === key);
  for (const note of all(exercise, ".miss")) note.hidden = !isMiss;
  linkNextDeal(exercise, deck);
}

/**
 * Ends the link's query with what to deal. In a lesson, that is its own block's part.
 * @param {HTMLElement} exercise
 * @param {Deck} deck
 */
function linkNextDeal(exercise, deck) {
  const { again, not } = nextDealOf(deck, exercise.dataset.key ?? "");
  const asked = again ? [`again=${encodeURIComponent(again)}`] : not.map((key) => `not=${encodeURIComponent(key)}`);
  for (const link of all(exercise, "[data-deals]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const rest = link.search
      .slice(1)
      .split("&")
      .filter((pair) => pair && !/^(not|again)=/.test(pair));
    link.search = [...rest, ...asked].join("&");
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
  keep("tactix-tab", tab);
  onRecord(() => all(document, dealtExercises).forEach(showDeck));

  onSwap(({ region, justSolved, dealt }) => {
    for (const exercise of all(document, dealtExercises)) {
      const isFresh = Boolean(region?.contains(exercise));
      show(
        exercise,
        isFresh ? dealt || shownKeys.get(exercise.id) !== exercise.dataset.key : Boolean(dealt && !region),
      );
      if (isFresh && justSolved) decide(exercise, true);
    }
  });

  // To look at the answer or to skip is a miss. So is the wrong side, but the tally must not tell that before the pupil
  // gives it up.
  on(
    "click",
    '[data-answer], [data-deals], [data-wrong-side] .sides [href], [data-wrong-side] [data-act="again"]',
    (control) => {
      const exercise = control.closest(dealtExercises);
      if (exercise instanceof HTMLElement) decide(exercise, false);
    },
  );

  // A whole page is dealt by a redirect, which a reload and Back do not repeat.
  addEventListener("pageshow", ({ persisted }) => {
    const redirected = performance.getEntriesByType("navigation").some((timing) => timing.toJSON().redirectCount > 0);
    for (const exercise of all(document, dealtExercises)) show(exercise, redirected && !persisted);
  });
}
