// Keeps a free game that is left unfinished, and offers it on a new board.

import { hasEnded, isNew, queryOf } from "../game/scene.js";
import { all, fill } from "./dom.js";
import { addressOfPage, words } from "./fromserver.js";
import { changeRecord, record } from "./record.js";
import { onSwap, sceneIn } from "./region.js";

/** @param {HTMLElement} form */
function follow(form) {
  const scene = sceneIn(form);
  if (!scene?.free || form.closest("[data-lesson]")) return;
  if (!isNew(scene))
    return changeRecord((before) => ({ ...before, game: hasEnded(scene) ? undefined : { query: queryOf(scene) } }));
  const { game } = record();
  if (!game || scene.line.length > 1 || form.closest("[data-touched]")) return;
  fill(form, ".news", `<a>${words("progress.game")}</a>`);
  form.querySelector(".news > a")?.setAttribute("href", addressOfPage(`play?${game.query}`));
}

export function keepUnfinishedGame() {
  onSwap(({ region }) => all(region ?? document, "form[data-scene]").forEach(follow));
  all(document, "form[data-scene]").forEach(follow);
}
