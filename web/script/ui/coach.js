// Shows the coach's message on each game, and answers its switch, Hint and Why?.

import { adviceOn, adviceOnLookup, afterHint, rungs } from "../game/coach.js";
import { queryAt } from "../game/position.js";
import { hasEnded, isComputersMove, nowIn } from "../game/scene.js";
import { sure } from "../game/sure.js";
import { queenAt, select, selectionIn } from "./board.js";
import { dareAddress } from "./dare.js";
import { all, fill, mark, on, one, say } from "./dom.js";
import { celebrate, lastWord, offerMore, watchForHelp } from "./ending.js";
import { words } from "./fromserver.js";
import { markBoard } from "./marks.js";
import { onSwap, sceneIn } from "./region.js";
import { reveal } from "./scroll.js";
import { figureOf } from "./sketch.js";

/** @import { Advice, Coach } from "../game/coach.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Note } from "../game/situation.js" */

/** @typedef {(scene: Scene, position: Position) => Note} Notes Finds what Go says of a position of a game. */

/**
 * @typedef {object} Asked What the pupil has asked for on the board as it stands.
 * @property {number} rung By Hint.
 * @property {number} step Of Why?, from 1.
 * @property {Advice} [advice] That is shown.
 */

/** @type {WeakMap<HTMLElement, Asked>} */
const asked = new WeakMap();

/** @type {Notes} */
let notes;

/** @type {(within: Element) => boolean} */
export const isSwitchedOn = (within) => within.querySelector('.coach-switch[aria-checked="true"]') !== null;

/** @param {(form: HTMLElement, coached: boolean) => void} handle */
export function onCoachSwitch(handle) {
  on("click", ".coach-switch", (button) => {
    const form = sure(button.closest("form"));
    handle(form, isSwitchedOn(form));
  });
}

/** @type {(form: HTMLElement) => number | undefined} How far the coach goes by itself, if it is on. */
function ownRung(form) {
  if (form.dataset.coach === "quiet") return rungs.quiet;
  return form.dataset.coach === "on" || isSwitchedOn(form) ? rungs.idea : undefined;
}

/** @type {(scene: Scene) => Coach} */
const coachOf = (scene) => ({ words, noteOn: (position) => notes(scene, position) });

/** @type {(form: HTMLElement, scene: Scene, rung: number | undefined) => Advice | undefined} */
function adviceFor(form, scene, rung) {
  const isSecret = form.closest(".present") && !isSwitchedOn(form); // the last word tells who should have won
  const unaided = scene.free && watchForHelp(form, scene, rung !== undefined && !hasEnded(scene));
  if (hasEnded(scene)) return scene.free && !isSecret ? lastWord(coachOf(scene), scene, unaided) : undefined;
  if (form.dataset.coach === "lookup") return adviceOnLookup(coachOf(scene), scene);
  const isDue = rung !== undefined && !isComputersMove(scene) && form.querySelector('[value="move"]:enabled');
  return isDue ? adviceOn(coachOf(scene), scene, selectionIn(form), rung) : undefined;
}

/**
 * @param {HTMLElement} form
 * @param {Partial<Asked>} change
 * @returns {Advice | undefined}
 */
function show(form, change = {}) {
  const scene = sure(sceneIn(form));
  const { rung, step: wanted } = { rung: 0, ...asked.get(form), step: 0, ...change };
  const advice = adviceFor(form, scene, rung || ownRung(form));
  const steps = wanted > 0 && advice?.why ? advice.why() : [];
  const step = wanted > steps.length ? 0 : wanted;
  const isLast = step > 0 && step === steps.length;
  const message = steps[step - 1] ?? advice ?? { sentence: "" };
  const { figure = { shapes: [] } } = message;
  asked.set(form, { rung, step, advice });
  form.classList.toggle("explaining", step > 0);
  markBoard(form, scene.field, nowIn(scene), selectionIn(form), message);
  if (hasEnded(scene) && step === 0) celebrate(form, scene);

  const part = (/** @type {string} */ selector) => one(form, `.coach${selector}`);
  part("").hidden = !advice;
  part(" .onward").hidden = !advice?.why;
  part(" .backward").hidden = step === 0;
  const beaten = isLast && advice?.left;
  part(" .beat").hidden = !beaten;
  if (beaten) mark(part(" .beat"), "href", dareAddress(form, queryAt({ field: scene.field, now: beaten })));
  mark(part(" > div"), "data-mood", (step === 0 && advice?.mood) || "");
  part(" figure").classList.toggle("wide", "heaps" in figure || (step > 0 && "bundles" in figure));
  fill(form, ".coach figure", figureOf(figure));
  fill(form, ".coach [data-say]", message.sentence);
  fill(form, ".coach .onward", words(`coach.why.${isLast ? "close" : step > 0 ? "next" : "ask"}`));
  offerMore(form, hasEnded(scene) && step === 0 && advice?.mood !== "safe");
  return advice;
}

