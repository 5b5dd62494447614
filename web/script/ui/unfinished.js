// Keeps a free game that is left unfinished, and offers it on a new board. Keeps a selection through a challenge.

import { hasEnded, isNew, queryOf } from "../game/scene.js";
import { select, selectionIn } from "./board.js";
import { all, around, on } from "./dom.js";
import { addressOfPage, words } from "./fromserver.js";
import { onRecord, record, recordAct } from "./record.js";
import { moves, onSwap, sceneIn } from "./region.js";
import { keep, recall } from "./storage.js";

/** @import { Scene } from "../game/scene.js" */

/** @type {Scene | undefined} What the page's free game showed last. */
let shown;

let isMoving = false;

/** @returns {{form?: HTMLElement, scene?: Scene}} The page's free game. Those of lessons and screens are not kept. */
function freeGame() {
  const [form] = document.querySelector("[data-lesson], .present") ? [] : all(document, "form[data-scene]");
  const scene = form && sceneIn(form);
  return scene?.free ? { form, scene } : {};
}

function offerGame() {
  const { form, scene } = freeGame();
  const { game } = record();
  shown = scene;
  form?.querySelector(".unfinished")?.remove();
  if (!game || scene?.line.length !== 1) return;
  const link = Object.assign(document.createElement("a"), { className: "button", innerHTML: words("progress.game") });
  link.setAttribute("href", addressOfPage(`play?${game.query}`));
  form?.insertAdjacentHTML("beforeend", `<div class="row unfinished">${link.outerHTML}</div>`);
}

/** Stepping through another's game leaves the pupil's own alone. Only a move makes it the pupil's. */
function recordGame() {
  const { scene } = freeGame();
  if (!scene || !shown || isNew(scene)) return;
  const hasMoved = isMoving && scene.line.length > shown.line.length;
  const isOwn = queryOf(shown) === record().game?.query && shown.line[0] === scene.line[0];
  if (hasMoved || isOwn) recordAct({ kind: "play", unfinished: hasEnded(scene) ? undefined : queryOf(scene) });
}

/** The way back from a challenge is an address, which holds all of a game but the selection. */
function selectAgain() {
  const { scene, selection } = recall("tactix-selection") ?? {};
  const form = selection && all(document, "form[data-scene]").find(({ dataset }) => dataset.scene === scene);
  if (!form) return;
  keep("tactix-selection", {});
  select(form, JSON.parse(scene).field, selection);
}

export function keepUnfinishedGame() {
  on("click", ".coach a[target]", (dare) => {
    const form = around(dare, "form");
    keep("tactix-selection", { scene: form.dataset.scene, selection: selectionIn(form) });
  });
  addEventListener("pageshow", selectAgain);
  on("click", moves, () => (isMoving = true));
  // A Move that was refused, or had no answer, must not make a move of what is pressed next.
  on("click", '[data-act]:not([data-act="hint"]), .history a', () => (isMoving = false));
  onSwap(({ region }) => {
    if (region) recordGame();
    else queueMicrotask(selectAgain); // once the coach is there to judge it
    isMoving = false;
    offerGame();
  });
  onRecord(offerGame);
}
