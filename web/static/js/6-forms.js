// Small conveniences in forms.

// Enter sends a position that is typed on one line. Shift-Enter starts another.
on("keydown", "textarea[data-enter]", (field, event) => {
  if (event.key !== "Enter" || event.shiftKey || !(field instanceof HTMLTextAreaElement)) return;
  if (!/^[^\n]*[/,،×][^\n]*$|^\s*\dx\d\s*$/.test(field.value)) return; // rows typed one a line
  event.preventDefault();
  field.form?.querySelector("button")?.click();
});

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

// A finding is about the sentence as it was tested.
on("change", ".sentence", (form) => form.toggleAttribute("data-changed", true));

on("click", "[data-print]", () => print());
