// Makes the address of a challenge: to play a lost position against Expert, and then come back.

import { addressOfPage, shownAddress } from "./fromserver.js";

/**
 * @param {HTMLElement} form Of the game or lookup that is left.
 * @param {string} query That names the lost position.
 * @returns {string}
 */
export function dareAddress(form, query) {
  const here = shownAddress();
  const block = form.closest("[data-lesson] [data-swap]");
  // A challenge within a challenge still leads back to the pupil's own game.
  const back = new URLSearchParams(here.replace(/^[^?]*/, "")).get("back") || (block ? `${here}#${block.id}` : here);
  return addressOfPage(`play?${query}&${new URLSearchParams({ back })}`);
}