/** @type {(form: HTMLElement, change?: Partial<Asked>) => void} Shows it for something the pupil did. */
function answer(form, change) {
  if (!show(form, change)) return;
  say(sure(form.querySelector(".coach [data-say]")?.textContent));
  reveal(form.querySelector(".coach"));
}

/** @param {ParentNode} within */
function showAnew(within) {
  for (const form of all(within, "form[data-scene]")) {
    const { hint } = sure(sceneIn(form));
    show(form, { rung: hint ? { idea: rungs.idea, 1: rungs.move }[hint] : 0 });
  }
}

/**
 * @param {string} selector Of a control in a game that has a scene.
 * @param {(form: HTMLElement, control: HTMLElement, event: MouseEvent) => void} handle
 */
function onControl(selector, handle) {
  on("click", selector, (control, event) => {
    const form = control.closest("form[data-scene]");
    if (form instanceof HTMLElement) handle(form, control, event);
  });
}

/** @param {Notes} findNote */
export function coachGames(findNote) {
  notes = findNote;
  onSwap(({ region }) => {
    showAnew(region ?? document);
    const lastWords = region?.querySelector(".ending:not(:empty) + .coach:not([hidden])");
    if (lastWords) queueMicrotask(() => reveal(lastWords)); // once the swap has put the board back in its place
  });
  on("change", "form[data-scene]", (form) => asked.get(form)?.advice && answer(form));

  onControl(".coach-switch", (form, control) => {
    mark(control, "aria-checked", String(!isSwitchedOn(form)));
    form.removeAttribute("data-replied"); // there is no reply to wait for
    answer(form, { rung: 0 });
  });

  onControl('[data-act="hint"]', (form, _, event) => {
    event.preventDefault();
    if (form.closest("[aria-busy]")) return; // the board is about to change
    const scene = sure(sceneIn(form));
    const shown = sure(asked.get(form));
    const { rung, selection } = afterHint(coachOf(scene), scene, { ...shown, rung: shown.rung || ownRung(form) || 0 });
    select(form, scene.field, selection);
    answer(form, { rung });
  });

  onControl(".coach .onward, .coach .backward", (form, control) => {
    answer(form, { step: sure(asked.get(form)).step + (control.matches(".onward") ? 1 : -1) });
    if (control.hidden) one(form, ".coach .onward").focus({ preventScroll: true });
  });

  // With the coach on, the first tap on a dot only selects it, so that it gets a verdict.
  onControl("[data-queens] > a[href]:not(.aim)", (form, dot, event) => {
    if (!asked.get(form)?.advice) return;
    event.preventDefault();
    const scene = sure(sceneIn(form));
    select(form, scene.field, nowIn(scene) - queenAt(dot));
  });

  onControl(".coach .coached-again", (form) => {
    all(form, '.coach-switch[aria-checked="false"], .ending [data-act="again"]').forEach((control) => control.click());
  });

  // Whatever else is tapped acts on the game, which must first be in sight again.
  addEventListener(
    "click",
    ({ target }) => {
      const region = target instanceof Element && !target.closest(".coach .buttons") && target.closest("[data-swap]");
      const form = region && region.querySelector(".explained")?.closest("form");
      if (form) show(form);
    },
    { capture: true },
  );
}
