// Keeps the pupil's record in the browser. The server never sees it.

import { isOldName, recordName } from "../game/migration.js";
import { holdsWork, readRecord } from "../game/record.js";
import { words } from "./fromserver.js";
import { showNotice } from "./notice.js";
import { keep, recall } from "./storage.js";

/** @import { PupilRecord } from "../game/record.js" */

/** @type {PupilRecord | undefined} What the browser refused to store, which lasts as long as the page. */
let unsaved;

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** @returns {PupilRecord} It is read anew each time, so that no tab overwrites what another has done. */
export const record = () => unsaved ?? readRecord(stored());

/** @param {PupilRecord} changed */
function store(changed) {
  try {
    localStorage.setItem(recordName, JSON.stringify(changed));
    for (const name of Object.keys(localStorage).filter(isOldName)) localStorage.removeItem(name);
    unsaved = undefined;
  } catch {
    unsaved = changed;
    if (!holdsWork(changed) || recall("tactix-told")) return;
    keep("tactix-told", true);
    setTimeout(() => showNotice(words("notice.unsaved"))); // after the event, which takes a notice away
  }
}

/** @param {(record: PupilRecord) => PupilRecord} change */
export function changeRecord(change) {
  const before = record();
  const after = change(before);
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  store(after);
  dispatchEvent(new Event("recorded"));
}

/**
 * Changes the record for something that the pupil has done. In a lesson, that is then the place to go on from.
 * @param {(record: PupilRecord) => PupilRecord} change
 */
export function recordWork(change) {
  const lesson = document.querySelector("[data-lesson]")?.getAttribute("data-lesson");
  changeRecord((before) => ({ ...change(before), place: lesson || before.place }));
}

/** @param {() => void} show Is called whenever the record may have changed, in this tab or in another. */
export function onRecord(show) {
  for (const type of ["recorded", "storage", "pageshow"]) addEventListener(type, show);
}
