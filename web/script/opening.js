// This stands just before the book, which is the take-home file's lessons as plain markup.
// Where scripts run, it has the browser take the book for a comment, which is the quickest thing to read.

const { classList } = document.documentElement;
classList.add("opening");
document.write("<!--");

// The main script has taken the book by now, unless the file is cut short or the browser is too old for it.
addEventListener("DOMContentLoaded", () => {
  const opening = document.getElementById("opening");
  if (opening) opening.outerHTML = opening.nextSibling?.nodeValue ?? "";
  classList.remove("opening");
});
