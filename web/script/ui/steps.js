// A lesson opens a step at a time. The tab remembers how many of its waits are passed.

import { all, on } from "./dom.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";
import { ticksIn } from "./ticks.js";

/** @returns {Record<string, number>} By the lesson's name. */
function passedWaits() {
  return JSON.parse(recall("sessionStorage", "tactix-steps") || "{}");
}

/**
 * @param {Element | null} block A guess, a game or an exercise.
 * @returns {boolean}
 */
function isTried(block) {
  if (!block) return false;
  const ticks = ticksIn("localStorage");
  if (all(block, "[data-tick]").some((mark) => ticks.includes(mark.dataset.tick ?? ""))) return true;
  if (block.querySelector(".shelf")) return false; // what follows would tell the rest of its items
  const signs = '.guess > [open], [open] > [data-answer], [data-status="good"], [data-status="bad"]';
  return block.matches("[data-solved]") || block.querySelector(signs) !== null;
}

/**
 * Shows a lesson up to the first wait that is not passed. A step never closes again.
 * @param {HTMLElement} lesson
 * @param {number} atLeast How many waits to pass, tried or not.
 */
function showSteps(lesson, atLeast = 0) {
  const name = lesson.dataset.lesson ?? "";
  const waits = all(lesson, "[data-wait]");
  const tried = waits.map((wait) => isTried(wait.previousElementSibling)).lastIndexOf(true) + 1;
  const passed = Math.min(waits.length, Math.max(atLeast, tried, passedWaits()[name] ?? 0));
  if (passed > 0) keep("sessionStorage", "tactix-steps", JSON.stringify({ ...passedWaits(), [name]: passed }));
  let waiting = false;
  for (const child of lesson.children) {
    child.toggleAttribute("data-waiting", waiting);
    child.toggleAttribute("data-current-wait", child === waits[passed]);
    if (child === waits[passed]) waiting = true;
  }
}

function refreshSteps() {
  for (const lesson of all(document, "[data-lesson]")) showSteps(lesson);
}

/**
 * Shows the whole lesson, if an element is in a step that still waits.
 * @param {Element | null} element
 */
export function showStepsFor(element) {
  refreshSteps();
  const lesson = element?.closest("[data-waiting]")?.parentElement;
  if (lesson) showSteps(lesson, Infinity);
}

function showStepsForAddress() {
  for (const id of [location.hash.slice(1), ...new URLSearchParams(location.search).getAll("ex")]) showStepsFor(document.getElementById(id));
}

export function openStepByStep() {
  on("click", "[data-steps]", (button) => {
    const wait = button.closest("[data-wait]");
    const lesson = wait?.parentElement;
    if (!wait || !lesson) return;
    const upToHere = all(lesson, "[data-wait]").findIndex((other) => other === wait) + 1;
    showSteps(lesson, button.dataset.steps === "all" ? Infinity : upToHere);
    // The button is gone, so the keyboard goes on from what took its place.
    const next = wait.nextElementSibling;
    if (!(next instanceof HTMLElement)) return;
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
  });

  // Before the browser looks for the place.
  on("click", 'a[href^="#"]', (link) => showStepsFor(document.getElementById(link.getAttribute("href")?.slice(1) ?? "")));

  addEventListener("hashchange", () => {
    const place = document.getElementById(location.hash.slice(1));
    if (!place?.closest("[data-waiting]")) return;
    showStepsFor(place);
    place.scrollIntoView();
  });

  on("click", "[data-forget]", () => keep("sessionStorage", "tactix-steps", ""));
  document.addEventListener("toggle", refreshSteps, { capture: true });
  document.addEventListener("change", refreshSteps); // after a quiz has judged itself
  onSwap(refreshSteps);
  showStepsForAddress();
}
