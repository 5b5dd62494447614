// Works the motion of a board out from how it looked before a change, and how it looks now.

/** @typedef {"" | "piece" | "chosen" | "gone"} Look A square's. It is "gone" where the last move took a piece. */
/** @typedef {"" | "leaves" | "replies" | "returns"} Motion */

/**
 * The player's own pieces leave at once. Those of the reply are marked first, so that one sees two moves.
 * @param {Look} before
 * @param {Look} after
 * @returns {Motion}
 */
export function motionOf(before, after) {
  const [was, is] = [before, after].map((look) => look === "piece" || look === "chosen");
  if (was === is) return "";
  if (is) return "returns";
  return before === "piece" && after === "gone" ? "replies" : "leaves";
}
