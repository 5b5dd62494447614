// Small conveniences in forms.

/**
 * Reports whether a text may be the first rows of a grid, with more to come.
 * @param {string} text
 * @returns {boolean}
 */
function wantsAnotherRow(text) {
  const line = text.split("\n").pop()?.trim() ?? "";
  const isWhole = /[/\\|,،;×]|^\p{Nd} *[x*] *\p{Nd}$/iu.test(line);
  return !isWhole && /^\S{1,6}$|^\S(\s\S){1,5}$/.test(line);
}

// Enter sends a position, unless it ends a row of one. Shift-Enter always starts another line.
on("keydown", 'textarea:not([data-enter=""])', (field, event) => {
  if (event.key !== "Enter" || event.shiftKey || !(field instanceof HTMLTextAreaElement)) return;
  if (field.dataset.enter === "rows" && wantsAnotherRow(field.value)) return;
  event.preventDefault();
  field.form?.querySelector("button")?.click();
});

// A hypothesis always shows one menu after the last that is chosen.
function offerNextCondition() {
  const rows = all(document, "[data-condition]");
  const chosen = rows.map((row) => Boolean(row.querySelector("select")?.value));
  for (const row of rows.slice(0, chosen.lastIndexOf(true) + 2)) row.hidden = false;
}

on("change", "[data-condition]", offerNextCondition);
document.addEventListener("swapped", offerNextCondition);

on("click", "[data-copy]", async (button) => {
  const field = button.parentElement?.querySelector("input");
  if (!field) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A class reaches the site over plain HTTP, where there is no navigator.clipboard.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.copy ?? "";
  say(button.textContent);
});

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

// Toggle does not bubble, and Back restores the fields with no event but pageshow.
for (const type of ["input", "change", "toggle", "pageshow"]) addEventListener(type, markOutdatedSheets, true);

// After a change, Print first makes the sheets that the menus show, and the new page prints itself.
on("click", "[data-print]", () => {
  const form = changedSheetForm();
  if (!(form instanceof HTMLFormElement)) return print();
  const action = form.action;
  form.action = `${action}#print`;
  form.submit();
  form.action = action;
});

addEventListener("load", () => {
  if (location.hash !== "#print") return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (document.querySelector(".sheet")) print();
});
