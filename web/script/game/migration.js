// Brings what any release has stored in a browser into the form of today's record.

/** The name under which the record is stored. */
export const recordName = "tactix-record";

export const version = 2;

// Before there was a record, the ticks and each deck had a name of their own.
const [oldTicks, oldDeck] = ["tactix-ticks", "tactix-deck-"];

/** @type {(name: string) => boolean} */
export const isOldName = (name) => name === oldTicks || name.startsWith(oldDeck);

/** @type {Record<string, string>} A tick is named by its exercise's lesson. These came to a lesson from another. */
const movedTo = {
  "beat-expert": "copycat/full-board",
  "every-group": "shapes-are-heaps/five-and-dominoes shapes-are-heaps/five-and-five",
  pictures: "beat-expert/drill beat-expert/revenge",
  practice: `rules/hook who-wins/tee who-wins/six lone-pieces/elbow lone-pieces/two-runs copycat/centre copycat/top-row
    swerve/top-row swerve/elbows rows-as-heaps/elbows nim/unequal rows-as-heaps/one-two-three beat-expert/safe-copy
    traps/safe-copy shapes-are-heaps/one-two-three shapes-are-heaps/ell-and-four shapes-are-heaps/square-two-three`,
  "rows-as-heaps": "lone-pieces/crowd",
  swerve: "copycat/swerve copycat/zigzags",
  traps: "beat-expert/nim-answers",
  twist: "nim/four-heaps nim/twist",
};

/** Exercises that are new, or ask less than they did, with the ticks that prove each. */
const provedBy = {
  "pictures/first-three": ["pictures/revenge", "pictures/drill"],
  "pictures/next-three": ["pictures/revenge", "pictures/drill"],
  "shapes-are-heaps/weigh": ["elbow", "ell", "tee", "square", "zigzag"].map((name) => `shapes-are-heaps/weigh/${name}`),
};

/** @type {(ticks: string[]) => string[]} */
const withProved = (ticks) => [
  ...ticks,
  ...Object.entries(provedBy).flatMap(([tick, proof]) =>
    !ticks.includes(tick) && proof.every((other) => ticks.includes(other)) ? tick : [],
  ),
];

/** @type {Record<string, string>} Version 1 counted a lesson's passed steps. They ended with these tasks. */
const stepEnds = {
  "beat-expert": "coached full-board",
  computer: "guess-0 table guess-1 guess-2",
  copycat: "two-rows copy",
  "every-group": "guess-0 five-and-dominoes guess-1 five-and-five",
  "five-by-five": "guess-0 guess-1",
  "lone-pieces": "six guess-0 domino-and-three guess-1",
  nim: "try one-two-three guess-0 bundles",
  pictures: "revenge",
  "queens-home": "near map guess-0 three-ones guess-1",
  "rows-as-heaps": "guess-0 guess-1",
  rules: "try guess-0 hole",
  "shapes-are-heaps": "weigh guess-0",
  swerve: "swerve guess-0 zigzags guess-1",
  traps: "ambush guess-0 safe-copy",
  twist: "guess-0",
  "who-wins": "square tree guess-0 zigzag six",
};

/** @type {(steps: any) => string[]} */
const triedIn = (steps) =>
  Object.entries(steps ? stepEnds : {}).flatMap(([lesson, ends]) =>
    ends
      .split(" ")
      .filter((_, step) => step < steps[lesson])
      .map((task) => `${lesson}/${task}`),
  );

/** @type {(ticks: string[], place: unknown) => string[]} Version 1 kept nothing of the game that closes lesson 1. */
const closingGameIn = (ticks, place) => (ticks.includes("rules/hook") && place !== "rules" ? ["rules/first-game"] : []);

/**
 * @param {string} name Of a tick or a deck: a lesson, an exercise, and perhaps an item.
 * @returns {string}
 */
function renamed(name) {
  const [lesson, ...rest] = name.split("/");
  const moved = Object.entries(movedTo).find(([, from]) => from.split(/\s+/).includes(`${lesson}/${rest[0]}`));
  return [moved?.[0] ?? lesson, ...rest].join("/");
}

/** @type {(text: string | undefined) => any} */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}

/** @type {(stored: Record<string, string>) => boolean} Whether a later release wrote it, which must find it whole. */
export const isNewer = (stored) => parsed(stored[recordName])?.version > version;

/**
 * @param {any} record
 * @param {string[]} ticks More of them.
 * @param {[string, any][]} decks More of them.
 * @returns {any}
 */
function upToDate(record, ticks = [], decks = []) {
  const allTicks = [record?.ticks, ticks].flat().filter((tick) => typeof tick === "string");
  const allDecks = [...decks, ...Object.entries(record?.decks ?? {})];
  return {
    ...record,
    ticks: withProved(allTicks.map(renamed)),
    tried: record?.tried ?? [...triedIn(record?.steps), ...closingGameIn(allTicks, record?.place)],
    decks: Object.fromEntries(allDecks.map(([name, deck]) => [renamed(name), deck])),
    before: record?.before && upToDate(record.before),
  };
}

/**
 * @param {Record<string, string>} stored All that the browser holds for us, by name.
 * @returns {any} A record, of which any part may be damaged.
 */
export function migrated(stored) {
  const ticks = stored[oldTicks]?.split(" ").filter(Boolean) ?? [];
  if (ticks.some((tick) => tick.startsWith("beat-expert/champion"))) ticks.push("medal"); // those wins were unaided
  const decks = Object.keys(stored).filter((name) => name.startsWith(oldDeck));
  return upToDate(
    parsed(stored[recordName]),
    ticks,
    decks.map((name) => [name.slice(oldDeck.length), parsed(stored[name])]),
  );
}
