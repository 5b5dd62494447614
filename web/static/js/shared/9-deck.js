// A deck deals exercises one after another. The browser keeps its streak, and
// tells the server which cards to avoid, or which missed one to bring back.

/**
 * @typedef {object} Deck
 * @property {number} streak
 * @property {number} best
 * @property {string[]} recent The keys that were last seen, the oldest first.
 * @property {string[]} decided Those that are solved or missed, and count no more until they are dealt again.
 * @property {{key: string, wait: number}[]} missed Each with the number of cards that come before it is due.
 */

const [mostRecent, mostDecided, cardsBetween] = [12, 200, 2];
const deckCards = '[data-deck]:not([data-deck=""])';

/** @type {Map<string, string>} The key that each exercise showed last, by its id. */
const shownKeys = new Map();

/**
 * @param {HTMLElement} card
 * @returns {Deck}
 */
function deckOf(card) {
  const kept = recall("localStorage", `tactix-deck-${card.dataset.deck}`);
  return kept ? JSON.parse(kept) : { streak: 0, best: 0, recent: [], decided: [], missed: [] };
}

/**
 * @param {HTMLElement} card
 * @param {(deck: Deck, key: string) => void} change
 */
function changeDeck(card, change) {
  const deck = deckOf(card);
  if (card.dataset.key) change(deck, card.dataset.key);
  keep("localStorage", `tactix-deck-${card.dataset.deck}`, JSON.stringify(deck));
  showStreak(card, deck);
  linkNextCard(card, deck);
}

/**
 * @param {Deck} deck
 * @param {string} key
 */
function noteSeen(deck, key) {
  deck.recent = [...deck.recent.filter((other) => other !== key), key].slice(-mostRecent);
}

/**
 * @param {Deck} deck
 * @param {string} key
 */
function noteDealt(deck, key) {
  deck.decided = deck.decided.filter((other) => other !== key);
  // The one that was due waits anew even if another came, so a key that the server ignores blocks nothing.
  const due = deck.missed.find(({ wait }) => wait === 0);
  for (const miss of deck.missed) miss.wait = miss === due || miss.key === key ? cardsBetween : Math.max(0, miss.wait - 1);
  if (due) deck.missed = [...deck.missed.filter((miss) => miss !== due), due];
}

/**
 * Counts the first thing that happens to a card after it is dealt.
 * @param {HTMLElement} card
 * @param {boolean} solved
 */
function decide(card, solved) {
  changeDeck(card, (deck, key) => {
    if (deck.decided.includes(key)) return;
    deck.decided = [...deck.decided, key].slice(-mostDecided);
    deck.streak = solved ? deck.streak + 1 : 0;
    deck.best = Math.max(deck.best, deck.streak);
    deck.missed = deck.missed.filter((miss) => miss.key !== key);
    if (!solved) deck.missed.push({ key, wait: cardsBetween });
  });
}

/**
 * @param {HTMLElement} card
 * @param {Deck} deck
 */
function showStreak(card, deck) {
  const digits = [...(card.querySelector("[data-digits]")?.getAttribute("data-digits") ?? "")];
  for (const [name, count] of Object.entries({ streak: deck.streak, best: deck.best, missed: deck.missed.length })) {
    for (const figure of all(card, `[data-tally="${name}"]`)) figure.textContent = String(count).replace(/\d/g, (digit) => digits[Number(digit)] ?? digit);
  }
}

/**
 * Ends the link's query with what to deal. In a lesson, that is its own block's part.
 * @param {HTMLElement} card
 * @param {Deck} deck
 */
function linkNextCard(card, deck) {
  const due = deck.missed.find(({ key, wait }) => wait === 0 && key !== card.dataset.key);
  const wishes = due ? [`again=${encodeURIComponent(due.key)}`] : deck.recent.map((key) => `not=${encodeURIComponent(key)}`);
  for (const link of all(card, "[data-deals]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const rest = link.search.slice(1).split("&").filter((pair) => pair && !/^(not|again)=/.test(pair));
    link.search = [...rest, ...wishes].join("&");
  }
}

/**
 * @param {HTMLElement} card
 * @param {boolean} dealt Whether it has just come from the server, and not by a reload or Back.
 */
function showCard(card, dealt) {
  shownKeys.set(card.id, card.dataset.key ?? "");
  if (dealt) {
    changeDeck(card, noteDealt);
    // A card that comes back must not bring its open answer with it.
    for (const fold of all(card, "details.hint")) {
      unfolded.delete(foldName(fold));
      fold.removeAttribute("open");
    }
  }
  changeDeck(card, noteSeen);
  if (card.querySelector('[data-status="bad"]')) decide(card, false);
}

document.addEventListener("swapped", (event) => {
  const swapped = event instanceof CustomEvent ? event.detail : undefined; // Back has none
  for (const card of all(document, deckCards)) {
    const isFresh = Boolean(swapped?.region.contains(card));
    showCard(card, isFresh && shownKeys.get(card.id) !== card.dataset.key);
    if (isFresh && swapped.justSolved) decide(card, true);
  }
});

on("click", "[data-answer]", (summary) => {
  const card = summary.closest(deckCards);
  if (card instanceof HTMLElement) decide(card, false);
});

// A whole page is dealt by a redirect, which a reload and Back do not repeat.
addEventListener("pageshow", ({ persisted }) => {
  const redirected = performance.getEntriesByType("navigation").some((timing) => timing.toJSON().redirectCount > 0);
  for (const card of all(document, deckCards)) showCard(card, redirected && !persisted);
});
