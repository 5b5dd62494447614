// Tells a seeded story of acts and visits in three tabs that share one store, and returns its first fault.

function faultInStory(seed, length) {
  const { afterAct, holdsWork, newRecord, readRecord, textOf, workIn } = js.record;
  const { awaitedIn, lessonToGoOn, undoneIn } = js.course;
  const { course } = fromServer;
  const anyOf = (some) => some[(seed = (seed * 48271) % 2147483647) % some.length];
  const frozen = (value) => {
    for (const part of Object.values(value ?? {})) if (typeof part === "object") frozen(part);
    return Object.freeze(value);
  };
  const lessons = course.filter(({ tasks }) => tasks.some(({ tick }) => tick));

  const stored = anyOf([{}, { "tactix-ticks": "rules/row" }, { "tactix-record": '{"ticks":["rules/row"]}' }]);
  const tabs = [anyOf(lessons), anyOf(lessons), anyOf(lessons)];
  const view = (record) =>
    JSON.stringify([lessonToGoOn(course, record), tabs.map((l) => [awaitedIn(l, record), undoneIn(l, record)])]);
  const workOf = (work) => textOf(work ?? newRecord);

  for (let turn = 0; turn < length; turn++) {
    const [tab, before] = [anyOf([0, 1, 2]), frozen(readRecord(stored))];
    const [lesson, task] = [tabs[tab], anyOf(tabs[tab].tasks)];
    const act = anyOf([
      undefined, // a visit
      { kind: "move" },
      { kind: "try", task: task.name },
      { kind: "unfold", lesson: lesson.name },
      { kind: "answer", task: task.name, chosen: [true] },
      { kind: "solve", ticks: [anyOf(lesson.tasks.filter(({ tick }) => tick)).tick] },
      { kind: "decide", deck: anyOf(["a", "b"]), key: anyOf(["1", "2", "3"]), solved: anyOf([true, false]) },
      { kind: "play", unfinished: anyOf([undefined, "move=a1"]) },
      { kind: "afresh" },
      { kind: "undo" },
    ]);
    const fault = (words) => `turn ${turn}, ${JSON.stringify(act)}: ${words}`;
    if (!act) {
      tabs[tab] = anyOf(lessons);
      const text = JSON.stringify([before, stored]);
      if (view(before) !== view(readRecord(stored))) return fault("two tabs show one record differently");
      if (JSON.stringify([readRecord(stored), stored]) !== text) return fault("a visit changed the record");
      continue;
    }

    const isOnList = act.kind === "afresh" || act.kind === "undo";
    const changed = afterAct(before, act, isOnList ? undefined : lesson.name);
    stored["tactix-record"] = JSON.stringify(changed);
    delete stored["tactix-ticks"];
    const after = readRecord(stored);

    if (view(after) !== view(changed)) return fault("storing changed the record");
    if (holdsWork(after) && view(workIn(textOf(after))) !== view(after)) return fault("a link changed the work");
    const [was, wasAside, is, isAside] = [before, before.before, after, after.before].map(workOf);
    if (act.kind === "undo") {
      if (is + isAside !== (before.before ? wasAside + was : was + wasAside)) return fault("Undo is no swap");
      continue;
    }
    if (act.kind === "afresh") {
      if (holdsWork(after)) return fault("work is left");
      if (isAside !== (holdsWork(before) ? was : wasAside)) return fault("something else is put aside");
      continue;
    }
    if (isAside !== wasAside) return fault("the work that was put aside has changed");
    if (![...before.ticks, ...(act.ticks ?? [])].every((t) => after.ticks.includes(t))) return fault("a tick is lost");
    const stepOf = (record) => [...lesson.tasks, undefined].indexOf(awaitedIn(lesson, record));
    if (stepOf(after) < stepOf(before)) return fault("a step has shut");
    if (!undoneIn(lesson, before)[0] && undoneIn(lesson, after)[0]) return fault("a lesson is no longer finished");
  }
  return "";
}
