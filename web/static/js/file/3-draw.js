// Draws a game on the table that the server made for its start.

/**
 * @typedef {object} Setup What the server says of one game.
 * @property {string} table
 * @property {Position} start
 * @property {string} opponent
 * @property {boolean} computerFirst
 * @property {number[]} moves
 * @property {string} how
 * @property {string} question None in a free game.
 * @property {boolean} begun
 * @property {boolean} fixed
 * @property {boolean} unaided
 * @property {number} last
 * @property {number} explained
 * @property {Record<string, string>} endings
 */
/** @typedef {Game & {begun: boolean, hint: number}} State A hint is 1 for the idea, and 2 for the move. */
/** @typedef {{region: HTMLElement, form: HTMLElement, setup: Setup, table: Table, game: State}} Play */

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @param {string} markup From our own messages.
 */
function fill(root, selector, markup) {
  for (const element of all(root, selector)) element.innerHTML = markup;
}

/**
 * @param {HTMLElement} square
 * @param {string} look
 * @param {boolean} usable
 * @param {boolean} chosen
 */
function drawSquare(square, look, usable, chosen) {
  square.className = look;
  if (square instanceof HTMLInputElement) Object.assign(square, { disabled: !usable, checked: chosen });
  if (square instanceof HTMLAnchorElement && usable) square.href = location.hash;
  else square.removeAttribute("href");
  if (square.localName !== "i") square.setAttribute("aria-hidden", String(!usable));
}

/** @type {(form: HTMLElement) => HTMLElement[]} */
const squaresOf = (form) => all(form, ".board > :not(b)");

/** @type {(form: HTMLElement, index: number) => [number, number]} A square's column and row, from the top left. */
const columnAndRow = (form, index) => {
  const cols = Number(form.querySelector(".board")?.getAttribute("data-cols"));
  return [index % cols, Math.floor(index / cols)];
};

/** @type {(form: HTMLElement, index: number) => Position} The heaps that a square of the queen's board stands for. */
const queenAt = (form, index) => {
  const [across, down] = columnAndRow(form, index);
  return [across, Math.sqrt(squaresOf(form).length) - 1 - down];
};

/** @param {Play} play */
function drawPieces({ form, setup, table, game }) {
  const now = positionOf(table, game);
  const live = game.begun && mover(game, game.at) !== "computer";
  const gone = table.moves[game.moves[game.at - 1] ?? setup.last]?.take ?? [];
  const hinted = game.hint === 2 ? (table.moves[lookUp(table, "hints", now)]?.take ?? []) : [];

  all(form, ".heap").forEach((heap, cell) => {
    const [size = 0, taken = 0, chosen = 0] = [now[cell], gone[cell], hinted[cell]];
    const [none, ...pile] = all(heap, "input");
    heap.setAttribute("aria-label", words("board.heap", cell + 1, size));
    if (none instanceof HTMLInputElement && none.nextSibling) {
      none.checked = true;
      none.nextSibling.textContent = inDigits(size);
    }
    pile.forEach((piece, height) => {
      const look = height < size - chosen ? "p" : height < size ? "p m" : height < size + taken ? "g" : "";
      piece.setAttribute("value", String(size - height));
      piece.setAttribute("aria-label", words("board.take", size - height));
      drawSquare(piece, look, live && height < size, chosen > 0 && height === size - chosen);
    });
  });

  const isQueens = form.querySelector("[data-queens]") !== null;
  if (isQueens) form.querySelector(".board")?.setAttribute("aria-label", words("board.queen", ...now));
  squaresOf(form).forEach((square, index) => {
    if (isQueens) {
      const take = queenAt(form, index).map((count, cell) => (now[cell] ?? 0) - count);
      const is = (/** @type {Position} */ counts) => String(counts) === String(take);
      const look = is([0, 0]) ? "p" : is(gone.map((count) => -count)) ? "g" : is(hinted) ? "aim" : "";
      return drawSquare(square, look, live && typeof moveOf(table, take) === "number", false);
    }
    const [col, row] = columnAndRow(form, index);
    const cell = 4 * row + col;
    drawSquare(square, hinted[cell] ? "p m" : now[cell] ? "p" : gone[cell] ? "g" : "", live && now[cell] === 1, hinted[cell] === 1);
  });
}

/**
 * @param {Play} play
 * @returns {[string, string, string]} The headline, the news and the mood of a game, apart from any grade.
 */
