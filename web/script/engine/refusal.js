// Why an address or a typed text cannot be used.

/** @import { Words } from "../game/words.js" */

/** @type {(text: string) => string} As markup, also within quotes. */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(text: string) => string} */
const quoted = (text) => `<code>${escaped(text.length > 24 ? `${text.slice(0, 23)}…` : text)}</code>`;

export class Refusal extends Error {
  /**
   * @param {string} message Its id.
   * @param {(number | string | Refusal)[]} holes A text is the user's own.
   */
  constructor(message, ...holes) {
    super(message);
    this.holes = holes;
  }

  /** @type {(words: Words) => string} As markup. */
  inWords(words) {
    const said = (/** @type {number | string | Refusal} */ hole) =>
      hole instanceof Refusal ? hole.inWords(words) : typeof hole === "string" ? quoted(hole) : hole;
    return words(this.message, ...this.holes.map(said));
  }
}

/**
 * @template T
 * @param {() => T} read
 * @returns {T | Refusal}
 */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
