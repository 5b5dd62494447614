// What a region looks like while it waits for an answer, and how the answer takes its place.

import { leavings } from "../../game/board.js";
import { selectedPieces, selectionIn } from "../board.js";
import { isSwitchedOn } from "../coach.js";
import { all, around, mark, on, successor } from "../dom.js";
import { animate, looksIn } from "../motion.js";
import { announceSwap, isSolved, sayStatus } from "../region.js";
import { boards, reveal, steadily } from "../scroll.js";

/**
 * Reports whether the selection beside Move is worth acting on before the server
 * has judged it: on a board, an unbroken run.
 * @param {HTMLElement} move
 * @returns {boolean}
 */
export function looksLikeAMove(move) {
  const form = around(move, "form");
  const selection = selectionIn(form);
  return form.querySelector(".heap") ? selection > 0 : leavings(selection).includes(0);
}

/**
 * Shows at once what a tap does to the board.
 * @param {HTMLElement} control
 */
export function showPending(control) {
  if (control.matches(".board > *")) control.toggleAttribute("data-pending");
  if (!control.matches('[value="move"]') || !looksLikeAMove(control)) return;
  for (const piece of all(around(control, "form"), selectedPieces)) piece.toggleAttribute("data-pending", true);
}

/**
 * Lets the answer decide the selection, and the fields that a control sends. Other edits outlive a swap.
 * @param {HTMLElement} control
 */
export function forgetEdits(control) {
  const region = around(control, "[data-swap]");
  const fields = [...all(region, ".table [data-edited]"), ...all(control.closest("form") ?? control, "[data-edited]")];
  for (const field of fields) field.removeAttribute("data-edited");
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement | undefined} to
 */
function copyEdit(from, to) {
  if (from instanceof HTMLInputElement && to instanceof HTMLInputElement) to.checked = from.checked;
  else if ("value" in from && to && "value" in to) to.value = from.value;
  if (from instanceof HTMLTextAreaElement && to instanceof HTMLTextAreaElement)
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
  to?.toggleAttribute("data-edited", true);
}

/** @type {(region: HTMLElement) => string | undefined} Tells one deal from another. */
const keyOf = (region) => region.dataset.key ?? all(region, "[data-key]")[0]?.dataset.key;

/**
 * Puts fresh in the place of region, keeping the focus, the edits and the place on the screen.
 * @param {HTMLElement} region
 * @param {HTMLElement} fresh
 * @param {HTMLElement} control That asked for it.
 */
export function swap(region, fresh, control) {
  const atBoard = control.closest(".table, .sides") !== null;
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  if (keyOf(fresh) === keyOf(region)) animate(fresh, looksIn(region));
  mark(fresh.querySelector(".coach-switch"), "aria-checked", String(isSwitchedOn(region)));
  for (const field of all(region, "[data-edited]")) copyEdit(field, successor(fresh, field));

  steadily(atBoard ? region.querySelector(boards) : control, () => {
    region.replaceWith(fresh);
    const isReplay = control.dataset.act === "redo"; // of moves that another pupil may have made
    announceSwap({ region: fresh, justSolved: isSolved(fresh) && !isSolved(region) && !isReplay });
    return atBoard ? fresh.querySelector(boards) : (successor(fresh, control) ?? document.createElement("p"));
  });

  if (control.matches("[data-quiet]")) return; // the visitor did not ask for it
  const [status] = all(fresh, "[data-status]");
  const [wrongField] = all(fresh, "[autofocus]");
  const sameControl = focused && successor(fresh, focused);
  const leadsAway = !atBoard && control.closest("[data-push], [data-reveal]") !== null;
  const keepsFocus = sameControl && !sameControl.matches(":disabled") && (!leadsAway || sameControl.matches("select"));
  (wrongField ?? (keepsFocus ? sameControl : status))?.focus({ preventScroll: true });
  if (wrongField) reveal(fresh.querySelector(".fields .problem"));
  else if (control.matches("#why a"))
    reveal(fresh.querySelector("#why") ?? status); // a proof goes on where it is read
  else if (leadsAway) reveal(fresh.querySelector(".table") ?? status);
  else if (atBoard && fresh.querySelector('[data-status="bad"], .status .problem')) reveal(status);
  sayStatus(fresh);
}

export function watchEdits() {
  on("input", "input, select, textarea", (field) => field.toggleAttribute("data-edited", true));
}
