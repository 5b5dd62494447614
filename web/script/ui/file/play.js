// Plays the games and exercises of the page that the take-home file shows.

import { positionOf } from "../../engine/game.js";
import { firstState, stateAfter, stateAfterMove, withReply } from "../../engine/match.js";
import { noteOn } from "../../engine/ranking.js";
import { sure } from "../../game/sure.js";
import { queenAt, selectedPieces, selectionIn } from "../board.js";
import { onCoachSwitch } from "../coach.js";
import { all, attribute, on } from "../dom.js";
import { words } from "../fromserver.js";
import { animate, looksIn } from "../motion.js";
import { announceSwap, clearPending, isSolved, refuse, sayStatus } from "../region.js";
import { boards, reveal, steadily } from "../scroll.js";
import { drawMatch } from "./draw.js";
import { tableOf } from "./packs.js";
import { drawPieces } from "./pieces.js";
import { beginEntry, doneIn, saveVisit } from "./visit.js";

/** @import { Setup, State } from "../../engine/match.js" */
/** @import { Position } from "../../game/position.js" */
/** @import { Shown } from "./draw.js" */

/** @type {<T>(some: T[]) => T} */
export const anyOf = (some) => sure(some[Math.floor(Math.random() * some.length)]);

/**
 * @param {Element} inside
 * @returns {Shown | undefined} The match of the region around it, if that has one.
 */
export function matchAt(inside) {
  const region = inside.closest("[data-swap]");
  const [form] = region ? all(region, "form[data-script]") : [];
  if (!(region instanceof HTMLElement) || !form) return undefined;
  /** @type {Setup} */
  const setup = JSON.parse(attribute(form, "data-script"));
  return { region, form, setup, table: tableOf(setup.field), state: doneIn(region.id).match ?? firstState(setup) };
}

/**
 * Lets the computer move if it is its turn, and shows the match.
 * @param {Shown} match
 * @param {State} next
 * @param {boolean} [isReplay] Of moves that another pupil may have made, which solve nothing.
 */
export function goOn(match, next, isReplay) {
  const { region, form, table } = match;
  const state = withReply(table, { ...match.state, ...next }, anyOf);
  doneIn(region.id).match = state;
  clearPending(region); // the pieces' motion takes over
  const looks = looksIn(form);
  drawPieces(form, { ...match, state });
  animate(form, looks);
  const wasSolved = isSolved(region);
  steadily(form.querySelector(boards), () => {
    drawMatch({ ...match, state });
    announceSwap({ region, justSolved: isSolved(region) && !wasSolved && !isReplay });
    sayStatus(region);
  });
  const [status] = all(form, ".status");
  if (document.activeElement?.matches(":disabled, body")) status?.focus({ preventScroll: true });
  if (status?.dataset.status === "bad") reveal(status);
  saveVisit();
}

/**
 * @param {Shown} match
 * @param {Position} selection
 */
function take(match, selection) {
  const next = stateAfterMove(match, selection);
  if (typeof next === "string") return refuse(match.form, words(next));
  // As on the site, the pieces leave at once. The reply and its words take a slow phone longer, and get the next frame.
  for (const piece of all(match.form, selectedPieces)) piece.toggleAttribute("data-pending", true);
  match.region.setAttribute("aria-busy", "true");
  setTimeout(() => match.region.isConnected && goOn(match, next));
}

/** @type {(match: Shown, query: import("../../engine/address.js").Query) => void} It is what the game's form sent. */
export function takeAsAsked(match, query) {
  for (const piece of match.form.querySelectorAll("input"))
    piece.checked = query.some(([name, value]) => name === piece.name && value === piece.value);
  take(match, selectionIn(match.form));
}

/**
 * Handles a click on a control of a match. It is not left to the form, which a sandbox may forbid to send.
 * @param {string} selector
 * @param {(match: Shown, control: HTMLElement) => void} handle
 */
function onControl(selector, handle) {
  on("click", selector, (control, event) => {
    if (event.defaultPrevented) return; // the coach has answered it
    event.preventDefault();
    const match = matchAt(control);
    if (match) handle(match, control);
  });
}

/** @type {import("../coach.js").Notes} */
export const noteInTable = (scene, position) => noteOn(tableOf(scene.field), position);

export function playMatches() {
  onCoachSwitch((form, coached) => {
    const match = matchAt(form);
    if (match) doneIn(match.region.id).match = { ...match.state, coached };
    saveVisit();
  });

  onControl('[value="move"]', (match) => take(match, selectionIn(match.form)));

  onControl("[data-queens] > a[href]", (match, dot) => take(match, positionOf(match.state.game) - queenAt(dot)));

  onControl("[data-act]", (match, control) => {
    const next = stateAfter(match, attribute(control, "data-act"));
    if (!next) return;
    // Back must bring back the moves that are taken away.
    if (next.game.moves.length < match.state.game.moves.length) beginEntry(match.region.id);
    goOn(match, next, control.dataset.act === "redo");
  });
}
