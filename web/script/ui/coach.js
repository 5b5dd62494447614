// Shows the coach's message on each game, and answers its switch, Hint and Why?.

import { adviceOn, adviceOnLookup, rungs } from "../game/coach.js";
import { hasMet } from "../game/course.js";
import { heapsIn, queryAt, withHeaps } from "../game/position.js";
import { fieldIn, hasEnded, isComputers, positionsIn } from "../game/scene.js";
import { select, selectionIn, takenToReach } from "./board.js";
import { dareLink } from "./dare.js";
import { all, fill, mark, on, say } from "./dom.js";
import { celebrate, lastWord } from "./ending.js";
import { course, strategy, words } from "./fromserver.js";
import { markBoard } from "./marks.js";
import { record } from "./record.js";
import { onSwap, sceneIn } from "./region.js";
import { reveal } from "./scroll.js";
import { figureOf } from "./sketch.js";
import { keep, recall } from "./storage.js";

/** @import { Advice, Coach } from "../game/coach.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { Message } from "../game/situation.js" */

/** @typedef {(form: HTMLElement, scene: Scene) => (position: Position) => boolean} Lookup Finds a game's losses. */

/**
 * @typedef {object} Asked What the pupil has asked for on the board as it stands.
 * @property {number} rung By Hint.
 * @property {number} step Of Why?, from 1.
 * @property {Advice} [advice] That is shown.
 */

/** @type {WeakMap<HTMLElement, Asked>} */
const asked = new WeakMap();

/** @type {Lookup} */
let lookUp;

/** @type {(within: Element) => boolean} */
export const isSwitchedOn = (within) => within.querySelector('.coach-switch[aria-checked="true"]') !== null;

/** @param {(form: HTMLElement, coached: boolean) => void} handle */
export function onCoachSwitch(handle) {
  on("click", ".coach-switch", (button) => {
    const form = button.closest("form") ?? button;
    handle(form, isSwitchedOn(form));
  });
}

/** @type {(form: HTMLElement) => number | undefined} How far the coach goes by itself, if it is on. */
function ownRung(form) {
  if (form.dataset.coach === "quiet") return rungs.quiet;
  return form.dataset.coach === "on" || isSwitchedOn(form) ? rungs.idea : undefined;
}

/** @type {(form: HTMLElement, scene: Scene) => Coach} */
function coachOf(form, scene) {
  const here = form.closest("[data-lesson]")?.getAttribute("data-lesson") ?? "";
  const lesson = scene.kind === "tactix" ? "shapes-are-heaps" : "nim";
  const knowsHeaps = recall("tactix-met-bundles") === true || hasMet(course, record(), here, lesson);
  return { strategy, words, isLost: lookUp(form, scene), knowsHeaps };
}

/** @type {(form: HTMLElement, scene: Scene, rung: number | undefined) => Advice | undefined} */
function adviceFor(form, scene, rung) {
  if (hasEnded(scene)) return scene.free ? lastWord(coachOf(form, scene), scene, form) : undefined;
  if (form.dataset.coach === "lookup") return adviceOnLookup(coachOf(form, scene), scene);
  const isDue = rung !== undefined && !isComputers(scene) && form.querySelector('[value="move"]:enabled');
  return isDue ? adviceOn(coachOf(form, scene), scene, selectionIn(form), rung) : undefined;
}

/** @type {(name: string, label: string) => string} */
const button = (name, label) => `<button type="button" class="${name}" data-repeats>${words(label)}</button>`;

/**
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @param {Advice} advice
 * @param {number} step
 * @param {number} steps
 * @returns {string}
 */
function controlsOf(form, scene, { why, left, offer = "" }, step, steps) {
  if (step === 0) return (why ? button("onward", "coach.why.ask") : "") + offer;
  if (step < steps) return button("onward", "coach.why.next");
  const dare = left ? dareLink(form, queryAt({ field: fieldIn(scene), now: left })) : "";
  return button("onward", "coach.why.close") + dare;
}

/**
 * @param {HTMLElement} form
 * @param {Partial<Asked>} change
 * @returns {Advice | undefined}
 */
