// Prints what the page means: the sheets that its menus show, or a certificate alone.

import { all, on } from "./dom.js";
import { keep, recall } from "./storage.js";

/**
 * Returns the form that shows something other than the sheets on the page, if there is one.
 * @returns {HTMLElement | undefined}
 */
function changedSheetForm() {
  const inSight = all(document, "[data-makes]").filter((form) => !form.closest("details:not([open])"));
  return inSight.find((form) => form.dataset.makes !== "this" || all(form, "option, textarea").some(isEdited));
}

/**
 * @param {HTMLElement} field
 * @returns {boolean}
 */
function isEdited(field) {
  if (field instanceof HTMLOptionElement) return field.defaultSelected && !field.selected;
  return field instanceof HTMLTextAreaElement && field.value !== field.defaultValue.replace(/\r\n?/g, "\n");
}

function markOutdatedSheets() {
  for (const page of all(document, ".printable")) page.toggleAttribute("data-outdated", Boolean(changedSheetForm()));
}

/** @type {() => string[]} The texts from which this tab has made sheets. */
const sentTexts = () => recall("tactix-sent") ?? [];

/** @param {HTMLElement} form */
function noteSent(form) {
  for (const text of form.querySelectorAll("textarea")) keep("tactix-sent", [...sentTexts(), text.value]);
}

/** Back brings the forms as they were left, which is set for the next sheet. A text that was never sent is kept. */
function showOwnSheet() {
  for (const form of document.querySelectorAll("form")) {
    if (!form.dataset.makes) continue;
    const text = form.querySelector("textarea");
    if (!text || !isEdited(text) || sentTexts().includes(text.value)) form.reset();
    form.closest("details")?.toggleAttribute("open", form.dataset.makes === "this");
  }
  markOutdatedSheets();
}

export function helpWithPrinting() {
  // Toggle does not bubble.
  for (const type of ["input", "change", "toggle"]) addEventListener(type, markOutdatedSheets, true);
  addEventListener("pageshow", ({ persisted }) => {
    const isBack = performance.getEntriesByType("navigation").some((timing) => timing.toJSON().type === "back_forward");
    if (persisted || isBack) showOwnSheet();
    else markOutdatedSheets();
  });
  on("submit", "[data-makes]", noteSent);

  // After a change, Print first makes the sheets that the menus show, and the new page prints itself.
  on("click", "[data-print]", () => {
    const form = changedSheetForm();
    if (!(form instanceof HTMLFormElement)) return print();
    const action = form.action;
    form.action = `${action}#print`;
    noteSent(form);
    form.submit();
    form.action = action;
  });

  addEventListener("load", () => {
    if (location.hash !== "#print") return;
    history.replaceState(history.state, "", location.pathname + location.search);
    if (document.querySelector(".sheet")) print();
  });

  // A certificate is printed without the lesson around it.
  on("click", ".victory button", (button) => {
    const printed = button.closest(".victory");
    const mark = (/** @type {boolean} */ marked) => {
      printed?.toggleAttribute("data-printed", marked);
      for (let around = printed?.parentElement; around; around = around.parentElement)
        around.toggleAttribute("data-around-print", marked);
    };
    mark(true);
    addEventListener("afterprint", () => mark(false), { once: true });
    print();
  });
}
