// What the site and its offline copy share.

/**
 * @param {ServiceWorker | null | undefined} worker
 * @param {unknown} message One that script/worker.js obeys.
 * @returns {Promise<boolean>} Its answer.
 */
export function askWorker(worker, message) {
  return new Promise((resolve) => {
    if (!worker) return resolve(false);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", ({ data }) => resolve(data));
    port1.start();
    worker.postMessage(message, [port2]);
  });
}

/**
 * @param {string} home Such as /en/.
 * @returns {string | false} The site's address of a page that is named as in the file: #/lessons/nim~s2.
 */
export const addressOnSite = (home) =>
  location.hash.startsWith("#/") && home + location.hash.slice(2).replace("~", "#");