function gameStatus({ setup, table, game }) {
  const now = positionOf(table, game);
  const last = mover(game, game.at + 1);
  if (piecesIn(now) === 0) {
    const winner = leader(table, game);
    return [words(`won.${winner}`), words(`ended.${last}`), winner === "computer" ? "bad" : "good"];
  }
  const headline = words(`turn.${mover(game, game.at)}`);
  const named = (/** @type {number | undefined} */ move) => table.moves[move ?? -1]?.words ?? "";
  const idea = game.hint ? table.words[lookUp(table, "ideas", now)] : "";
  if (game.hint === 1) return [headline, idea ? words("hint.idea", idea) : words("hint.lost"), ""];
  if (game.hint === 2) return [headline, words(idea ? "hint.win" : "hint.loss", named(lookUp(table, "hints", now))), ""];
  if (mover(game, game.at) === "computer") return [headline, words("play.proceed"), ""];
  return [headline, game.at > 0 ? words(`took.${last}`, named(game.moves[game.at - 1])) : setup.how, ""];
}

/**
 * @param {Play} play
 * @returns {[string, string, string]}
 */
function gradedStatus(play) {
  const { setup, table, game } = play;
  const [headline, news, mood] = gameStatus(play);
  const [first = "", reply = ""] = game.moves.map((move) => table.moves[move]?.words);
  const grade = gradeOf(table, setup, game);
  const ending = setup.endings[grade];
  if (grade === "won") return [words("grade.won"), ending ?? news, mood];
  if (grade === "wrong-side") return [headline, ending ?? news, "bad"];
  if (grade === "slipped") return [words("grade.slipped"), ending ?? words("feedback.slipped", news), "bad"];
  if (grade === "wrong-move") return [words("grade.wrong"), [words("feedback.wrong", first), words("feedback.refuted", first, reply)][game.at - 1] ?? news, "bad"];
  if (grade === "right-move" && game.at <= 2) return [words("grade.right"), words("feedback.right", first, news), "good"];
  return [headline, news, mood];
}

/**
 * Lists the moves that threw a win away, once the game is over.
 * @param {Play} play
 */
function drawReview({ region, form, setup, table, game }) {
  region.querySelector(".review")?.remove();
  const isWanted = table.hints && piecesIn(positionOf(table, game)) === 0 && (!setup.question || gradeOf(table, setup, game) === "slipped");
  if (!isWanted) return;
  const slips = game.moves.flatMap((move, at) => {
    if (leader(table, game, at) === leader(table, game, at + 1)) return [];
    const better = table.moves[lookUp(table, "hints", positionOf(table, game, at))];
    return `<p class="slip">${words(`slip.${mover(game, at)}`, at + 1, table.moves[move]?.words ?? "", better?.words ?? "")}</p>`;
  });
  (region.querySelector(".side > div") ?? form).insertAdjacentHTML("afterend", `<div class="review">${slips.join("") || words("review.clean")}</div>`);
}

/**
 * Shows a solved exercise's explanation in place of its hints.
 * @param {HTMLElement} exercise
 * @param {boolean} solved
 * @param {string} aside
 */
function drawSolved(exercise, solved, aside) {
  exercise.toggleAttribute("data-solved", solved);
  const [hints] = all(exercise, "details.hint");
  if (!hints) return;
  hints.hidden = solved;
  if (hints.nextElementSibling?.matches(".why")) hints.nextElementSibling.remove();
  if (!solved) return;
  hints.insertAdjacentHTML("afterend", hints.querySelector(".why")?.outerHTML ?? "");
  if (aside) exercise.querySelector("details.hint + .why > :last-child")?.insertAdjacentHTML("afterbegin", `<p class="aside">${aside}</p>`);
}

/** @param {Play} play */
function drawPlay(play) {
  const { region, form, setup, table, game } = play;
  drawPieces(play);
  form.querySelector(".problem")?.remove();
  if (game.begun) {
    const [headline, news, mood] = gradedStatus(play);
    fill(form, ".turn strong", headline);
    fill(form, ".news", news);
    form.querySelector(".status")?.setAttribute("data-status", mood);
  }
  fill(region, ".switch + .note", words(`opponent.about.${game.opponent}`));
  drawReview(play);

  const grade = gradeOf(table, setup, game);
  const solved = grade === "won" || grade === "right-move";
  const over = piecesIn(positionOf(table, game)) === 0;
  const [found, explained] = [table.moves[game.moves[0] ?? -1], table.moves[setup.explained]];
  const isAnother = grade === "right-move" && explained && found !== explained;
  const exercise = form.closest("section");
  if (exercise && setup.question) drawSolved(exercise, solved, isAnother ? words("feedback.another", found?.words ?? "", explained.words) : "");
  form.querySelector('[value="move"]')?.toggleAttribute("disabled", over || !game.begun);
  form.querySelector(".more > :last-child")?.classList.toggle("primary", setup.question ? solved : over);
  for (const control of all(region, "[data-act]")) {
    const usable = actOn(play, control.dataset.act ?? "") !== undefined;
    if (control.matches("button")) control.toggleAttribute("disabled", !usable);
    else if (usable) control.setAttribute("href", location.hash);
    else control.removeAttribute("href");
    if (control.matches("a") && !usable) control.setAttribute("aria-current", "true");
    else control.removeAttribute("aria-current");
  }
}
