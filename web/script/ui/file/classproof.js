// Deals the class's proof onto as many sheets as there are pupils. The page comes with all its lines on one.

import { numberOf } from "../../engine/address.js";
import { cut } from "../../game/query.js";
import { sure } from "../../game/sure.js";
import { all, clone, fill, on, one } from "../dom.js";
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
  const paper = clone(blank);
  const questions = sharesOf(lines, sheet).flatMap(({ title, own }) =>
    own.map(({ question }, i) => `<div class="to-answer">${i ? "" : `<h3>${title}</h3>`}${question}</div>`),
  );
  fill(paper, "h2", `${words("class-proof.title")} · ${words("class-proof.sheet", sheet)}`);
  fill(paper, ".shares", questions.join(""));
  if (checker !== sheet)
    paper.querySelector(".safe + p")?.insertAdjacentHTML("beforeend", ` ${words("class-proof.checker", checker)}`);
  return paper.outerHTML;
}

/** @type {(lines: Line[], sheet: number) => string} */
function answersOf(lines, sheet) {
  const shares = sharesOf(lines, sheet).map(
    ({ title, own }) => `<h4>${title}</h4>${own.map(({ answer }) => answer).join("")}`,
  );
  return `<div><h3>${words("class-proof.sheet", sheet)}</h3>${shares.join("")}</div>`;
}

/**
 * Deals the proof, if the page has it.
 * @param {HTMLElement} main
 * @param {Query} query
 */
export function dealProof(main, query) {
  const menu = main.querySelector(menus);
  if (!(menu instanceof HTMLSelectElement)) return;
  /** @type {{cases: number[], sheets: number[][]}} */
  const { cases, sheets } = unpack("deals:class-proof");
  const pupils = numberOf(query, "pupils", 1, sheets.length, 24);
  menu.value = String(pupils);
  for (const link of all(main, ".copies a"))
    link.setAttribute("href", sure(link.getAttribute("href")).replace("pupils=1", `pupils=${pupils}`));
  for (const title of all(main, ".to-answer h3")) title.remove();
  const answers = all(main, ".answers p");
  const lines = all(main, ".to-answer").map((line, i) => ({
    question: line.innerHTML,
    answer: sure(answers[i]).outerHTML,
    caseNumber: sure(cases[i]),
    sheet: sure(sheets[pupils - 1]?.[i]),
  }));
  fill(main, ".shares", "");
  const blank = one(main, ".sheet.dealt");
  const numbers = Array.from({ length: pupils }, (_, i) => i + 1);
  blank.outerHTML = numbers.map((sheet) => sheetOf(blank, lines, sheet, (sheet % pupils) + 1)).join("");
  for (const again of all(main, ".again")) again.innerHTML = one(main, ".brief").outerHTML.repeat(pupils - 1);
  all(main, ".wall .boxes").forEach((boxes, i) => {
    const holders = numbers.filter((sheet) => lines.some((line) => line.caseNumber === i + 1 && line.sheet === sheet));
    boxes.innerHTML = holders.map((sheet) => `<span>${numeral(sheet)}</span>`).join("");
  });
  fill(main, ".answers", numbers.map((sheet) => answersOf(lines, sheet)).join(""));
}

/** Another number of pupils is another address, as on the site. */
export function offerOtherClasses() {
  on("change", menus, (menu) => {
    if (!(menu instanceof HTMLSelectElement)) return;
    const [page, query] = cut(addressed()[0], "?");
    const asked = new URLSearchParams(query);
    asked.set("pupils", menu.value);
    addEventListener("hashchange", () => all(document, menus)[0]?.focus(), { once: true });
    location.hash = `#/${page}?${asked}`;
  });
}
