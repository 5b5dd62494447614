// The site's messages, which the server gives as markup with their holes open.

/** @typedef {(id: string, ...holes: (string | number)[]) => string} Words A hole is markup, or a count. */

/**
 * @param {number} count
 * @param {string} digits A language's ten.
 * @returns {string}
 */
function inDigits(count, digits) {
  return String(count).replace(/\d/g, (digit) => [...digits][Number(digit)] ?? digit);
}

/**
 * @param {Record<string, string>} messages
 * @returns {Words}
 */
export function wordsOf(messages) {
  return (id, ...holes) =>
    String((holes[0] === 1 && messages[`${id}.one`]) || messages[id]).replace(/\{(\d)\}/g, (_, place) => {
      const hole = holes[Number(place)] ?? "";
      return typeof hole === "number" ? inDigits(hole, messages["language.digits"] ?? "") : hole;
    });
}
