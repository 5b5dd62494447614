// Brings what any release has stored in a browser into the form of today's record.

/** The name under which the record is stored. */
export const recordName = "tactix-record";

export const version = 2;

// Before there was a record, the ticks and each deck had a name of their own.
const [oldTicks, oldDeck] = ["tactix-ticks", "tactix-deck-"];

/** @type {(name: string) => boolean} */
export const isOldName = (name) => name === oldTicks || name.startsWith(oldDeck);

/**
 * @type {Record<string, string>} Up to version 1 an exercise was named by its first lesson. This is where it is now.
 */
const lessonOf = {
  "beat-expert/drill": "pictures",
  "beat-expert/nim-answers": "traps",
  "beat-expert/revenge": "pictures",
  "beat-expert/safe-copy": "traps",
  "copycat/full-board": "beat-expert",
  "copycat/swerve": "swerve",
  "copycat/top-row": "swerve",
  "copycat/zigzags": "swerve",
  "lone-pieces/crowd": "rows-as-heaps",
  "nim/four-heaps": "twist",
  "nim/twist": "twist",
  "rows-as-heaps/elbows": "swerve",
  "rows-as-heaps/one-two-three": "shapes-are-heaps",
  "shapes-are-heaps/five-and-dominoes": "every-group",
  "shapes-are-heaps/five-and-five": "every-group",
};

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
  rules: "try guess-0 hook",
  "shapes-are-heaps": "weigh guess-0",
  swerve: "elbows guess-0 zigzags guess-1",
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

/** Version 1 kept nothing of the game that closes a lesson. This is the exercise before each. */
const beforeClosingGame = { "rules/first-game": "rules/hook", "who-wins/question": "who-wins/six" };

/** @type {(ticks: string[], place: unknown) => string[]} Those that the pupil came to, and has gone on from. */
const closingGamesIn = (ticks, place) =>
  Object.entries(beforeClosingGame).flatMap(([game, exercise]) =>
    ticks.includes(exercise) && place !== game.split("/")[0] ? game : [],
  );

/**
 * @param {string} name Of a tick or a deck: a lesson, an exercise, and perhaps an item.
 * @returns {string}
 */
function renamed(name) {
  const [lesson, ...rest] = name.split("/");
  return [lessonOf[`${lesson}/${rest[0]}`] ?? lesson, ...rest].join("/");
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
    ticks: allTicks.map(renamed),
    tried: record?.tried ?? [...triedIn(record?.steps), ...closingGamesIn(allTicks, record?.place)],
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
