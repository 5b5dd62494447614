// Sets a game up as its address says, and answers the form for another game.

import { readPasted, readPlace, readState, usualRule, usualStarts, valueOf, valuesOf } from "../../engine/address.js";
import { setupOf, withReply } from "../../engine/match.js";
import { attempt, Refusal } from "../../engine/refusal.js";
import { rungs } from "../../game/coach.js";
import { isBoard, printed, queryAt } from "../../game/position.js";
import { sure } from "../../game/sure.js";
import { all, fill, on, one } from "../dom.js";
import { addressOfPage, words } from "../fromserver.js";
import { stages } from "../marks.js";
import { refuse } from "../region.js";
import { reveal } from "../scroll.js";
import { anyOf, matchAt, takeAsAsked } from "./play.js";
import { stageOf } from "./stage.js";
import { doneIn, visit } from "./visit.js";

/** @import { Place, Query } from "../../engine/address.js" */
/** @import { Setup } from "../../engine/match.js" */

/**
 * Gives a game's form another start than the server drew it with.
 * @param {ParentNode} within
 * @param {Place} place
 * @param {string} opponent
 * @param {Partial<Setup>} exercise
 */
export function setUp(within, place, opponent, exercise = {}) {
  const { field, now } = place;
  const form = one(within, "form[data-script]");
  form.dataset.script = JSON.stringify({ ...setupOf(field, now, opponent), ...exercise });
  for (const stage of all(form, stages)) stage.replaceWith(stageOf(place, "playing"));
  fill(form, ".turn .tag", words(`rule.${field.rule}`));
  form.querySelector(".turn .tag")?.toggleAttribute("data-turned", field.rule !== usualRule(field.kind));
}

/**
 * Makes an address's moves or marks in a region, unless the visit has gone on from there.
 * @param {Element | null} region
 * @param {Query} query
 */
export function replay(region, query) {
  if (region?.matches(".map") && query.length > 1) visit[region.id] = { marks: query, ...visit[region.id] };
  const match = region && !doneIn(region.id).match && matchAt(region);
  if (!match) return;
  const { state, waits, problem } = readState(match, query);
  doneIn(region.id).match = waits ? state : withReply(match.table, state, anyOf);
  const rung = valuesOf(query, "hint").length === 0 ? 0 : valueOf(query, "hint") === "idea" ? rungs.idea : rungs.move;
  // These wait until the page is drawn.
  queueMicrotask(() => {
    if (problem) return refuse(match.form, problem.inWords(words));
    if (valueOf(query, "do") === "move") return takeAsAsked({ ...match, state }, query);
    for (let shown = Number(state.coached); shown < rung; shown++) all(match.form, '[data-act="hint"]')[0]?.click();
  });
}

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} Or a menu, a text area or radio buttons. */
const fieldNamed = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {HTMLFormElement} form For another game.
 * @param {Place} place
 */
function showInSetup(form, place) {
  const { field, now } = place;
  const text = printed(field, now);
  const own = isBoard(field)
    ? { rows: field.rows, cols: field.cols, "board-rule": field.rule }
    : { heaps: text === usualStarts[field.kind] ? "" : text, "heaps-rule": field.rule };
  for (const [name, value] of Object.entries({ "new-game": field.kind, ...own }))
    fieldNamed(form, name).value = `${value}`;
  form.querySelector(`[data-editor="${field.kind}"]`)?.setAttribute("href", `#/lookup?${queryAt(place)}`);
}

/** @type {(main: HTMLElement, back: string) => void} As web/address/play.go and templates/play.templ do. */
function showChallenge(main, back) {
  if (back.length > 4096 || !/^\/[\w/-]*([?#].*)?$/.test(back)) throw new Refusal("error.value", "back", back);
  main.querySelector(".dare")?.removeAttribute("hidden");
  main.querySelector(".dare a")?.setAttribute("href", addressOfPage(back.slice(1)));
  for (const choice of all(main, ".opponents, .anew, .options, #setup, .go-second")) choice.remove();
}

/**
 * @param {HTMLElement} main With the home page or the play page.
 * @param {Query} query
 */
export function openGame(main, query) {
  if (query.length === 0) return;
  const place = readPlace(query);
  const back = main.querySelector(".dare") && valueOf(query, "back");
  setUp(main, place, back ? "expert" : "learner", { fixed: Boolean(back) });
  if (back) showChallenge(main, back);
  replay(main.querySelector("#game"), query);
  const form = main.querySelector("form.setup");
  if (!(form instanceof HTMLFormElement)) return;
  showInSetup(form, place);
  fieldNamed(form, "new-first").value = valueOf(query, "first") || "me";
  form.closest("details")?.toggleAttribute("open", valueOf(query, "do") === "choose");
}

/** @param {HTMLFormElement} form */
function startAnother(form) {
  const value = (/** @type {string} */ name) => fieldNamed(form, name).value;
  const kind = value("new-game");
  const typed = kind === "tactix" ? "text" : "heaps";
  const rule = value(kind === "tactix" ? "board-rule" : "heaps-rule");
  const usual = kind === "tactix" ? `${value("rows")}x${value("cols")}` : sure(usualStarts[kind]);
  const place = attempt(() => readPasted(kind, rule, value(typed).trim() ? value(typed) : usual));
  form.querySelector(".problem")?.remove();
  if (place instanceof Refusal) {
    const problem = `<p class="problem" role="alert">${place.inWords(words)}</p>`;
    fieldNamed(form, typed).parentElement?.insertAdjacentHTML("afterend", problem);
    fieldNamed(form, typed).focus();
    return reveal(form.querySelector(".problem"));
  }
  const { opponent } = sure(matchAt(form)).state.game;
  const first = value("new-first") === "computer" && opponent !== "human" ? "computer" : "me";
  const hash = `#/play?${queryAt(place)}&opponent=${opponent}&first=${first}`;
  location.hash = hash === location.hash ? `${hash}&` : hash; // the same address would start nothing
}

export function offerOtherGames() {
  on("click", '.setup [value="setup"]', (button, event) => {
    event.preventDefault();
    startAnother(sure(button.closest("form")));
  });
}
