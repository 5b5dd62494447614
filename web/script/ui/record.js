// Keeps the pupil's record in the browser. The server never sees it.

import { isNewer, isOldName, recordName } from "../game/migration.js";
import { afterAct, readRecord } from "../game/record.js";
import { words } from "./fromserver.js";
import { showNotice } from "./notice.js";
import { keep, recall } from "./storage.js";
import { openLesson } from "./tasks.js";

/** @import { Act, PupilRecord } from "../game/record.js" */

/** @type {PupilRecord | undefined} What could not be stored, which lasts as long as the page. */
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

/**
 * @param {PupilRecord} changed
 * @returns {string} The message that says why it is not stored, if it is not.
 */
function store(changed) {
  if (isNewer(stored())) return "notice.newer";
  try {
    localStorage.setItem(recordName, JSON.stringify(changed));
    for (const name of Object.keys(localStorage).filter(isOldName)) localStorage.removeItem(name);
    return "";
  } catch {
    return "notice.unsaved";
  }
}

/**
 * The only writer of the record. Call it for what the pupil does, and never because something is shown.
 * @param {Act} act
 */
export function recordAct(act) {
  const before = record();
  const after = afterAct(before, act, openLesson()?.name);
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const problem = store(after);
  unsaved = problem ? after : undefined;
  if (problem && !recall("tactix-told")) {
    keep("tactix-told", true);
    setTimeout(() => showNotice(words(problem))); // after the event, which takes a notice away
  }
  dispatchEvent(new Event("recorded"));
}

/** @param {() => void} show Is called whenever the record may have changed, in this tab or in another. */
export function onRecord(show) {
  for (const type of ["recorded", "storage", "pageshow"]) addEventListener(type, show);
}
