// What every page does, on the site and in the take-home file.

import { keepAnswers } from "./answers.js";
import { listenToBoards } from "./board.js";
import { coachGames } from "./coach.js";
import { keepDecks } from "./deck.js";
import { keepFolds } from "./folds.js";
import { helpWithForms } from "./forms.js";
import { listenToNotice } from "./notice.js";
import { leadOnward } from "./onward.js";
import { presentScreens } from "./present.js";
import { helpWithPrinting } from "./print.js";
import { keepProgress } from "./progress.js";
import { dropStaleWords } from "./region.js";
import { tendSeries } from "./series.js";
import { openStepByStep } from "./steps.js";
import { dropSecondTaps } from "./taps.js";
import { keepTicks } from "./ticks.js";
import { keepUnfinishedGame } from "./unfinished.js";

/** @param {import("./coach.js").Notes} notes */
export function startPage(notes) {
  document.documentElement.classList.add("js");
  dropSecondTaps();
  dropStaleWords();
  listenToBoards();
  listenToNotice();
  coachGames(notes);
  keepUnfinishedGame();
  helpWithForms();
  helpWithPrinting();
  presentScreens();
  keepAnswers();
  openStepByStep();
  keepTicks();
  tendSeries(); // after the ticks, which say what is done
  keepProgress();
  leadOnward();
  keepFolds();
  keepDecks(); // after the folds, so that it can close a new deal's hints
}
