// Has the browser keep the course for when the network is gone, and says so at the foot of the page. Over plain HTTP
// there is no service worker, and nothing is kept.

import { fill, on } from "../dom.js";
import { addressOfPage, words } from "../fromserver.js";
import { askWorker } from "../offline.js";

const home = addressOfPage("");
const isKept = async () => Boolean(await caches.match(addressOfPage("tactix.html")));

/** @type {(markup: string) => void} */
const show = (markup) => fill(document, "#offline", markup);

/** @type {(label: string) => string} */
const button = (label) => `<button type="button" class="button">${words(label)}</button>`;

const failure = () => `${words("offline.failed")} ${button("notice.retry")}`;

/** @param {boolean} isAsked By the button. Under Save-Data, nothing is downloaded until then. */
async function keepCopy(isAsked) {
  const mayDownload = isAsked || !Reflect.get(navigator, "connection")?.saveData;
  const wasKept = await isKept();
  if (!wasKept && !mayDownload) return show(button("offline.keep"));
  show(words(wasKept && !isAsked ? "offline.ready" : "offline.keeping"));
  const { installing, waiting, active } = await navigator.serviceWorker.register("/worker.js");
  const isCurrent = await askWorker(installing ?? waiting ?? active, { lang: home.slice(1, -1), mayDownload });
  if (!(await isKept())) show(failure());
  else show(`${words("offline.ready")} ${isCurrent || mayDownload ? "" : button("offline.update")}`);
}

/** @type {(isAsked: boolean) => Promise<void>} */
const tryToKeep = (isAsked) => keepCopy(isAsked).catch(() => show(isAsked ? failure() : ""));

export function keepCourseOffline() {
  // A link of the copy that is opened in a new tab names its page as the file does: #/lessons/nim~s2.
  if (location.hash.startsWith("#/")) location.replace(home + location.hash.slice(2).replace("~", "#"));
  if (!navigator.serviceWorker) return;
  addEventListener("load", () => tryToKeep(false)); // the file is large, and must not delay the page
  on("click", "#offline button", () => tryToKeep(true));
}
