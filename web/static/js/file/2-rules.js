// All that the take-home file decides for itself. Go decides the same things for
// the site, and a test holds the two equal on every position.

/** @typedef {number[]} Position A count for each square or heap. A move is the counts that it takes. */
/**
 * @typedef {object} Table What the server has looked up. Its strings have a character for each position.
 * @property {Position} top
 * @property {{take: Position, words: string}[]} moves A move is named by its place here.
 * @property {string} values
 * @property {string} hints
 * @property {string} ideas
 * @property {string[]} words
 * @property {string} refusal
 * @property {number} sight
 */
/** @typedef {{start: Position, opponent: string, computerFirst: boolean, moves: number[], at: number}} Game Moves past `at` are undone. */

/**
 * @param {Table} table
 * @param {"values" | "hints" | "ideas"} column
 * @param {Position} position
 * @returns {number}
 */
function lookUp(table, column, position) {
  const index = position.reduceRight((sum, count, cell) => sum * ((table.top[cell] ?? 0) + 1) + count, 0);
  return table[column].charCodeAt(index) - "?".charCodeAt(0);
}

/** @type {(table: Table, position: Position) => boolean} Whether the player to move wins. */
const wins = (table, position) => lookUp(table, "values", position) % 2 === 1;

/** @type {(table: Table, position: Position, move: number) => Position} */
const afterMove = (table, position, move) => position.map((count, cell) => count - (table.moves[move]?.take[cell] ?? 0));

/** @type {(table: Table, position: Position) => number[]} */
const legalMoves = (table, position) => table.moves.flatMap(({ take }, move) => (take.every((count, cell) => count <= (position[cell] ?? 0)) ? [move] : []));

/** @type {(position: Position) => number} */
const piecesIn = (position) => position.reduce((sum, count) => sum + count, 0);

/** @type {(table: Table, game: Game, at?: number) => Position} */
const positionOf = (table, game, at = game.at) => game.moves.slice(0, at).reduce((position, move) => afterMove(table, position, move), game.start);

/**
 * @param {number[]} moves
 * @param {(move: number) => number} merit
 * @returns {number[]} Those with the most.
 */
function bestOf(moves, merit) {
  const merits = moves.map(merit);
  const most = Math.max(...merits);
  return moves.filter((_, i) => merits[i] === most);
}

/**
 * Returns the moves that an opponent chooses among. Expert's are the quickest wins,
 * or else the slowest losses that leave the fewest winning replies.
 * @param {Table} table
 * @param {Position} position
 * @param {string} opponent
 * @returns {number[]}
 */
function choices(table, position, opponent) {
  const moves = legalMoves(table, position);
  if (opponent === "beginner" || (opponent === "learner" && piecesIn(position) > table.sight)) return moves;
  const best = bestOf(moves, (move) => {
    const left = lookUp(table, "values", afterMove(table, position, move));
    return left % 2 === 0 ? 1000 - left : left;
  });
  if (wins(table, position)) return best;
  return bestOf(best, (move) => {
    const left = afterMove(table, position, move);
    return -legalMoves(table, left).filter((reply) => !wins(table, afterMove(table, left, reply))).length;
  });
}

/**
 * Returns the move that takes a selection, or the message that says why there is none.
 * @param {Table} table
 * @param {Position} selection
 * @returns {number | string}
 */
function moveOf(table, selection) {
  const move = table.moves.findIndex(({ take }) => take.every((count, cell) => count === selection[cell]));
  if (move >= 0) return move;
  if (piecesIn(selection) === 0) return "illegal.nothing";
  if (selection.length < 16) return table.refusal;
  const cells = selection.flatMap((count, cell) => (count ? [cell] : []));
  return new Set(cells.map((cell) => cell >> 2)).size === 1 || new Set(cells.map((cell) => cell & 3)).size === 1 ? "illegal.gap" : "illegal.line";
}

/**
 * @param {Game} game
 * @param {number} at
 * @returns {string} Whose turn it is after that many moves.
 */
function mover(game, at) {
  if (game.opponent === "human") return at % 2 ? "second" : "first";
  return at % 2 === Number(game.computerFirst) ? "you" : "computer";
}

/** @type {(table: Table, game: Game, at?: number) => string} Who wins from there with perfect play, or has won. */
const leader = (table, game, at = game.at) => mover(game, wins(table, positionOf(table, game, at)) ? at : at + 1);

/**
 * @param {Table} table
 * @param {{question: string, unaided: boolean}} exercise
 * @param {Game} game
 * @returns {"open" | "won" | "slipped" | "wrong-side" | "right-move" | "wrong-move"}
 */
function gradeOf(table, exercise, game) {
  const over = piecesIn(positionOf(table, game)) === 0;
  if (game.at === 0 || !exercise.question || (exercise.unaided && !over)) return "open";
  if (exercise.question === "find") return leader(table, game, 1) === "you" ? "right-move" : "wrong-move";
  if (leader(table, game, 0) !== "you") return over ? "wrong-side" : "open";
  if (leader(table, game) !== "you") return "slipped";
  return over ? "won" : "open";
}
