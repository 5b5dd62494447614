// All that a browser remembers of its pupil: what the pupil did, and nothing that can be derived from that.
// A record is never changed: an act gives another.

import { afterDeciding, newDeck } from "./deck.js";
import { migrated, recordName, version } from "./migration.js";

/** @import { Deck } from "./deck.js" */

/**
 * @typedef {object} Work
 * @property {string[]} ticks
 * @property {string[]} tried The tasks that were played to an end, given up or skipped.
 * @property {string[]} unfolded The lessons that the pupil asked to see whole.
 * @property {Record<string, boolean[]>} answers Which are chosen, in each quiz and guess.
 * @property {Record<string, Deck>} decks
 * @property {string} place The lesson of the last act that was in one.
 * @property {{query: string}} [game] An unfinished one, as the play page's address gives it.
 */
/** @typedef {Work & {version: number, before?: Work}} PupilRecord With the work that was last put aside. */

/**
 * @typedef {{kind: "move"}
 *   | {kind: "try", task: string}
 *   | {kind: "unfold", lesson: string}
 *   | {kind: "answer", task: string, chosen: boolean[]}
 *   | {kind: "solve", ticks: string[]}
 *   | {kind: "decide", deck: string, key: string, solved: boolean}
 *   | {kind: "play", unfinished?: string}
 *   | {kind: "afresh", work?: Work}
 *   | {kind: "undo"}} Act
 */

/** @type {PupilRecord} */
export const newRecord = { version, ticks: [], tried: [], unfolded: [], answers: {}, decks: {}, place: "" };

/** @type {(...lists: string[][]) => string[]} */
const union = (...lists) => [...new Set(lists.flat())];

// These keep what is sound in a value, so that damage costs only the part that it touches.

/** @type {(value: any) => any[]} */
const list = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: any) => string[]} */
const texts = (value) => union(list(value).filter((each) => typeof each === "string"));

/** @type {(value: any) => number} */
const count = (value) => (Number.isSafeInteger(value) && value > 0 ? value : 0);

/** @type {<T>(value: any, sound: (each: any, name: string) => T) => Record<string, T>} */
const byName = (value, sound) =>
  Object.fromEntries(
    Object.entries(typeof value === "object" ? (value ?? {}) : {}).map(([name, each]) => [name, sound(each, name)]),
  );

/** @type {(value: any) => Deck} */
const soundDeck = (value) => ({
  streak: count(value?.streak),
  best: count(value?.best),
  recent: texts(value?.recent),
  missed: list(value?.missed).flatMap((miss) =>
    typeof miss?.key === "string" ? { key: miss.key, wait: count(miss.wait) } : [],
  ),
});

/** @type {(value: any) => Work} */
const soundWork = (value) => ({
  ticks: texts(value.ticks),
  tried: texts(value.tried),
  unfolded: texts(value.unfolded),
  answers: byName(value.answers, (chosen) => list(chosen).map(Boolean)),
  decks: byName(value.decks, soundDeck),
  place: texts([value.place]).join(),
  game: typeof value.game?.query === "string" ? { query: value.game.query } : undefined,
});

/**
 * @param {Record<string, string>} stored All that the browser holds for us, by name.
 * @returns {PupilRecord}
 */
export function readRecord(stored) {
  const value = migrated(stored);
  return { version, ...soundWork(value), before: value.before ? soundWork(value.before) : undefined };
}

/** @type {(work: Work, name: string) => Deck} */
export const deckOf = (work, name) => work.decks[name] ?? newDeck;

/** @type {(work: Work) => boolean} Whether the pupil has done anything in a lesson. */
export const hasBegun = ({ ticks, tried, place }) => ticks.length > 0 || tried.length > 0 || place !== "";

/** @type {(work: Work) => boolean} Whether there is anything to lose. */
export const holdsWork = (work) => hasBegun(work) || work.game !== undefined || Object.keys(work.decks).length > 0;

/** @type {(work: Work) => string} For a link, in ASCII alone. */
export const textOf = (work) => JSON.stringify({ version, ...soundWork(work) }).replace(/[^ -~]/g, "");

/** @type {(text: string) => Work | undefined} It is from outside, so it must be exactly what textOf would write. */
export function workIn(text) {
  const work = soundWork(readRecord({ [recordName]: text }));
  return holdsWork(work) && textOf(JSON.parse(text)) === text ? work : undefined;
}

/**
 * The only way in which a record changes.
 * @param {PupilRecord} record
 * @param {Act} act
 * @param {string} [lesson] In which it was done.
 * @returns {PupilRecord}
 */
export function afterAct(record, act, lesson) {
  const now = { ...record, place: lesson || record.place };
  const aside = holdsWork(record) ? soundWork(record) : undefined;
  switch (act.kind) {
    case "move":
      return now;
    case "try":
      return { ...now, tried: union(now.tried, [act.task]) };
    case "unfold":
      return { ...now, unfolded: union(now.unfolded, [act.lesson]) };
    case "answer":
      return { ...now, answers: { ...now.answers, [act.task]: act.chosen } };
    case "solve":
      return { ...now, ticks: union(now.ticks, act.ticks) };
    case "decide":
      return { ...now, decks: { ...now.decks, [act.deck]: afterDeciding(deckOf(now, act.deck), act.key, act.solved) } };
    case "play":
      return { ...now, game: act.unfinished ? { query: act.unfinished } : undefined };
    case "afresh":
      return { ...newRecord, ...act.work, before: aside ?? record.before };
    case "undo":
      return record.before ? { version, ...record.before, before: aside } : record;
  }
}
