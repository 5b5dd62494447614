// The engine of the game as one file. A position is 16 bits, a1 lowest, a row
// after a row. The table holds its moves left, and an even number is a win.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function one(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`no ${selector}`);
  return found;
}

const table = atob(document.body.dataset.table ?? "");
const squares = [...document.querySelectorAll("input")];
const full = 0xffff;

/** @type {{taken: number, name: string}[]} Every run of the full board. */
const runs = squares.flatMap((first, start) => {
  const found = [{ taken: 1 << start, name: first.value }];
  const across = { step: 1, last: start | 3 };
  const down = { step: 4, last: 15 };
  for (const { step, last } of [across, down]) {
    let taken = 1 << start;
    for (let end = start + step; end <= last; end += step) {
      taken |= 1 << end;
      found.push({ taken, name: `${first.value}-${squares[end]?.value}` });
    }
  }
  return found;
});

/** The game, which the address holds too. Moves past the cursor are undone. */
let game = { opponent: "learner", computerFirst: false, moves: runs.slice(0, 0), at: 0 };

/**
 * @param {number} at
 * @returns {number} The position after that many moves.
 */
function position(at = game.at) {
  return game.moves.slice(0, at).reduce((left, move) => left - move.taken, full);
}

/**
 * @param {number} at
 * @returns {boolean} Whether it is the visitor's turn after that many moves.
 */
function isMyTurn(at) {
  return at % 2 === Number(game.computerFirst);
}

/** @param {{taken: number, name: string}} move */
function play(move) {
  game.moves = [...game.moves.slice(0, game.at), move];
  game.at++;
}

function readAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  const opponent = all(document, ".switch a").find(({ id }) => id === query.get("opponent"))?.id ?? "learner";
  game = { opponent, computerFirst: query.get("first") === "computer", moves: [], at: 0 };
  for (const name of query.getAll("move")) {
    const move = runs.find((run) => run.name === name && (position() & run.taken) === run.taken);
    if (!move) break;
    play(move);
  }
  game.at = Math.max(0, Math.min(game.at, Number(query.get("at") ?? game.at) || 0));
}

/** @returns {string} */
function address() {
  const moves = game.moves.map((move) => `&move=${move.name}`).join("");
  return `#opponent=${game.opponent}&first=${game.computerFirst ? "computer" : "me"}${moves}&at=${game.at}`;
}

/**
 * How good it is to leave a position: quick wins first, then slow losses.
 * @param {number} after
 * @returns {number}
 */
function merit(after) {
  const left = (table.charCodeAt(after >> 1) >> (4 * (after & 1))) & 15;
  return left % 2 === 1 ? 16 - left : left - 16;
}

function reply() {
  const now = position();
  let choices = runs.filter((run) => (now & run.taken) === run.taken);
  const pieces = squares.filter((_, i) => (now >> i) & 1).length;
  const { opponent } = game;
  if (opponent === "expert" || (opponent === "learner" && pieces <= Number(document.body.dataset.sight))) {
    const best = Math.max(...choices.map((run) => merit(now - run.taken)));
    choices = choices.filter((run) => merit(now - run.taken) === best);
  }
  const choice = choices[Math.floor(Math.random() * choices.length)];
  if (choice) play(choice);
}

/**
 * Shows one of the site's messages.
 * @param {string} where
 * @param {string} id
 */
function tell(where, id) {
  const message = document.querySelector("template")?.content.querySelector(`[data-id="${id}"]`);
  one(where).innerHTML = message?.innerHTML ?? "";
  one(where).querySelector("code")?.append(game.moves[game.at - 1]?.name ?? "");
  one(".news").classList.toggle("problem", id.startsWith("illegal"));
}

function drawStatus() {
  const iWon = isMyTurn(game.at);
  const over = position() === 0;
  const mood = iWon ? "good" : "bad";
  const [headline, news] = iWon ? ["won.you", "ended.computer"] : ["won.computer", "ended.you"];
  tell(".turn strong", over ? headline : "turn.you");
  tell(".news", over ? news : game.at > 0 ? "took.computer" : "play.how.tactix");
  one(".status").dataset.status = over ? mood : "";
}

function draw() {
  const now = position();
  const last = game.moves[game.at - 1]?.taken ?? 0;
  squares.forEach((square, i) => {
    square.className = (now >> i) & 1 ? "p" : (last >> i) & 1 ? "g" : "";
    square.disabled = square.className !== "p";
    square.checked = false;
  });
  drawStatus();
  say(one(".status").textContent ?? "");
  one("form").toggleAttribute("data-moved", true);
  const untouched = game.moves.length <= Number(game.computerFirst);
  const usable = {
    move: now !== 0,
    undo: game.at > Number(game.computerFirst),
    redo: game.at < game.moves.length,
    mine: now === 0 || (untouched && game.computerFirst),
    starts: now === 0 || (untouched && !game.computerFirst),
    again: game.moves.length > 0,
  };
  for (const [id, can] of Object.entries(usable)) one(`#${id}`).toggleAttribute("disabled", !can);
  one("#again").classList.toggle("primary", now === 0);
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  one(`#${game.opponent}`).setAttribute("aria-current", "true");
}

/**
 * Lets the computer move if it is its turn, and shows the game.
 * @param {boolean} isNew Whether Back returns to the game before.
 */
function goOn(isNew) {
  if (!isMyTurn(game.at)) reply();
  location[isNew ? "assign" : "replace"](address());
  draw();
}

/** @param {boolean} computerFirst */
function begin(computerFirst) {
  game = { opponent: game.opponent, computerFirst, moves: [], at: 0 };
  goOn(true);
}

/**
 * Says why a selection is no move.
 * @param {HTMLInputElement[]} chosen
 */
function refuse(chosen) {
  const inLine = [0, 1].some((part) => new Set(chosen.map((square) => square.value[part])).size === 1);
  tell(".news", chosen.length === 0 ? "illegal.nothing" : inLine ? "illegal.gap" : "illegal.line");
}

on("submit", "form", (_, event) => {
  event.preventDefault();
  const chosen = squares.filter((square) => square.checked);
  const taken = chosen.reduce((sum, square) => sum + (1 << squares.indexOf(square)), 0);
  const run = runs.find((candidate) => candidate.taken === taken);
  if (!run) return taken || game.moves.length > 0 ? refuse(chosen) : begin(true);
  play(run);
  goOn(false);
});

on("change", "form", drawStatus);
on("click", "#mine", () => begin(false));
on("click", "#starts", () => begin(true));
on("click", "#again", () => begin(game.computerFirst));

on("click", "#undo", () => {
  game.at -= isMyTurn(game.at) ? 2 : 1;
  goOn(false);
});

on("click", "#redo", () => {
  game.at = Math.min(game.at + 2, game.moves.length);
  goOn(false);
});

on("click", ".switch a", (link, event) => {
  event.preventDefault();
  if (link.id === game.opponent) return;
  game.opponent = link.id;
  if (position() === 0) return begin(game.computerFirst); // who played a finished game never changes
  const finished = position(game.moves.length) === 0;
  if (finished) game.moves.length = game.at;
  goOn(finished);
});

addEventListener("hashchange", () => {
  if (location.hash === address()) return;
  readAddress();
  goOn(false);
});

readAddress();
goOn(false);
