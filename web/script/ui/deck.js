// Shows a deck's streak, keeps it in the record, and tells the link to the next exercise what to deal.

import { isMissed, nextDealOf } from "../game/deck.js";
import { withPairs } from "../game/query.js";
import { deckOf } from "../game/record.js";
import { all, attribute, on } from "./dom.js";
import { fold } from "./folds.js";
import { numeral } from "./fromserver.js";
import { onRecord, record, recordAct } from "./record.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";

/** @import { Deck, NextDeal } from "../game/deck.js" */

const dealtExercises = '[data-deck]:not([data-deck=""])';

/** @type {Map<string, string>} The key that each exercise showed last, by its id. */
const shownKeys = new Map();

/** @type {(exercise: HTMLElement) => {deck: string, key: string}} */
const cardOf = (exercise) => ({ deck: attribute(exercise, "data-deck"), key: attribute(exercise, "data-key") });

/**
 * Under this name the tab keeps that a deal has counted. While a wrong side is still to be found out, it also keeps the
 * deck to show, since the tally must not tell.
 * @type {(exercise: HTMLElement) => string}
 */
const dealOf = ({ dataset }) => `tactix-deal-${dataset.deck}-${dataset.key}`;

/**
 * Counts the first thing that the pupil does to an exercise after it is dealt.
 * @param {HTMLElement} exercise
 * @param {"solved" | "missed" | "wrong side"} outcome
 */
function decide(exercise, outcome) {
  const { deck, key } = cardOf(exercise);
  const counted = recall(dealOf(exercise));
  keep(dealOf(exercise), outcome === "wrong side" ? (counted ?? { shown: deckOf(record(), deck) }) : {});
  if (!counted) recordAct({ kind: "decide", deck, key, solved: outcome === "solved" });
  showDeck(exercise);
}

/** @param {HTMLElement} exercise */
function showDeck(exercise) {
  const { deck: name, key } = cardOf(exercise);
  const counted = recall(dealOf(exercise));
  /** @type {Deck} */
  const deck = counted?.shown ?? deckOf(record(), name);
  for (const [tally, count] of Object.entries({ streak: deck.streak, best: deck.best, missed: deck.missed.length })) {
    for (const figure of all(exercise, `[data-tally="${tally}"]`)) figure.textContent = numeral(count);
  }
  for (const note of all(exercise, ".miss")) note.hidden = !counted || counted.shown || !isMissed(deck, key);
  linkDeal(exercise, nextDealOf(deck, key));
}

/**
 * Ends the link's query with what to deal. In a lesson, that is its own block's part.
 * @param {HTMLElement} exercise
 * @param {NextDeal} next
 */
export function linkDeal(exercise, { again, not }) {
  const asked = again ? [`again=${encodeURIComponent(again)}`] : not.map((key) => `not=${encodeURIComponent(key)}`);
  for (const link of all(exercise, "[data-deals]")) {
    if (link instanceof HTMLAnchorElement) link.search = withPairs(link.search.slice(1), ["not", "again"], asked);
  }
}

/**
 * @param {HTMLElement} exercise
 * @param {boolean} dealt Whether it has just been dealt, and did not come by a reload or Back.
 */
function show(exercise, dealt) {
  shownKeys.set(exercise.id, cardOf(exercise).key);
  if (dealt) {
    keep(dealOf(exercise), null);
    for (const hint of all(exercise, "details.hint")) fold(hint); // one that comes back must not bring its open answer
  }
  showDeck(exercise);
}

/**
 * @param {HTMLElement} exercise That the pupil has just changed.
 * @param {boolean} [justSolved]
 */
function judge(exercise, justSolved) {
  if (justSolved) decide(exercise, "solved");
  else if (exercise.querySelector('[data-status="bad"]')) decide(exercise, "missed");
  else if (exercise.matches("[data-wrong-side]")) decide(exercise, "wrong side");
  else if (recall(dealOf(exercise))?.shown) decide(exercise, "missed"); // the wrong side is given up
}

export function keepDecks() {
  onRecord(() => all(document, dealtExercises).forEach(showDeck));

  onSwap(({ region, justSolved, dealt = false }) => {
    for (const exercise of all(document, dealtExercises)) {
      if (!region) show(exercise, dealt);
      if (!region?.contains(exercise)) continue;
      show(exercise, dealt || shownKeys.get(exercise.id) !== exercise.dataset.key);
      judge(exercise, justSolved);
    }
  });

  // To skip or to look at the answer is a miss. Where the question is "first or second?", Hint 2 is the answer.
  on("click", "[data-deals]:not([data-quiet]), [data-answer], .sides ~ .hint > .hint > summary", (control) => {
    const exercise = control.closest(dealtExercises);
    if (exercise instanceof HTMLElement) decide(exercise, "missed");
  });
}
