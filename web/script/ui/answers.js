// Keeps the answers to quizzes and guesses. Their markup says which are right, and the styles show that.

import { sure } from "../game/sure.js";
import { all, around, attribute, on, one, say } from "./dom.js";
import { onRecord, record, recordAct } from "./record.js";
import { onSwap } from "./region.js";
import { earnTicks } from "./ticks.js";

function showAnswers() {
  const { answers } = record();
  for (const block of all(document, "[data-answers]")) {
    const chosen = answers[attribute(block, "data-answers")] ?? [];
    if (block.matches(".guess"))
      all(block, "details").forEach((choice, i) => choice.toggleAttribute("open", chosen[i] === true));
    else block.querySelectorAll("input").forEach((input, i) => (input.checked = chosen[i] === true));
    const isSolved = !block.querySelector("input[data-right]:not(:checked), input:checked:not([data-right])");
    if (block.matches(".quiz")) block.toggleAttribute("data-solved", isSolved);
  }
}

/** @type {(block: HTMLElement, chosen: boolean[]) => void} */
const recordAnswers = (block, chosen) => recordAct({ kind: "answer", task: attribute(block, "data-answers"), chosen });

export function keepAnswers() {
  on("change", ".quiz", (quiz, { target }) => {
    recordAnswers(
      quiz,
      [...quiz.querySelectorAll("input")].map((input) => input.checked),
    );
    if (target instanceof HTMLInputElement && target.checked) say(sure(target.nextElementSibling).textContent);
    if (!quiz.matches("[data-solved]")) return;
    earnTicks(quiz);
    say(one(quiz, ".praise").textContent);
  });

  // The record opens the choice, so the two cannot differ.
  on("click", ".guess summary", (summary, event) => {
    event.preventDefault();
    const guess = around(summary, ".guess");
    recordAnswers(
      guess,
      all(guess, "details").map((choice) => choice.matches("[open]") !== choice.contains(summary)),
    );
  });

  onSwap(showAnswers);
  onRecord(showAnswers);
}
