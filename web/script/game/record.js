// All that a browser remembers of its pupil. A record is never changed: each function returns another.

import { newDeck } from "./deck.js";
import { migrated } from "./migration.js";

/** @import { Deck } from "./deck.js" */

/**
 * @typedef {object} PupilRecord
 * @property {number} version
 * @property {string[]} ticks
 * @property {Record<string, number>} steps How many waits are passed, in each lesson that has been opened.
 * @property {Record<string, boolean[]>} answers Which are chosen, in each quiz and guess.
 * @property {Record<string, Deck>} decks
 * @property {string} place The lesson in which something was last done.
 * @property {{query: string}} [game] An unfinished one, as the play page's address gives it.
 * @property {PupilRecord} [before] The record as it was before starting afresh.
 */

/** @type {PupilRecord} */
export const newRecord = { version: 2, ticks: [], steps: {}, answers: {}, decks: {}, place: "" };

// These keep what is sound in a value, so that damage costs only the part that it touches.

/** @type {(value: any) => any[]} */
const list = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: any) => string[]} */
const texts = (value) => list(value).filter((each) => typeof each === "string");

/** @type {(value: any) => number} */
const count = (value) => (Number.isSafeInteger(value) && value > 0 ? value : 0);

/** @type {<T>(value: any, sound: (each: any) => T) => Record<string, T>} */
const byName = (value, sound) =>
  Object.fromEntries(
    Object.entries(typeof value === "object" ? (value ?? {}) : {}).map(([name, each]) => [name, sound(each)]),
  );

/** @type {(value: any) => Deck} */
function soundDeck(value) {
  const missed = list(value?.missed).flatMap((miss) =>
    typeof miss?.key === "string" ? { key: miss.key, wait: count(miss.wait), tab: String(miss.tab ?? "") } : [],
  );
  return {
    streak: count(value?.streak),
    best: count(value?.best),
    recent: texts(value?.recent),
    decided: texts(value?.decided),
    missed,
  };
}

/** @type {(value: any) => PupilRecord} */
function soundRecord(value) {
  return {
    ...newRecord,
    ticks: [...new Set(texts(value?.ticks))],
    steps: byName(value?.steps, count),
    answers: byName(value?.answers, (chosen) => list(chosen).map(Boolean)),
    decks: byName(value?.decks, soundDeck),
    place: texts([value?.place]).join(),
    game: typeof value?.game?.query === "string" ? { query: value.game.query } : undefined,
    before: value?.before ? soundRecord(value.before) : undefined,
  };
}

/**
 * @param {Record<string, string>} stored All that the browser holds for us, by name.
 * @returns {PupilRecord}
 */
export const readRecord = (stored) => soundRecord(migrated(stored));

/** @type {(record: PupilRecord, ticks: string[]) => PupilRecord} */
export const withTicks = (record, ticks) => ({ ...record, ticks: [...new Set([...record.ticks, ...ticks])] });

/** @type {(record: PupilRecord, lesson: string, passed: number) => PupilRecord} A step never closes again. */
export const withSteps = (record, lesson, passed) => ({
  ...record,
  steps: { ...record.steps, [lesson]: Math.max(passed, record.steps[lesson] ?? 0) },
});

/** @type {(record: PupilRecord, name: string, chosen: boolean[]) => PupilRecord} */
export const withAnswers = (record, name, chosen) => ({ ...record, answers: { ...record.answers, [name]: chosen } });

/** @type {(record: PupilRecord, name: string) => Deck} */
export const deckOf = (record, name) => record.decks[name] ?? newDeck;

/** @type {(record: PupilRecord, name: string, change: (deck: Deck) => Deck) => PupilRecord} */
export const withDeck = (record, name, change) => ({
  ...record,
  decks: { ...record.decks, [name]: change(deckOf(record, name)) },
});

/** @type {(record: PupilRecord) => boolean} Whether the pupil has done anything in a lesson. */
export const hasBegun = ({ ticks, place }) => ticks.length > 0 || place !== "";

/** @type {(record: PupilRecord) => boolean} Whether there is anything to lose. */
export const holdsWork = (record) =>
  hasBegun(record) ||
  record.game !== undefined ||
  Object.values(record.decks).some(({ decided }) => decided.length > 0);

/** @type {(record: PupilRecord) => PupilRecord} */
export const afresh = (record) =>
  holdsWork(record) ? { ...newRecord, before: { ...record, before: undefined } } : record;

/** @type {(record: PupilRecord) => PupilRecord} Undoes starting afresh, and keeps the ticks that were earned since. */
export const broughtBack = (record) => (record.before ? withTicks(record.before, record.ticks) : record);
