// What the server tells the script, ahead of the bundle. web/script/script.go writes it.

import { wordsOf } from "../game/words.js";

/** @type {{words: Record<string, string>, course: import("../game/course.js").Lesson[], home: string}} */
const fromServer = Reflect.get(self, "fromServer");

export const words = wordsOf(fromServer.words);

/** @type {(count: number) => string} In the language's digits. */
export const numeral = (count) => words("coach.number", count);

export const { course } = fromServer;

/**
 * @param {string} page Such as lessons/nim, or lessons#medal.
 * @returns {string} Its address, on the site or in the file.
 */
export function addressOfPage(page) {
  return fromServer.home + (fromServer.home.startsWith("#") ? page.replace("#", "~") : page);
}

/** @returns {string} That of the page as it stands, with no language, such as /play?move=a1. */
export const shownAddress = () =>
  document.querySelector("main")?.dataset.address ?? location.pathname.replace(/^\/[^/]*/, "") + location.search;
