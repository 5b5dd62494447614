// Deals the class's proof onto as many sheets as there are pupils. The page comes with all its lines on one.

import { all, fill, on } from "../dom.js";
import { numeral, words } from "../fromserver.js";
import { onSwap } from "../region.js";
import { unpack } from "./packs.js";
import { saveVisit, visit } from "./visit.js";

/** @typedef {{caseNumber: number, sheet: number, question: string, answer: string}} Line Its words are markup. */

/** @type {{question: string, answer: string}[]} */
let whole = [];

/** @type {HTMLElement | undefined} A sheet with no lines. */
let blank;

/**
 * @param {Line[]} lines All of them.
 * @param {number} sheet
 * @returns {{title: string, own: Line[]}[]} Its part of each case.
 */
function sharesOf(lines, sheet) {
  return [...new Set(lines.filter((line) => line.sheet === sheet).map(({ caseNumber }) => caseNumber))].map(
    (caseNumber) => {
      const ofCase = lines.filter((line) => line.caseNumber === caseNumber);
      const own = ofCase.filter((line) => line.sheet === sheet);
      return {
        own,
        title:
          own.length < ofCase.length
            ? words("class-proof.part", caseNumber, own.length, ofCase.length)
            : words("reason.case", caseNumber),
      };
    },
  );
}

/**
 * @param {Line[]} lines
 * @param {number} sheet
 * @param {number} checker
 * @returns {string}
 */
function sheetOf(lines, sheet, checker) {
  const paper = /** @type {HTMLElement} */ (blank?.cloneNode(true));
  const questions = sharesOf(lines, sheet).flatMap(({ title, own }) =>
    own.map(({ question }, i) => `<div class="to-answer">${i ? "" : `<h3>${title}</h3>`}${question}</div>`),
  );
  fill(paper, "h2", `${words("class-proof.title")} · ${words("class-proof.sheet", sheet)}`);
  fill(paper, ".shares", questions.join(""));
  if (checker !== sheet)
    paper.querySelector(".safe + p")?.insertAdjacentHTML("beforeend", ` ${words("class-proof.checker", checker)}`);
  return paper.outerHTML;
}

/** @param {number} pupils */
function deal(pupils) {
  /** @type {{cases: number[], sheets: number[][]}} */
  const { cases, sheets } = unpack("deals:class-proof");
  const lines = whole.map((line, i) => ({ ...line, caseNumber: cases[i] ?? 0, sheet: sheets[pupils - 1]?.[i] ?? 0 }));
  const numbers = Array.from({ length: pupils }, (_, i) => i + 1);
  for (const old of all(document, ".sheet.dealt")) old.remove();
  document
    .querySelector(".wall")
    ?.insertAdjacentHTML("beforebegin", numbers.map((sheet) => sheetOf(lines, sheet, (sheet % pupils) + 1)).join(""));
  all(document, ".wall .boxes").forEach((boxes, i) => {
    const holders = numbers.filter((sheet) => lines.some((line) => line.caseNumber === i + 1 && line.sheet === sheet));
    boxes.innerHTML = holders.map((sheet) => `<span>${numeral(sheet)}</span>`).join("");
  });
  const answersOf = (/** @type {number} */ sheet) =>
    sharesOf(lines, sheet).map(({ title, own }) => `<h4>${title}</h4>${own.map(({ answer }) => answer).join("")}`);
  fill(
    document,
    ".answers",
    numbers
      .map((sheet) => `<div><h3>${words("class-proof.sheet", sheet)}</h3>${answersOf(sheet).join("")}</div>`)
      .join(""),
  );
}

export function dealClassProof() {
  onSwap(() => {
    const menu = document.querySelector('select[name="pupils"]');
    if (!(menu instanceof HTMLSelectElement)) return;
    for (const title of all(document, ".to-answer h3")) title.remove();
    const answers = all(document, ".answers p");
    whole = all(document, ".to-answer").map((line, i) => ({
      question: line.innerHTML,
      answer: answers[i]?.outerHTML ?? "",
    }));
    fill(document, ".shares", "");
    [blank] = all(document, ".sheet.dealt");
    menu.value = String(visit.pupils);
    deal(visit.pupils);
  });

  on("change", 'select[name="pupils"]', (menu) => {
    visit.pupils = Number(menu instanceof HTMLSelectElement && menu.value);
    deal(visit.pupils);
    saveVisit();
  });
}
