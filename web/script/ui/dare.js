// Makes the link to a challenge: to play a lost position against Expert, and then come back.

import { addressOfPage, words } from "./fromserver.js";

/**
 * @param {HTMLElement} form Of the game or lookup that is left.
 * @param {string} query That names the lost position.
 * @returns {string} Markup. Its target makes the site load the whole page, which says what the challenge is.
 */
export function dareLink(form, query) {
  const here = form.closest("main")?.dataset.address ?? location.pathname.replace(/^\/[^/]*/, "") + location.search;
  const block = form.closest("[data-lesson] [data-swap]");
  // A challenge within a challenge still leads back to the pupil's own game.
  const back = new URLSearchParams(here.replace(/^[^?]*/, "")).get("back") || (block ? `${here}#${block.id}` : here);
  const address = addressOfPage(`play?${query}&${new URLSearchParams({ back })}`);
  return `<a class="button" href="${address}" target="_self">${words("coach.why.beat")}</a>`;
}
