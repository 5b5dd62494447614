// Reads and changes a query as text, since URLSearchParams would escape the slashes of a position.

/** @type {(text: string, sign: string) => [before: string, after: string]} At the first such sign, or at the end. */
export function cut(text, sign) {
  const at = text.indexOf(sign);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

/** @type {(state: string) => string | undefined} The id of the lesson's block that it belongs to. */
export const blockIn = (state) => /^ex=([^&]+)/.exec(state)?.[1];

/**
 * @param {string} query With no question mark.
 * @returns {string[]} The states of a lesson's blocks, each of which begins with ex=ID. Any other query is one state.
 */
export function statesOf(query) {
  const [first, second, ...rest] = query.split(/&(?=ex=)/);
  if (first === undefined || second === undefined) return [query];
  return blockIn(first) ? [first, second, ...rest] : [`${second}&${first}`, ...rest];
}

/**
 * @param {string} query With no question mark.
 * @param {string[]} names Whose pairs go.
 * @param {string[]} pairs Which come in their place, at the end.
 * @returns {string}
 */
export function withPairs(query, names, pairs) {
  const stays = (/** @type {string} */ pair) => !names.some((name) => pair.startsWith(`${name}=`));
  return [...query.split("&").filter(stays), ...pairs].filter(Boolean).join("&");
}
