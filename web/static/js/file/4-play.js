// Plays the games and exercises of the page that the take-home file shows.

/**
 * Returns the game of a region, if it has one.
 * @param {Element} inside
 * @returns {Play | undefined}
 */
function playAt(inside) {
  const region = inside.closest("[data-swap]");
  const [form] = region ? all(region, "form[data-script]") : [];
  if (!(region instanceof HTMLElement) || !form) return undefined;
  /** @type {Setup} */
  const setup = JSON.parse(form.dataset.script ?? "");
  const { start, opponent, computerFirst, moves, begun } = setup;
  const game = saved.games[region.id] ?? { start, opponent, computerFirst, moves, at: moves.length, begun, hint: 0 };
  return { region, form, setup, table: unpack(`table:${setup.table}`), game };
}

/**
 * Returns the game after a control is used, or nothing if it does not apply.
 * @param {Play} play
 * @param {string} act
 * @returns {State | undefined}
 */
function actOn({ setup, table, game: before }, act) {
  const game = { ...before, hint: 0 };
  const restarted = { ...game, moves: [], at: 0 };
  const isOver = (/** @type {number} */ at) => piecesIn(positionOf(table, game, at)) === 0;
  const stops = [...game.moves.keys(), game.moves.length].filter((at) => mover(game, at) !== "computer" || isOver(at));
  const goTo = (/** @type {number | undefined} */ at) => (at === undefined || setup.unaided ? undefined : { ...game, at });
  const [name, value = ""] = act.split(":");
  const computerFirst = value === "computer";
  switch (name) {
    case "undo":
      return goTo(stops.filter((at) => at < game.at).pop());
    case "redo":
      return goTo(stops.find((at) => at > game.at));
    case "hint":
      return isOver(game.at) ? undefined : { ...game, hint: Math.min(before.hint + 1, 2) };
    case "again":
      return game.moves.length > 0 ? restarted : undefined;
    case "side":
      return game.begun && game.computerFirst === computerFirst ? undefined : { ...restarted, computerFirst, begun: true };
    case "begin": {
      const mayChange = game.moves.length <= Number(game.computerFirst) && game.computerFirst !== computerFirst;
      return game.opponent !== "human" && (isOver(game.at) || mayChange) ? { ...restarted, computerFirst } : undefined;
    }
    default: {
      // Another opponent. Who played a finished game never changes.
      const kept = isOver(game.at) ? restarted : isOver(game.moves.length) ? { ...game, moves: game.moves.slice(0, game.at) } : game;
      const first = game.opponent === "human" ? kept.at % 2 === 1 : game.computerFirst;
      return value === game.opponent ? undefined : { ...kept, opponent: value, computerFirst: first && value !== "human" };
    }
  }
}

/** @type {(game: State, move: number) => State} */
const withMove = (game, move) => ({ ...game, moves: [...game.moves.slice(0, game.at), move], at: game.at + 1, hint: 0 });

/**
 * Lets the computer move if it is its turn, and shows the game.
 * @param {Play} play
 * @param {State} next
 */
function goOn(play, next) {
  const { region, form, table } = play;
  const moves = next.begun && mover(next, next.at) === "computer" ? choices(table, positionOf(table, next), next.opponent) : [];
  const reply = moves[Math.floor(Math.random() * moves.length)];
  const game = reply === undefined ? next : withMove(next, reply);
  saved.games[region.id] = game;
  save();
  const wasSolved = isSolved(region);
  region.toggleAttribute("data-moved", game.at > play.game.at);
  steadily(form.querySelector(boards), () => {
    drawPlay({ ...play, game });
    announceSwap(region, isSolved(region) && !wasSolved);
  });
  const [status] = all(form, ".status");
  if (document.activeElement?.matches(":disabled, body")) status?.focus({ preventScroll: true });
  if (status?.dataset.status === "bad") reveal(status);
  say(status?.textContent ?? "");
}

/**
 * @param {Play} play
 * @returns {Position}
 */
function selectionOf({ form, table }) {
  const heaps = all(form, ".heap").map((heap) => Number(heap.querySelector(":checked")?.getAttribute("value")));
  const squares = all(form, ".board > :checked").map((square) => columnAndRow(form, squaresOf(form).indexOf(square)));
  return heaps.length > 0 ? heaps : table.top.map((_, cell) => Number(squares.some(([col, row]) => 4 * row + col === cell)));
}

on("submit", "form", (form, event) => {
  event.preventDefault();
  const play = playAt(form);
  if (!play) return checkMap(form);
  if (mover(play.game, play.game.at) === "computer") return goOn(play, play.game);
  const move = moveOf(play.table, selectionOf(play));
  if (typeof move === "number") return goOn(play, withMove(play.game, move));
  const handed = move === "illegal.nothing" && !play.setup.question && actOn(play, "begin:computer");
  if (handed) return goOn(play, handed);
  steadily(form.querySelector(boards), () => {
    form.querySelector(".problem")?.remove();
    form.querySelector(".turn")?.insertAdjacentHTML("afterend", `<p class="problem" role="alert">${words(move)}</p>`);
  });
});

on("click", "[data-queens] > a[href]", (dot, event) => {
  event.preventDefault();
  const play = playAt(dot);
  if (!play) return;
  const to = queenAt(play.form, squaresOf(play.form).indexOf(dot));
  const move = moveOf(play.table, positionOf(play.table, play.game).map((count, cell) => count - (to[cell] ?? 0)));
  if (typeof move === "number") goOn(play, withMove(play.game, move));
});

on("click", "[data-act]", (control, event) => {
  event.preventDefault();
  const play = playAt(control);
  const next = play && actOn(play, control.dataset.act ?? "");
  if (!play || !next) return;
  if (next.moves.length < play.game.moves.length) beginEntry(); // so that Back brings the moves back
  goOn(play, next);
});

/**
 * Shows the feedback that the server has made for the marks on the queen's map.
 * @param {HTMLElement} form
 */
function checkMap(form) {
  const region = form.closest("section");
  const marked = all(form, "input:checked").map((square) => square.getAttribute("value"));
  const wrong = all(form, "template[data-wrong]");
  const missing = all(form, "input").length - wrong.length - marked.length;
  const feedback = wrong.find(({ dataset }) => marked.includes(dataset.wrong ?? "")) ?? form.querySelector(`template[data-missing="${missing}"]`);
  if (!region || !feedback) return;
  for (const square of form.querySelectorAll("input")) square.defaultChecked = square.checked; // the style sheet takes any other for a change
  const wasSolved = isSolved(region);
  steadily(form.querySelector(boards), () => {
    form.querySelector(".verdict")?.remove();
    form.querySelector(".status")?.insertAdjacentHTML("beforebegin", `<div class="verdict">${feedback.innerHTML}</div>`);
    region.removeAttribute("data-stale");
    drawSolved(region, feedback.matches('[data-missing="0"]'), "");
    announceSwap(region, isSolved(region) && !wasSolved);
  });
  say(form.querySelector(".verdict")?.textContent ?? "");
}

on("change", ".map", (map) => {
  steadily(map.querySelector(boards), () => drawSolved(map, false, ""));
  saved.marks[map.id] = all(map, "input:checked").map((square) => square.getAttribute("value") ?? "");
  save();
});
