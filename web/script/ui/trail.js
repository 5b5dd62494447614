// Follows a free game: what its player has leant on, and where it stands if it is left unfinished.

import { lineOf, trailAfter } from "../game/ending.js";
import { hasEnded, isNew, queryOf } from "../game/scene.js";
import { isCoached } from "./coach.js";
import { fill } from "./dom.js";
import { addressOfPage, words } from "./fromserver.js";
import { changeRecord, record } from "./record.js";
import { keep, recall } from "./storage.js";

/** @import { Aid, Trail } from "../game/ending.js" */
/** @import { Scene } from "../game/scene.js" */

/**
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @returns {{aid: Aid, hasMoved: boolean}} What the player has leant on so far, and whether the game has just changed.
 */
export function followGame(form, scene) {
  const name = `tactix-trail-${form.closest("[data-swap]")?.id}`;
  const [own, left] = [/** @type {Trail | undefined} */ (recall(name)), record().game];
  const before = own?.line !== lineOf(scene) && left?.trail.line === lineOf(scene) ? left.trail : own;
  const trail = trailAfter(before, scene, isCoached(form));
  keep(name, trail);
  if (!form.closest("[data-lesson]")) keepUnfinished(form, scene, trail);
  return { aid: trail.aid, hasMoved: trail.line !== before?.line };
}

/**
 * @param {HTMLElement} form
 * @param {Scene} scene
 * @param {Trail} trail
 */
function keepUnfinished(form, scene, trail) {
  if (!isNew(scene))
    return changeRecord((before) => ({
      ...before,
      game: hasEnded(scene) ? undefined : { query: queryOf(scene), trail },
    }));
  const { game } = record();
  if (!game || scene.line.length > 1 || scene.helped || form.closest("[data-touched]")) return;
  fill(form, ".news", `<a>${words("progress.game")}</a>`);
  const link = form.querySelector(".news > a");
  const isInFile = form.matches("[data-script]");
  link?.setAttribute("href", isInFile ? location.hash : addressOfPage(`play?${game.query}`));
  if (isInFile) link?.setAttribute("data-act", `resume:${game.query}`);
}
