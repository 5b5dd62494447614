// Changes a query as text, since URLSearchParams would escape the slashes of a position.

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
