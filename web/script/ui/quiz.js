// A quiz has its right answers marked in its markup, and the styles judge each.
// This ticks it when all are right, and keeps the answers for the tab's life.

import { all, on, say } from "./dom.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";
import { earnTicks, showTicks } from "./ticks.js";

/** @returns {Record<string, boolean[]>} By the quiz's tick. */
function quizAnswers() {
  return JSON.parse(recall("sessionStorage", "tactix-answers") || "{}");
}

/**
 * @param {HTMLElement} quiz
 * @returns {boolean} Whether it is solved.
 */
function judgeQuiz(quiz) {
  const solved = [...quiz.querySelectorAll("input")].every((input) => input.checked === input.hasAttribute("data-right"));
  quiz.toggleAttribute("data-solved", solved);
  return solved;
}

function restoreQuizzes() {
  for (const quiz of all(document, "[data-quiz]")) {
    const answers = quizAnswers()[quiz.dataset.quiz ?? ""] ?? [];
    for (const [i, input] of quiz.querySelectorAll("input").entries()) input.checked = answers[i] ?? false;
    judgeQuiz(quiz);
  }
}

export function judgeQuizzes() {
  on("change", "[data-quiz]", (quiz, { target }) => {
    const answers = [...quiz.querySelectorAll("input")].map((input) => input.checked);
    keep("sessionStorage", "tactix-answers", JSON.stringify({ ...quizAnswers(), [quiz.dataset.quiz ?? ""]: answers }));
    if (target instanceof HTMLInputElement && target.checked) say(target.nextElementSibling?.textContent ?? "");
    if (!judgeQuiz(quiz)) return;
    earnTicks(quiz);
    showTicks();
    say(quiz.querySelector(".praise")?.textContent ?? "");
  });

  on("click", "[data-forget]", () => keep("sessionStorage", "tactix-answers", ""));
  onSwap(restoreQuizzes);
  restoreQuizzes();
}
