// A deck deals exercises one after another, keeps a streak, and brings misses back.
// An exercise is known by its key, which is the same however it is turned.

/**
 * @typedef {object} Deck
 * @property {number} streak
 * @property {number} best
 * @property {string[]} recent The keys that were last seen, the oldest first.
 * @property {string[]} decided Those that are solved or missed, and count no more until they are dealt again.
 * @property {{key: string, wait: number, tab: string}[]} missed Each with the number of deals that come before it is
 * due, and the tab that saw it missed.
 */
/** @typedef {{again?: string, not: string[]}} NextDeal What the next deal should bring back, or else avoid. */

const [mostRecent, mostDecided, dealsBetween] = [12, 200, 2];

/** @type {Deck} */
export const newDeck = { streak: 0, best: 0, recent: [], decided: [], missed: [] };

/** @type {(deck: Deck, key: string) => Deck} */
export const afterSeeing = (deck, key) => ({
  ...deck,
  recent: [...deck.recent.filter((other) => other !== key), key].slice(-mostRecent),
});

/**
 * @param {Deck} deck
 * @param {string} key
 * @returns {Deck}
 */
export function afterDealing(deck, key) {
  // The one that was due waits anew even if another came, so a key that the server ignores blocks nothing.
  const due = deck.missed.filter(({ wait }) => wait === 0).slice(0, 1);
  const inLine = [...deck.missed.filter((miss) => !due.includes(miss)), ...due];
  const missed = inLine.map((miss) => ({
    ...miss,
    wait: due.includes(miss) || miss.key === key ? dealsBetween : Math.max(0, miss.wait - 1),
  }));
  return { ...deck, missed, decided: deck.decided.filter((other) => other !== key) };
}

/**
 * Counts the first thing that happens to an exercise after it is dealt.
 * Another tab has not seen the miss or its answer, so a solution there counts too.
 * @param {Deck} deck
 * @param {string} key
 * @param {boolean} solved
 * @param {string} tab
 * @returns {Deck}
 */
export function afterDeciding(deck, key, solved, tab) {
  const mends = solved && deck.missed.some((miss) => miss.key === key && miss.tab !== tab);
  if (deck.decided.includes(key) && !mends) return deck;
  const streak = solved ? deck.streak + 1 : 0;
  const others = deck.missed.filter((miss) => miss.key !== key);
  const missed = solved ? others : [...others, { key, wait: dealsBetween, tab }];
  return {
    ...deck,
    streak,
    best: Math.max(deck.best, streak),
    missed,
    decided: [...deck.decided, key].slice(-mostDecided),
  };
}

/**
 * @param {Deck} deck
 * @param {string} shown The key that is on the table.
 * @returns {NextDeal}
 */
export function nextDealOf(deck, shown) {
  const due = deck.missed.find(({ key, wait }) => wait === 0 && key !== shown);
  return due ? { again: due.key, not: [] } : { not: deck.recent };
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
