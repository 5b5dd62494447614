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
