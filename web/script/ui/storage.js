// What the browser keeps for us.

/**
 * Returns what the browser has kept under a name. It may refuse to keep anything.
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 * @returns {string}
 */
export function recall(store, name) {
  try {
    return window[store].getItem(name) ?? "";
  } catch {
    return unsaved.get(name) ?? "";
  }
}

/** @type {Map<string, string>} What it refused, which lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 * @param {string} value Nothing removes it.
 */
export function keep(store, name, value) {
  try {
    if (value) window[store].setItem(name, value);
    else window[store].removeItem(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @returns {string} A name for an entry of the history, under which to keep things. */
export function newEntry() {
  return Math.random().toString(36).slice(2);
}
