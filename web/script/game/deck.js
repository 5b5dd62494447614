// A deck deals exercises one after another, keeps a streak, and brings misses back.
// An exercise is known by its key, which is the same however it is turned.

/**
 * @typedef {object} Deck
 * @property {number} streak
 * @property {number} best
 * @property {string[]} recent The keys that were last solved or missed, the oldest first.
 * @property {{key: string, wait: number}[]} missed Each with the number of exercises that come before it is due.
 */
/** @typedef {{again?: string, not: string[]}} NextDeal What the next deal should bring back, or else avoid. */

const [mostRecent, dealsBetween] = [12, 2];

/** @type {Deck} */
export const newDeck = { streak: 0, best: 0, recent: [], missed: [] };

/** @type {(deck: Deck, key: string) => boolean} */
export const isMissed = ({ missed }, key) => missed.some((miss) => miss.key === key);

/** @type {(recent: string[], key: string) => string[]} */
const endingWith = (recent, key) => [...recent.filter((other) => other !== key), key].slice(-mostRecent);

/**
 * @param {Deck} deck
 * @param {string} key
 * @param {boolean} solved Or else missed.
 * @returns {Deck}
 */
export function afterDeciding(deck, key, solved) {
  if (solved && key === deck.recent[deck.recent.length - 1] && !isMissed(deck, key)) return deck; // solved twice
  // The one that was due waits anew even if another came, so a key that the server ignores blocks nothing.
  const due = deck.missed.find(({ wait }) => wait === 0);
  const others = deck.missed.filter((miss) => miss !== due && miss.key !== key);
  const anew = [...(due && due.key !== key ? [due.key] : []), ...(solved ? [] : [key])];
  const streak = solved ? deck.streak + 1 : 0;
  return {
    streak,
    best: Math.max(deck.best, streak),
    recent: endingWith(deck.recent, key),
    missed: [
      ...others.map((miss) => ({ ...miss, wait: Math.max(0, miss.wait - 1) })),
      ...anew.map((missed) => ({ key: missed, wait: dealsBetween })),
    ],
  };
}

/**
 * @param {Deck} deck
 * @param {string} shown The key that is on the table.
 * @returns {NextDeal}
 */
export function nextDealOf(deck, shown) {
  const due = deck.missed.find(({ key, wait }) => wait === 0 && key !== shown);
  return due ? { again: due.key, not: [] } : { not: endingWith(deck.recent, shown) };
}

/**
 * Deals as the server does, where there is none.
 * @template {{key: string}} T
 * @param {T[]} deals
 * @param {NextDeal} next
 * @returns {T[]} Those to choose among: the one that is due again, or else those not seen lately.
 */
export function dealable(deals, { again, not }) {
  const inOrder = [
    deals.filter(({ key }) => key === again),
    deals.filter(({ key }) => !not.includes(key)),
    deals.filter(({ key }) => key !== not[not.length - 1]),
  ];
  return inOrder.find((some) => some.length > 0) ?? deals;
}
