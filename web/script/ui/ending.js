// Marks the end of a free game: a win against Expert, the medal, and one next step.

import { earnsMedal, hasWon, nextStep, storyOf } from "../game/ending.js";
import { hasEnded } from "../game/scene.js";
import { wantCoach } from "./coach.js";
import { all, on } from "./dom.js";
import { addressOfPage, strategy, words } from "./fromserver.js";
import { onSwap, sceneIn } from "./region.js";
import { addTicks } from "./ticks.js";
import { followGame } from "./trail.js";

/** @import { Aid } from "../game/ending.js" */
/** @import { Scene } from "../game/scene.js" */

/**
 * @param {Scene} scene
 * @param {boolean} medal
 * @returns {string}
 */
function triumph(scene, medal) {
  const story = storyOf(strategy, scene).map(({ step, times, name }) => {
    const what = name ? words(`picture.${name}`) : words(`ending.by.${step}`);
    return `<li>${times > 1 ? words("ending.times", what, times) : what}</li>`;
  });
  const star = `<p class="${medal ? "medal" : "medal star"}" aria-hidden="true">★</p>`;
  return `<div class="triumph" dir="${document.dir}">${star}<strong data-say>${words(medal ? "ending.medal" : "ending.beaten")}</strong><ol aria-label="${words("ending.story")}">${story.join("")}</ol></div>`;
}

/**
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @param {Aid} aid
 * @returns {HTMLElement} A link, or a copy of the control that takes the step.
 */
function nextStepControl(form, scene, aid) {
  const { says, about, act, page } = nextStep(scene, aid, form.closest("[data-lesson]") !== null);
  const control = document.createElement("a");
  control.href = page
    ? addressOfPage(page)
    : (form.closest("[data-swap]")?.querySelector(`[data-act="${act}"]`)?.getAttribute("href") ?? location.hash);
  control.className = "button primary";
  control.innerHTML = words(`ending.${says}`, about ? words(about) : "");
  Object.assign(control.dataset, { next: says, push: "" }, act && { act });
  return control;
}

/** @param {HTMLElement} form */
function showEnding(form) {
  const scene = sceneIn(form);
  if (!scene?.free) return;
  const { aid, hasMoved } = followGame(form, scene);
  for (const old of all(form, ".ending, .triumph")) old.remove();
  if (!hasEnded(scene) || scene.line.length === 1) return;
  const ending = Object.assign(document.createElement("div"), { className: "ending" });
  ending.append(nextStepControl(form, scene, aid));
  form.append(ending);
  if (!hasWon(scene) || scene.opponent !== "expert") return;
  const medal = earnsMedal(scene, aid);
  if (medal && hasMoved) addTicks(["medal"]);
  const board =
    scene.kind === "tactix" &&
    form.querySelector('.board:not([data-rows="1"]):not([data-rows="2"]):not([data-cols="1"]):not([data-cols="2"])');
  (board || ending).insertAdjacentHTML(board ? "beforeend" : "afterbegin", triumph(scene, medal));
}

/** @type {(within: ParentNode) => void} */
const showAll = (within) => all(within, "form[data-scene]").forEach(showEnding);

export function markEndings() {
  onSwap(({ region }) => showAll(region ?? document));
  showAll(document);
  on("click", ".coach-switch", (button) => showAll(button.closest("[data-swap]") ?? button));
  on("click", '[data-next="uncoached"]', () => wantCoach(false));
}
