// Holds the coach to the table. It knows what each idea says by its message's id, and not by the coach's own code.

import { cellsOf, groupsOf, shapeOf } from "../game/board.js";
import { adviceOn, rungs, situationOf, verdictOn } from "../game/coach.js";
import { heapsIn, isBoard, leavingsOf, piecesIn, printed } from "../game/position.js";
import { learn } from "../game/strategy.js";
import { wordsOf } from "../game/words.js";

const sorted = (values) => String([...values].sort());

export function checkerOf({ facts, words: messages }) {
  const [strategy, say] = [learn(facts), wordsOf(messages)];
  let said = new Map();
  const words = (id, ...holes) => {
    if (!(id in messages)) throw new Error(`there is no message ${id}`);
    if (id.startsWith("coach.idea.") || id.startsWith("coach.where.")) said.set(id.slice("coach.".length), holes);
    return say(id, ...holes);
  };
  const claimed = new Set(); // positions that a step of Why? takes to be lost
  const seen = new Set();

  /** Returns whether what a move leaves is what the idea asks for, or nothing if it only says where to look. */
  function letterOf({ field, now }, idea) {
    const [id, [hole]] = [...said].find(([each]) => each.startsWith("idea.") && each !== "idea.no-copy");
    const heaps = (left) => (isBoard(field) ? strategy.read(left).heaps : heapsIn(field, left).filter(Boolean));
    const count = (left) => piecesIn(field, left);
    const parity = id.endsWith("misere") ? 1 : 0;
    seen.add(id);
    if (id === "idea.table") return undefined;
    if (idea.take) return (left) => left === now - idea.take;
    if (id === "idea.end") return (left) => left === 0;
    if (id === "idea.single") return (left) => count(left) === 1;
    if (id === "idea.map") return (left) => idea.spots.includes(left);
    if (id.startsWith("idea.lone"))
      return (left) => groupsOf(left).length === count(left) && count(left) % 2 === parity;
    if (id.startsWith("idea.ones")) return (left) => heaps(left).length === count(left) && count(left) % 2 === parity;
    if (id === "idea.bundles") return (left) => heaps(left).reduce((sum, heap) => sum ^ heap, 0) === 0;
    if (id === "idea.pairs-nim")
      return (left) => heaps(left).every((n, _, all) => all.filter((m) => m === n).length % 2 === 0);
    if (id === "idea.worth" || id === "idea.heaps-nim")
      return (left) => sorted(heaps(left) ?? []) === sorted(hole.split(", "));
    return (left) => sorted(groupsOf(left).map(shapeOf)) === sorted(idea.figure.shapes.map(shapeOf));
  }

  function checkSteps({ field }, { why }) {
    const steps = why();
    if (steps.length < 1 || steps.length > 3) throw new Error(`Why? has ${steps.length} steps`);
    for (const { sentence, board, gone, take, labels } of steps) {
      if (board === undefined || /undefined|NaN|[.!?] \S/.test(sentence)) throw new Error(`a step is "${sentence}"`);
      if (gone && !labels && !leavingsOf(field, board + gone).includes(board))
        throw new Error(`"${sentence}" shows no move`);
      if (take && !leavingsOf(field, board).includes(board - take)) throw new Error(`"${sentence}" rings no move`);
      if (take || (board > 0 && /^(After your move|Your opponent breaks)/.test(sentence)))
        claimed.add(board - (take ?? 0));
    }
  }

  /** Checks a scene, given what its winning moves leave. Thoroughly, it checks Hint and every Why? too. */
  function checkScene(coach, scene, wins, thoroughly) {
    const s = situationOf(coach, scene);
    const leavings = leavingsOf(s.field, s.now);
    const isWithin = (left, where) =>
      isBoard(s.field)
        ? cellsOf(s.now - left).every((cell) => cellsOf(where).includes(cell))
        : heapsIn(s.field, s.now - left).every((n, i) => n <= heapsIn(s.field, where)[i]);
    said = new Map();
    const idea = adviceOn(coach, scene, 0, rungs.idea);
    if (wins.length === 0) {
      const tried = adviceOn(coach, scene, s.now - leavings[0], rungs.idea);
      if (idea.mood !== "lost" || tried.sentence !== idea.sentence) throw new Error(`it says "${tried.sentence}"`);
      return thoroughly && checkSteps(s, idea);
    }
    const letter = letterOf(s, idea);
    const obedient = leavings.filter(letter ?? ((left) => isWithin(left, idea.where)));
    const isSound = letter
      ? obedient.every((left) => wins.includes(left))
      : obedient.some((left) => wins.includes(left));
    if (obedient.length === 0 || !isSound) throw new Error(`whoever follows "${idea.sentence}" can lose`);
    for (const left of leavings) {
      const verdict = thoroughly ? adviceOn(coach, scene, s.now - left, rungs.idea) : verdictOn(s, s.now - left);
      if (verdict.mood !== (wins.includes(left) ? "safe" : "unsafe")) throw new Error(`it says "${verdict.sentence}"`);
      if (thoroughly && (left === wins[0] || left === leavings[0])) checkSteps(s, verdict);
    }
    if (!thoroughly) return;
    const [{ where }, { take }] = [rungs.where, rungs.move].map((rung) => adviceOn(coach, scene, 0, rung));
    if (!wins.includes(s.now - take) || !isWithin(s.now - take, where))
      throw new Error("Hint leads to no winning move");
  }

  function check(scene, isLost, wins, { knowsHeaps, thoroughly }) {
    try {
      checkScene({ strategy, words, isLost, knowsHeaps }, scene, wins, thoroughly);
    } catch (error) {
      throw new Error(`${scene.kind} ${scene.line}, ${scene.rule}: ${error.message}`, { cause: error });
    }
  }

  /** Checks every position of 4×4, given all that are lost. */
  function checkAll(rule, losses) {
    const [lost, field] = [new Set(losses), { kind: "tactix", rule, rows: 4, cols: 4 }];
    for (let n = 1; n < 65536; n++) {
      const now = (n & 15) | ((n & 0xf0) << 4) | ((n & 0xf00) << 8) | ((n & 0xf000) << 12);
      const scene = { kind: "tactix", rule, opponent: "expert", line: [printed(field, now)], lost: [lost.has(now)] };
      const wins = leavingsOf(field, now).filter((left) => lost.has(left));
      check(scene, (position) => lost.has(position), wins, { knowsHeaps: n % 3 === 0, thoroughly: n % 61 === 0 });
    }
  }

  return { check, checkAll, claimed, seen };
}
