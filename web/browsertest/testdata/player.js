// Wins a 3×3 game on the play page. Then it opens a lesson in the take-home file, and wins the same game there.
// It reports the last headline or what went wrong.

const game = location.search;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} square */
const pieceOn = (square) => document.querySelector(`.table input.p[value=${square}]`);

const position = () => [1, 2, 3].map((row) => [..."abc"].map((col) => (pieceOn(col + row) ? 1 : 0)).join("")).join("/");

/**
 * Clicks an element, if a finger could.
 * @param {HTMLElement} element
 */
function tap(element) {
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  if (height < 43 || document.elementFromPoint(x + width / 2, y + height / 2) !== element) throw new Error(`cannot tap ${element.outerHTML}`);
  element.click();
}

async function play() {
  if (location.search.includes("move=")) throw new Error("a move loaded a new page");
  if (getComputedStyle(pieceOn("a1"), "::before").backgroundImage === "none") throw new Error("the pieces are not drawn");
  while (position().includes("1")) {
    const before = position();
    const { moves } = await (await fetch(`/api/v1/lookup?pos=${before}`)).json();
    const [from, to = from] = moves[0].move.split("-");
    for (const piece of document.querySelectorAll(".table input.p")) {
      if ([0, 1].every((i) => from[i] <= piece.value[i] && piece.value[i] <= to[i])) tap(piece);
    }
    tap(document.querySelector("[value=move]"));
    for (let waits = 0; position() === before; waits++) {
      if (waits > 400) throw new Error(`no answer to ${moves[0].move} in ${before}`);
      await pause(50);
    }
  }
  return document.querySelector(".turn strong").textContent.trim();
}

async function readAndPlay() {
  await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve))); // no finger is quicker
  const titles = String([...document.querySelectorAll("h1")].map((title) => title.textContent));
  if (!/^[^,]*Nim[^,]*$/.test(titles)) throw new Error(`the file's lesson has the titles ${titles}`);
  location.hash = `/play${game}`;
  await new Promise((resolve) => addEventListener("hashchange", resolve));
  return play();
}

const inFile = document.body.matches(".file");
(inFile ? readAndPlay() : play()).catch(String).then((body) => {
  if (!inFile && body === "You win!") location.assign(`/file${game}#/lessons/nim`);
  else fetch("/report", { method: "POST", body });
});
