// Takes the pages that stand in the file as plain markup, for those who have no script. web/takehome/book.go puts them
// there.

import { sure } from "../../game/sure.js";

/** opening.js has made a comment of it. */
const book = document.getElementById("opening")?.nextSibling;

/**
 * @param {string} name Of a page.
 * @returns {string} Its markup, as the site has it.
 */
export function chapterNamed(name) {
  const chapters = sure(book?.nodeValue).split('<section class="chapter" id="/');
  const chapter = sure(chapters.find((text) => text.startsWith(`${name}">`)));
  return chapter.slice(`${name}">`.length, chapter.lastIndexOf("</section>")).split(` id="/${name}~`).join(' id="');
}
