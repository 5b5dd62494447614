// A notice stands at the edge of the screen, wherever that is on the page.

import { all, on, one } from "./dom.js";
import { words } from "./fromserver.js";

/**
 * @param {string} markup Nothing takes the notice away.
 * @param {() => void} [again] What its button does, if it is to have one.
 */
export function showNotice(markup, again) {
  for (const notice of all(document, "#notice")) {
    notice.className = markup && "problem";
    notice.innerHTML = again ? `<span>${markup}</span><button type="button">${words("notice.retry")}</button>` : markup;
    if (again) one(notice, "button").addEventListener("click", again);
  }
}

export function listenToNotice() {
  // It goes as soon as anything else is done, so that a second one is seen to come.
  for (const type of /** @type {const} */ (["pointerdown", "change"])) on(type, "main", () => showNotice(""));
}
