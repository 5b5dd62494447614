// Changes whose work the browser holds: starting afresh, undoing that, and carrying work in a link.

import { holdsWork, textOf, workIn } from "../game/record.js";
import { all, fill, mark, on } from "./dom.js";
import { addressOfPage, course, words } from "./fromserver.js";
import { onRecord, record, recordAct } from "./record.js";
import { onSwap } from "./region.js";

/** @import { Work } from "../game/record.js" */

/** @type {Work | undefined} What a link has brought, while the pupil is asked about it. */
let offered;

/** @type {(work?: Work) => number} How many exercises are done, by which pupils know their work. */
const doneIn = (work) =>
  course.flatMap(({ tasks }) => tasks).filter(({ tick }) => tick && work?.ticks.includes(tick)).length;

function showControls() {
  const [link] = all(document, "#progress [readonly]");
  if (!link) return;
  const now = record();
  const code = btoa(textOf(now)).replace(/=/g, ""); // a chat would not take the padding for part of the link
  mark(link, "value", new URL(addressOfPage(`lessons#progress=${code}`), location.href).href);
  link.closest("p")?.toggleAttribute("hidden", !holdsWork(now));
  mark(document.querySelector("[data-forget]"), "disabled", !holdsWork(now) && "");
  mark(document.querySelector("[data-recall]"), "disabled", !now.before && "");
}

/** @type {(message: string, offer?: Work) => void} */
function tell(message, offer) {
  offered = offer;
  fill(document, "#progress [role=status]", words(message, doneIn(offer ?? record()), doneIn(record().before)));
  mark(document.querySelector("#offer"), "hidden", !offer && "");
  document.querySelector("#progress .outcome")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} link Of the site or the file, under any name. Only its end matters. */
function offerWorkIn(link) {
  const code = /progress=([\w+/]*)/.exec(link)?.[1] ?? "";
  if (code.length > 100000) return tell("progress.long");
  try {
    const work = workIn(atob(code));
    if (!work) tell("progress.broken");
    else if (textOf(work) === textOf(record())) tell("progress.same");
    else tell(holdsWork(record()) ? "progress.replace" : "progress.offer", work);
  } catch {
    tell("progress.broken"); // it is not base64
  }
}

function showPage() {
  showControls();
  if (location.hash.includes("progress=")) offerWorkIn(location.hash);
}

export function keepProgress() {
  on("click", "[data-forget]", () => {
    recordAct({ kind: "afresh" });
    tell("progress.cleared");
  });

  on("click", "[data-recall]", () => {
    recordAct({ kind: "undo" });
    tell(record().before ? "progress.swapped" : "progress.restored");
  });

  on("input", "#progress input", (field) => field instanceof HTMLInputElement && offerWorkIn(field.value));

  on("click", "#offer button", (button) => {
    const work = button.matches(".primary") ? offered : undefined;
    if (work) recordAct({ kind: "afresh", work });
    tell(work ? "progress.brought" : "progress.declined");
    history.replaceState(history.state, "", location.href.replace(/progress=.*/, "progress")); // a reload must not ask
    all(document, "#progress .outcome")[0]?.focus();
  });

  onRecord(showControls);
  onSwap(({ region }) => region || showPage());
  addEventListener("hashchange", showPage);
}
