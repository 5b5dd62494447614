// Leads a pupil who has come back to the first thing that is not done.

import { hasWorkIn, lessonToGoOn, undoneIn } from "../game/course.js";
import { hasBegun } from "../game/record.js";
import { all, fill } from "./dom.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { onRecord, record } from "./record.js";
import { onSwap } from "./region.js";
import { blockOf, openLesson } from "./tasks.js";

/** No element has this id. In an address it stands for the first thing in the lesson that is not done. */
const onward = "go-on";

function showWayOn() {
  const now = record();
  const lesson = lessonToGoOn(course, now);
  document.documentElement.toggleAttribute("data-begun", hasBegun(now) && lesson !== undefined);
  for (const link of all(document, ".go-on")) {
    link.hidden = !lesson;
    if (!lesson) continue;
    link.setAttribute("href", addressOfPage(`lessons/${lesson}#${onward}`));
    fill(link, "span", words(`lesson.${lesson}`));
    fill(link, "small", words(hasBegun(now) ? "progress.resume" : "progress.begin"));
  }
  for (const sign of all(document, "[data-finishes]")) {
    sign.parentElement?.setAttribute("aria-current", sign.dataset.finishes === lesson ? "step" : "false");
  }
}

/**
 * @param {string} id
 * @returns {Element | null} The element that an address names. There is none to go on with in a lesson that is not
 * begun.
 */
export function elementNamed(id) {
  // A sentence may have left its full stop stuck to the link.
  if (id !== onward) return document.getElementById(id.replace(/[^a-z\d-].*/, ""));
  const lesson = openLesson();
  return (lesson && hasWorkIn(lesson, record()) && blockOf(undoneIn(lesson, record())[0])) || null;
}

export function leadOnward() {
  onRecord(showWayOn);
  onSwap(({ region }) => region || showWayOn());
}
