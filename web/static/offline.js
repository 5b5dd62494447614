// The engine of the game as one file. A position is 16 bits, a1 lowest, a row
// after a row. The table holds its moves left, and an even number is a win.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function element(selector) {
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

/** @type {{taken: number, name: string, mine: boolean}[]} */
let moves = [];
let opponent = "learner";

/** @returns {number} */
function position() {
  return moves.reduce((left, move) => left - move.taken, full);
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
  if (opponent === "expert" || (opponent === "learner" && pieces <= Number(document.body.dataset.sight))) {
    const best = Math.max(...choices.map((run) => merit(now - run.taken)));
    choices = choices.filter((run) => merit(now - run.taken) === best);
  }
  const choice = choices[Math.floor(Math.random() * choices.length)];
  if (choice) moves.push({ ...choice, mine: false });
}

/**
 * Shows one of the site's messages.
 * @param {string} where
 * @param {string} id
 */
function tell(where, id) {
  const message = document.querySelector("template")?.content.querySelector(`[data-id="${id}"]`);
  element(where).replaceChildren(...(message?.cloneNode(true).childNodes ?? []));
  element(where).querySelector("code")?.append(moves.at(-1)?.name ?? "");
  element(".news").classList.toggle("problem", id.startsWith("illegal"));
}

function draw() {
  const now = position();
  const last = moves.at(-1);
  const focused = document.activeElement;
  squares.forEach((square, i) => {
    square.className = (now >> i) & 1 ? "p" : ((last?.taken ?? 0) >> i) & 1 ? "g" : "";
    square.disabled = square.className !== "p";
    square.checked = false;
  });
  tell(".turn strong", now ? "turn.you" : last?.mine ? "won.computer" : "won.you");
  tell(".news", !last ? "play.how.tactix" : now ? "took.computer" : last.mine ? "ended.you" : "ended.computer");
  element("form").toggleAttribute("data-over", now === 0);
  element("form").toggleAttribute("data-moved", true);
  element("#move").hidden = now === 0;
  element("#starts").hidden = moves.length > 0;
  element("#undo").hidden = !moves.some((move) => move.mine);
  element("#again").hidden = moves.length === 0;
  if (focused?.matches(":disabled, [hidden]")) element(now ? "#move" : "#again").focus({ preventScroll: true });
}

/**
 * Says why a selection is no move.
 * @param {HTMLInputElement[]} chosen
 */
function refuse(chosen) {
  const inLine = [0, 1].some((part) => new Set(chosen.map((square) => square.value[part])).size === 1);
  tell(".news", chosen.length === 0 ? "illegal.nothing" : inLine ? "illegal.gap" : "illegal.line");
}

element("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const chosen = squares.filter((square) => square.checked);
  const taken = chosen.reduce((sum, square) => sum + (1 << squares.indexOf(square)), 0);
  const run = runs.find((candidate) => candidate.taken === taken);
  if (run) moves.push({ ...run, mine: true });
  else if (taken || moves.length > 0) return refuse(chosen);
  reply();
  draw();
});

/**
 * @param {string} id
 * @param {() => void} act
 */
function button(id, act) {
  element(`#${id}`).addEventListener("click", () => {
    act();
    draw();
  });
}

button("starts", reply);
button("again", () => (moves = []));
button("undo", () => (moves = moves.slice(0, moves.map((move) => move.mine).lastIndexOf(true))));

/** @param {string} name */
function choose(name) {
  opponent = name;
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  element(`#${name}`).setAttribute("aria-current", "true");
}

for (const link of document.querySelectorAll(".switch a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    choose(link.id);
  });
}

choose(opponent);
draw();
