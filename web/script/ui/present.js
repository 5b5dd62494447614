// Lets a keyboard or a clicker lead through a plan's screens, and keeps each screen as the class left it.

import { cut, withPairs } from "../game/query.js";
import { announceSelection, selectedPieces } from "./board.js";
import { all, mark, on, one } from "./dom.js";
import { addressOfPage, shownAddress } from "./fromserver.js";
import { onSwap } from "./region.js";
import { keep, recall } from "./storage.js";

/** The number of the screen that is shown, or on its way. Presses on a slow link add up in it. */
let wanted = 0;

/** Whether the focus is where a click or a tap left it. */
let isPointed = false;

/** @type {(screen: HTMLElement, number?: number) => string} Its bare address, under which the tab keeps its work. */
const nameOf = ({ dataset }, number = Number(dataset.screen)) => `present?plan=${dataset.plan}&screen=${number}`;

/** @type {(name: string) => string} With the game that was left there. */
const addressOf = (name) => addressOfPage(withPairs(name, [], [recall(`tactix-${name}`)?.game]));

/** @type {(screen: HTMLElement) => string | undefined} */
const sceneOn = (screen) => all(screen, "[data-scene]")[0]?.dataset.scene;

/** @param {HTMLElement} screen */
function keepWork(screen) {
  const game = withPairs(cut(shownAddress(), "?")[1], ["plan", "screen", "hint"], []);
  const chosen = [...screen.querySelectorAll("input")].map((input) => input.checked);
  keep(`tactix-${nameOf(screen)}`, { game, scene: sceneOn(screen), chosen });
}

/** @param {HTMLElement} screen That has just come. Its address has brought the game, but no labels or selection. */
function takeUp(screen) {
  wanted = Number(screen.dataset.screen);
  mark(screen.querySelector("[rel=prev]"), "href", addressOf(nameOf(screen, wanted - 1)));
  mark(screen.querySelector("[rel=next]"), "href", addressOf(nameOf(screen, wanted + 1)));
  const work = recall(`tactix-${nameOf(screen)}`);
  if (!work || work.scene !== sceneOn(screen)) return;
  screen.querySelectorAll("input").forEach((input, i) => (input.checked = work.chosen[i]));
  if (screen.querySelector(selectedPieces)) announceSelection(one(screen, ".table"));
}

/** @type {(step: number) => (screen: HTMLElement) => void} */
const turn = (step) => (screen) => {
  if (wanted + step < 1 || wanted + step > Number(screen.dataset.screens)) return;
  wanted += step;
  const link = screen.appendChild(document.createElement("a")); // the file has its own way to follow a link
  link.setAttribute("href", addressOf(nameOf(screen, wanted)));
  link.click();
  link.remove();
};

/** @type {(screen: HTMLElement) => void} */
const toggleAnswer = (screen) => one(screen, "#reveal > summary").click();

/** @type {(screen: HTMLElement) => void} */
const shutAnswer = (screen) => mark(one(screen, "#reveal"), "open", false);

/** @type {Record<string, (screen: HTMLElement) => void>} Clickers send the same keys in every language. */
const acts = {
  PageDown: turn(1),
  ArrowRight: turn(1),
  PageUp: turn(-1),
  ArrowLeft: turn(-1),
  ArrowDown: toggleAnswer,
  ArrowUp: shutAnswer,
  // A clicker's third button is the key of the full stop or of B, whatever letter the layout gives that key.
  Period: toggleAnswer,
  KeyB: toggleAnswer,
};

/** @param {KeyboardEvent} event */
function obey(event) {
  if (event.key === "Tab") isPointed = false;
  const [screen] = all(document, ".present");
  const act = acts[event.key] ?? acts[event.code];
  if (!screen || !act || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key.startsWith("Arrow") && !isPointed && screen.querySelector("input:focus, .board > :focus")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) act(screen);
}

/** @type {(act: (screen: HTMLElement) => void) => () => void} */
const withScreen = (act) => () => all(document, ".present").forEach(act);

/** It waits until the address has followed the game. */
const keepSoon = () => setTimeout(withScreen(keepWork));

export function presentScreens() {
  addEventListener("keydown", obey, { capture: true }); // before a board takes the arrows
  addEventListener("pointerdown", () => (isPointed = true));
  on("click", ".present", keepSoon);
  onSwap(({ region }) => (region ? keepSoon() : queueMicrotask(withScreen(takeUp))));
  // Back may bring the page just as it was left.
  addEventListener("pagehide", withScreen(shutAnswer));
  addEventListener("pageshow", ({ persisted }) => persisted && withScreen(takeUp)());
}