function show(form, change = {}) {
  const scene = /** @type {Scene} */ (sceneIn(form));
  const { rung, step: wanted } = { rung: 0, ...asked.get(form), step: 0, ...change };
  const advice = adviceFor(form, scene, rung || ownRung(form));
  const steps = wanted > 0 ? (advice?.why?.() ?? []) : [];
  const step = wanted > steps.length ? 0 : wanted;
  asked.set(form, { rung, step, advice });
  /** @type {Message} */
  const message = steps[step - 1] ?? advice ?? { sentence: "" };
  if (step > 0 && message.figure && "bundles" in message.figure) keep("tactix-met-bundles", true);
  form.classList.toggle("explaining", step > 0);
  markBoard(form, fieldIn(scene), positionsIn(scene).pop() ?? 0, selectionIn(form), message);
  if (hasEnded(scene) && step === 0) celebrate(form, scene);
  const body = `${figureOf(fieldIn(scene), message.figure)}<p data-say>${message.sentence}</p>`;
  const controls = advice && `<p class="buttons">${controlsOf(form, scene, advice, step, steps.length)}</p>`;
  fill(
    form,
    ".coach",
    advice ? `<div class="${step ? "step" : ""}" data-mood="${advice.mood ?? ""}">${body}${controls}</div>` : "",
  );
  return advice;
}

/** @type {(form: HTMLElement, change?: Partial<Asked>) => Advice | undefined} Shows it for something the pupil did. */
function answer(form, change) {
  const advice = show(form, change);
  if (!advice) return undefined;
  say(form.querySelector(".coach [data-say]")?.textContent ?? "");
  reveal(form.querySelector(".coach"));
  return advice;
}

/** @param {ParentNode} within */
function showAnew(within) {
  for (const form of all(within, "form[data-scene]")) {
    const { hint } = /** @type {Scene} */ (sceneIn(form));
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

/** @param {Lookup} lookup */
export function coachGames(lookup) {
  lookUp = lookup;
  onSwap(({ region }) => {
    showAnew(region ?? document);
    const lastWords = region?.querySelector(".ending:not(:empty) + .coach > div");
    if (lastWords) queueMicrotask(() => reveal(lastWords)); // once the swap has put the board back in its place
  });
  showAnew(document);
  on("change", "form[data-scene]", (form) => asked.get(form)?.advice && answer(form));

  onControl(".coach-switch", (form, control) => {
    mark(control, "aria-checked", String(!isSwitchedOn(form)));
    form.removeAttribute("data-replied"); // there is no reply to wait for
    answer(form, { rung: 0 });
  });

  onControl('[data-act="hint"]', (form, _, event) => {
    event.preventDefault();
    if (form.closest("[aria-busy]")) return; // the board is about to change
    const [field, rung] = [fieldIn(/** @type {Scene} */ (sceneIn(form))), asked.get(form)?.rung || ownRung(form) || 0];
    select(form, field, 0);
    const { take = 0 } = answer(form, { rung: Math.min(rung + 1, rungs.move) }) ?? {};
    if (rung + 1 >= rungs.move) select(form, field, take);
  });

  onControl(".coach .onward", (form) => {
    answer(form, { step: (asked.get(form)?.step ?? 0) + 1 });
    all(form, ".coach .onward")[0]?.focus({ preventScroll: true });
  });

  // With the coach on, the first tap on a dot only selects it, so that it gets a verdict.
  onControl("[data-queens] > a[href]:not(.aim)", (form, dot, event) => {
    const scene = /** @type {Scene} */ (sceneIn(form));
    if (!asked.get(form)?.advice) return;
    event.preventDefault();
    select(form, fieldIn(scene), withHeaps(takenToReach(dot, heapsIn(fieldIn(scene), positionsIn(scene).pop() ?? 0))));
  });

  onControl(".coach .coached-again", (form) => {
    all(form, '.coach-switch[aria-checked="false"], .ending [data-act="again"]').forEach((control) => control.click());
  });

  // Whatever else is tapped acts on the game, which must first be in sight again.
  addEventListener(
    "click",
    ({ target }) => {
      const region = target instanceof Element && !target.closest(".onward") && target.closest("[data-swap]");
      const form = region && region.querySelector(".explained")?.closest("form");
      if (form && !(/** @type {Element} */ (target).closest(".coach a"))) show(form);
    },
    { capture: true },
  );
}
