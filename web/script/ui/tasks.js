// Matches the blocks of the lesson on the page with its tasks in the course.

import { all } from "./dom.js";
import { course } from "./fromserver.js";

/** @type {() => import("../game/course.js").Lesson | undefined} */
export function openLesson() {
  const shown = all(document, "[data-lesson]")[0]?.dataset.lesson;
  return course.find(({ name }) => name === shown);
}

/** @type {(inside: Element | null) => string} The name of the task whose block holds an element. */
export function taskAt(inside) {
  const block = inside?.closest("[data-lesson] > *");
  return block?.getAttribute("data-answers") ?? `${block?.parentElement?.dataset.lesson}/${block?.id}`;
}

/** @type {(task?: import("../game/course.js").Task) => HTMLElement | undefined} */
export const blockOf = (task) =>
  task && all(document, "[data-lesson] > *").find((block) => taskAt(block) === task.name);
