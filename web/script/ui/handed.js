// What Go hands to the script, ahead of the bundle. web/script/script.go writes it.

import { learn } from "../game/lore.js";
import { wordsOf } from "../game/words.js";

/** @type {{words: Record<string, string>, cards: import("../game/lore.js").Cards, course: import("../game/course.js").Lesson[], home: string}} */
const handed = Reflect.get(self, "handed");

export const words = wordsOf(handed.words);

export const { course } = handed;

export const lore = learn(handed.cards);

/**
 * @param {string} page Such as lessons/nim, or lessons#medal.
 * @returns {string} Its address, on the site or in the file.
 */
export function addressOfPage(page) {
  return handed.home + (handed.home.startsWith("#") ? page.replace("#", "~") : page);
}
