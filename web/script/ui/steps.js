// A lesson opens a step at a time. The record has how many of its waits are passed.

import { withSteps } from "../game/record.js";
import { all, on } from "./dom.js";
import { changeRecord, onRecord, record, recordWork } from "./record.js";
import { onSwap } from "./region.js";

/**
 * @param {Element | null} block A guess, a game or an exercise.
 * @returns {boolean} Whether it has been tried on this page.
 */
function isTried(block) {
  if (!block || block.querySelector(".series")) return false; // what follows would tell the rest of its items
  const signs = '.guess > [open], [open] > [data-answer], [data-status="good"], [data-status="bad"]';
  return block.matches("[data-solved]") || block.querySelector(signs) !== null;
}

/**
 * Shows a lesson up to the first wait that is not passed. No step with a tick in it stays shut.
 * @param {HTMLElement} lesson
 */
function showSteps(lesson) {
  const waits = all(lesson, ".wait");
  const { steps, ticks } = record();
  let [passed, reached] = [steps[lesson.dataset.lesson ?? ""] ?? 0, 0];
  for (const child of lesson.children) {
    const isDone = ticks.includes(child.querySelector("[data-tick]")?.getAttribute("data-tick") ?? "");
    if (isDone) passed = Math.max(passed, reached + Number(child.nextElementSibling === waits[reached]));
    if (child === waits[reached]) reached++;
  }
  let waiting = false;
  for (const child of lesson.children) {
    child.toggleAttribute("data-waiting", waiting);
    child.toggleAttribute("data-current-wait", child === waits[passed]);
    if (child === waits[passed]) waiting = true;
  }
}

/**
 * @param {HTMLElement} lesson
 * @param {number} waits How many to pass, at least.
 */
function pass(lesson, waits) {
  const name = lesson.dataset.lesson ?? "";
  const passed = Math.min(waits, all(lesson, ".wait").length);
  (passed > (record().steps[name] ?? 0) ? recordWork : changeRecord)((before) => withSteps(before, name, passed));
  showSteps(lesson);
}

function refreshSteps() {
  for (const lesson of all(document, "[data-lesson]")) {
    pass(
      lesson,
      all(lesson, ".wait")
        .map((wait) => isTried(wait.previousElementSibling))
        .lastIndexOf(true) + 1,
    );
  }
}

/**
 * Shows the whole lesson, if an element is in a step that still waits.
 * @param {Element | null} element
 */
function showStepsFor(element) {
  refreshSteps();
  const lesson = element?.closest("[data-waiting]")?.parentElement;
  if (lesson) pass(lesson, Infinity);
}

/** @param {Element | null} element That a link leads to, and the browser has not found by itself. */
export function landOn(element) {
  showStepsFor(element);
  element?.scrollIntoView();
}

function showStepsForAddress() {
  for (const id of [location.hash.slice(1), ...new URLSearchParams(location.search).getAll("ex")])
    showStepsFor(document.getElementById(id));
}

export function openStepByStep() {
  on("click", "[data-steps]", (button) => {
    const wait = button.closest(".wait");
    const lesson = wait?.parentElement;
    if (!wait || !lesson) return;
    const upToHere = all(lesson, ".wait").findIndex((other) => other === wait) + 1;
    pass(lesson, button.dataset.steps === "all" ? Infinity : upToHere);
    // The button is gone, so the keyboard goes on from what took its place.
    const next = wait.nextElementSibling;
    if (!(next instanceof HTMLElement)) return;
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
  });

  // Before the browser looks for the place.
  on("click", 'a[href^="#"]', (link) =>
    showStepsFor(document.getElementById(link.getAttribute("href")?.slice(1) ?? "")),
  );

  addEventListener("hashchange", () => {
    const place = document.getElementById(location.hash.slice(1));
    if (place?.closest("[data-waiting]")) landOn(place);
  });

  onRecord(() => all(document, "[data-lesson]").forEach(showSteps));
  document.addEventListener("toggle", refreshSteps, { capture: true });
  document.addEventListener("change", refreshSteps); // after a quiz has judged itself
  onSwap(refreshSteps);
  showStepsForAddress();
}
