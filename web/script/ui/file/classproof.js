// Deals the class's proof onto as many sheets as there are pupils. The page comes with all its lines on one.

import { numberOf } from "../../engine/address.js";
import { all, fill, on } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { addressed } from "./offline.js";
import { unpack } from "./packs.js";

/** @import { Query } from "../../engine/address.js" */

/** @typedef {{caseNumber: number, sheet: number, question: string, answer: string}} Line Its words are markup. */

const menus = 'select[name="pupils"]';

/**
 * @param {Line[]} lines All of them.
 * @param {number} sheet
 * @returns {{title: string, own: Line[]}[]} Its part of each case.
 */
function sharesOf(lines, sheet) {
  const cases = new Set(lines.filter((line) => line.sheet === sheet).map(({ caseNumber }) => caseNumber));
  return [...cases].map((caseNumber) => {
    const ofCase = lines.filter((line) => line.caseNumber === caseNumber);
    const own = ofCase.filter((line) => line.sheet === sheet);
    const message = own.length < ofCase.length ? "class-proof.part" : "reason.case";
    return { own, title: words(message, caseNumber, own.length, ofCase.length) };
  });
}

/**
 * @param {HTMLElement} blank A sheet with no lines.
 * @param {Line[]} lines
 * @param {number} sheet
 * @param {number} checker
 * @returns {string}
 */
function sheetOf(blank, lines, sheet, checker) {
  const paper = /** @type {HTMLElement} */ (blank.cloneNode(true));
  const questions = sharesOf(lines, sheet).flatMap(({ title, own }) =>
    own.map(({ question }, i) => `<div class="to-answer">${i ? "" : `<h3>${title}</h3>`}${question}</div>`),
  );
  fill(paper, "h2", `${words("class-proof.title")} · ${words("class-proof.sheet", sheet)}`);
  fill(paper, ".shares", questions.join(""));
  if (checker !== sheet)
    paper.querySelector(".safe + p")?.insertAdjacentHTML("beforeend", ` ${words("class-proof.checker", checker)}`);
  return paper.outerHTML;
}

/**
 * @param {HTMLElement} main With the proof on one sheet.
 * @returns {{question: string, answer: string}[]} Its lines, which leave that sheet blank.
 */
function takeLines(main) {
  for (const title of all(main, ".to-answer h3")) title.remove();
  const answers = all(main, ".answers p");
  const lines = all(main, ".to-answer").map((line, i) => ({
    question: line.innerHTML,
    answer: answers[i]?.outerHTML ?? "",
  }));
  fill(main, ".shares", "");
  return lines;
}

/**
 * Deals the proof, if the page has it.
 * @param {HTMLElement} main
 * @param {Query} query
 */
export function dealProof(main, query) {
  const [[menu], [blank]] = [all(main, menus), all(main, ".sheet.dealt")];
  if (!(menu instanceof HTMLSelectElement) || !blank) return;
  /** @type {{cases: number[], sheets: number[][]}} */
  const { cases, sheets } = unpack("deals:class-proof");
  const pupils = numberOf(query, "pupils", 1, sheets.length, 24);
  menu.value = String(pupils);
  const lines = takeLines(main).map((line, i) => ({
    ...line,
    caseNumber: cases[i] ?? 0,
    sheet: sheets[pupils - 1]?.[i] ?? 0,
  }));
  const numbers = Array.from({ length: pupils }, (_, i) => i + 1);
  blank.outerHTML = numbers.map((sheet) => sheetOf(blank, lines, sheet, (sheet % pupils) + 1)).join("");
  all(main, ".wall .boxes").forEach((boxes, i) => {
    const holders = numbers.filter((sheet) => lines.some((line) => line.caseNumber === i + 1 && line.sheet === sheet));
    boxes.innerHTML = holders.map((sheet) => `<span>${numeral(sheet)}</span>`).join("");
  });
  const answersOf = (/** @type {number} */ sheet) =>
    sharesOf(lines, sheet).map(({ title, own }) => `<h4>${title}</h4>${own.map(({ answer }) => answer).join("")}`);
  fill(
    main,
    ".answers",
    numbers
      .map((sheet) => `<div><h3>${words("class-proof.sheet", sheet)}</h3>${answersOf(sheet).join("")}</div>`)
      .join(""),
  );
}

/** Another number of pupils is another address, as on the site. */
export function offerOtherClasses() {
  on("change", menus, (menu) => {
    if (!(menu instanceof HTMLSelectElement)) return;
    const [page, query = ""] = (addressed()[0] ?? "").split("?");
    const asked = new URLSearchParams(query);
    asked.set("pupils", menu.value);
    addEventListener("hashchange", () => all(document, menus)[0]?.focus(), { once: true });
    location.hash = `#/${page}?${asked}`;
  });
}
