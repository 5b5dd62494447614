// Takes the pages that stand in the file as plain markup, for those who have no script. web/takehome/book.go puts them
// there.

/** opening.js has made a comment of it. */
const book = document.getElementById("opening")?.nextSibling;

/**
 * @param {string} name Of a page.
 * @returns {string | undefined} Its markup, as the site has it.
 */
export function chapterNamed(name) {
  const chapters = (book?.nodeValue ?? "").split('<section class="chapter" id="/');
  const chapter = chapters.find((text) => text.startsWith(`${name}">`));
  return chapter?.slice(`${name}">`.length, chapter.lastIndexOf("</section>")).split(` id="/${name}~`).join(' id="');
}
