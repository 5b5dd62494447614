// Has the browser keep the course for when the network is gone. Over plain HTTP there is no service worker, and this
// does nothing.

import { addressOfPage } from "../fromserver.js";

export function keepCourseOffline() {
  // After the page has loaded, since the file is large. If that fails, the next page tries again.
  addEventListener("load", () => navigator.serviceWorker?.register(addressOfPage("worker.js")).catch(() => {}));
}

/** @returns {boolean} Whether a reload would bring the take-home course, if no page came. */
export const hasCourseOffline = () => Boolean(navigator.serviceWorker?.controller);
