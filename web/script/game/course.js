// Where in the course a pupil should go on.

/** @import { PupilRecord } from "./record.js" */

/** @typedef {{name: string, side: boolean, ticks: string[]}} Lesson With the ticks of its exercises. */

/**
 * @param {Lesson[]} course The main path first.
 * @param {PupilRecord} record
 * @returns {string | undefined} The lesson in which the pupil stopped or, if that is finished, the next that is not.
 */
export function lessonToGoOn(course, { ticks, steps, place }) {
  const isFinished = (/** @type {Lesson} */ lesson) =>
    lesson.ticks.length > 0 ? lesson.ticks.every((tick) => ticks.includes(tick)) : lesson.side || lesson.name in steps;
  const path = course.filter(({ side }) => !side);
  const furthest = path.map((lesson) => lesson.ticks.some((tick) => ticks.includes(tick))).lastIndexOf(true);
  const stopped = path.findIndex(({ name }) => name === place);
  const inOrder = [
    ...course.filter(({ name }) => name === place),
    ...path.slice(Math.max(0, stopped < 0 ? furthest : stopped)),
    ...course,
  ];
  return inOrder.find((lesson) => !isFinished(lesson))?.name;
}

/**
 * @param {Lesson[]} course
 * @param {PupilRecord} record
 * @param {string} here The lesson that is open, if one is.
 * @param {string} lesson
 * @returns {boolean} Whether the pupil has worked in that lesson, or is reading it or a later one.
 */
export function hasMet(course, { ticks }, here, lesson) {
  const names = course.map(({ name }) => name);
  return names.indexOf(here) >= names.indexOf(lesson) || ticks.some((tick) => tick.startsWith(`${lesson}/`));
}
