// Leads a pupil who has come back to the first thing that is not done.

import { lessonToGoOn } from "../game/course.js";
import { hasBegun } from "../game/record.js";
import { all, fill } from "./dom.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { onRecord, record } from "./record.js";
import { onSwap } from "./region.js";

/** No element has this id. In an address it stands for the first thing in the lesson that is not done. */
const onward = "go-on";

function showWayOn() {
  const now = record();
  const lesson = lessonToGoOn(course, now);
  document.documentElement.toggleAttribute("data-begun", hasBegun(now) && lesson !== undefined);
  for (const link of all(document, ".go-on")) {
    link.hidden = !lesson;
    link.setAttribute("href", addressOfPage(`lessons/${lesson}#${onward}`));
    fill(link, "span", words(`lesson.${lesson}`));
    fill(link, "small", words(hasBegun(now) ? "progress.resume" : "progress.begin"));
  }
}

/** @type {(block: Element) => unknown} */
const isUndone = (block) =>
  block.querySelector("[data-tick]:not([data-done])") || block.nextElementSibling?.matches("[data-current-wait]");

/**
 * @param {string} id
 * @returns {Element | null} The element that an address names. There is none to go on with in a lesson that is not
 * begun.
 */
export function elementNamed(id) {
  if (id !== onward) return document.getElementById(id.replace(/[^a-z\d-].*/, "")); // less what a sentence has left stuck to the link
  const blocks = all(document, "[data-lesson] > :not([data-waiting])");
  const isBegun = blocks.some(
    (block) => block.matches(".wait:not([data-current-wait])") || block.querySelector("[data-tick][data-done]"),
  );
  return (isBegun && blocks.find(isUndone)) || null;
}

export function leadOnward() {
  onRecord(showWayOn);
  onSwap(({ region }) => region || showWayOn());
  showWayOn();
}
