// What follows from a pupil's record: which steps are open, what is done, and where to go on.

/** @import { Work } from "./record.js" */

/**
 * @typedef {object} Task A guess, a game or an exercise.
 * @property {string} name
 * @property {string} [tick] Of an exercise.
 * @property {boolean} [waits] A step ends with it.
 */
/** @typedef {{name: string, side: boolean, tasks: Task[]}} Lesson */

/** @type {(task: Task, work: Work) => boolean} A quiz is tried only when it is solved or given up. */
const isTried = ({ name, tick }, { ticks, tried, answers }) =>
  tried.includes(name) || (tick ? ticks.includes(tick) : name in answers);

/** @type {(task: Task, work: Work) => boolean} */
const isBegun = (task, work) =>
  isTried(task, work) || task.name in work.answers || work.ticks.some((tick) => tick.startsWith(`${task.name}/`));

/** @type {(lesson: Lesson, work: Work) => Task[]} Those that the pupil has neither tried nor left behind. */
function tasksAhead({ tasks }, work) {
  const last = tasks.map((task) => isBegun(task, work)).lastIndexOf(true);
  return tasks.slice(Math.max(0, last)).filter((task) => !isTried(task, work));
}

/** @type {(lesson: Lesson, work: Work) => Task | undefined} The task for which the rest of the lesson waits. */
export const awaitedIn = (lesson, work) =>
  work.unfolded.includes(lesson.name) ? undefined : tasksAhead(lesson, work).find(({ waits }) => waits);

/** @type {(lesson: Lesson, work: Work) => Task[]} An exercise must be solved. The rest need only a try. */
export function undoneIn(lesson, work) {
  const ahead = tasksAhead(lesson, work);
  return lesson.tasks.filter((task) => (task.tick ? !work.ticks.includes(task.tick) : ahead.includes(task)));
}

/** @type {(lesson: Lesson, work: Work) => boolean} */
export const hasWorkIn = ({ tasks }, work) => tasks.some((task) => isBegun(task, work));

/**
 * @param {Lesson[]} course The main path first.
 * @param {Work} work
 * @returns {string | undefined} The lesson in which the pupil stopped or, if that is finished, the next that is not.
 */
export function lessonToGoOn(course, work) {
  const path = course.filter(({ side }) => !side);
  const furthest = path.map((lesson) => hasWorkIn(lesson, work)).lastIndexOf(true);
  const stopped = path.findIndex(({ name }) => name === work.place);
  const inOrder = [
    ...course.filter(({ name }) => name === work.place),
    ...path.slice(Math.max(0, stopped < 0 ? furthest : stopped)),
    ...course,
  ];
  return inOrder.find((lesson) => undoneIn(lesson, work).length > 0)?.name;
}
