// A lesson opens a step at a time, as its tasks are tried. A link into a later step opens it for that visit only.

import { awaitedIn } from "../game/course.js";
import { sure } from "../game/sure.js";
import { around, attribute, on, one } from "./dom.js";
import { onRecord, record, recordAct } from "./record.js";
import { moves, onSwap } from "./region.js";
import { blockOf, openLesson, taskAt } from "./tasks.js";

/** @type {Element | null | undefined} The lesson that a link has opened whole. */
let linked;

function showSteps() {
  const lesson = openLesson();
  if (!lesson) return;
  const article = one(document, "[data-lesson]");
  const wait = article !== linked && blockOf(awaitedIn(lesson, record()))?.nextElementSibling;
  let waiting = false;
  for (const child of article.children) {
    child.toggleAttribute("data-waiting", waiting);
    child.toggleAttribute("data-current-wait", child === wait);
    if (child === wait) waiting = true;
  }
}

/** @param {Element | null} element If it is in a step that still waits, the whole lesson is shown. */
function showStepsFor(element) {
  linked = element?.closest("[data-waiting]")?.parentElement ?? linked;
  showSteps();
}

/** @param {Element | null} element That a link leads to, and the browser has not found by itself. */
export function landOn(element) {
  showStepsFor(element);
  element?.scrollIntoView();
}

/** @returns {string[]} The ids of the blocks to which the address gives a state. */
export const addressedBlocks = () => (location.href.match(/[?&]ex=[a-z\d-]+/g) ?? []).map((pair) => pair.slice(4));

function showStepsForAddress() {
  showSteps();
  const target = location.hash.replace(/.*[#~]/, "");
  for (const id of [target, ...addressedBlocks()]) showStepsFor(document.getElementById(id));
}

/** @param {Element} inside A task that the pupil has played to its end, or given up. */
function recordTry(inside) {
  const block = inside.closest("[data-lesson] > *");
  // What follows a series would tell the rest of its items.
  if (block && !block.querySelector(".series")) recordAct({ kind: "try", task: taskAt(block) });
}

export function openStepByStep() {
  on("click", moves, () => recordAct({ kind: "move" }));
  on("click", "[data-answer]", recordTry);
  onSwap(({ region }) => {
    if (!region) showStepsForAddress();
    else if (region.querySelector('[data-status="good"], [data-status="bad"]')) recordTry(region);
  });

  on("click", "[data-steps]", (button) => {
    const wait = around(button, ".wait");
    if (button.dataset.steps === "all") recordAct({ kind: "unfold", lesson: sure(openLesson()).name });
    else recordAct({ kind: "try", task: taskAt(wait.previousElementSibling) });
    // The button is gone, so the keyboard goes on from what took its place.
    const next = wait.nextElementSibling;
    if (!(next instanceof HTMLElement)) return;
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
  });

  // Before the browser looks for the place.
  on("click", 'a[href^="#"]', (link) => showStepsFor(document.getElementById(attribute(link, "href").slice(1))));

  addEventListener("hashchange", () => {
    const place = document.getElementById(location.hash.slice(1));
    if (place?.closest("[data-waiting]")) landOn(place);
  });

  onRecord(showSteps);
}
