// This stands just before the book, which is the take-home file's lessons as plain markup.
// Where scripts run, it has the browser take the book for mere text, which is much quicker to read.

const { classList } = document.documentElement;
classList.add("opening");
document.write('<noembed id="book">');

// The main script has taken the book by now, unless the file is cut short or the browser is too old for it.
addEventListener("DOMContentLoaded", () => {
  const book = document.getElementById("book");
  if (book) book.outerHTML = book.textContent ?? "";
  classList.remove("opening");
});
