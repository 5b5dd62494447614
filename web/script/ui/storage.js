// What a tab keeps about its own pages. The pupil's work is in record.js.

/** @type {Map<string, string>} What the browser refused to keep, which lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} Nothing if nothing sound is kept under it.
 */
export function recall(name) {
  try {
    // Nothing must throw while a page opens: to say where, the browser would read the whole script again.
    return JSON.parse(unsaved.get(name) ?? sessionStorage.getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** @returns {string} A name for a tab or an entry of the history, under which to keep things. */
export function newName() {
  return Math.random().toString(36).slice(2);
}
