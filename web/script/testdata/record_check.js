// Tells a seeded story of acts and visits in three tabs that share one store, and returns its first fault.

function faultInStory(seed, length) {
  const { afterAct, holdsWork, readRecord } = js.record;
  const { awaitedIn, firstUndone, isFinished, lessonToGoOn } = js.course;
  const { course } = fromServer;
  const anyOf = (some) => some[(seed = (seed * 48271) % 2147483647) % some.length];
  const frozen = (value) => {
    for (const part of Object.values(value ?? {})) if (typeof part === "object") frozen(part);
    return Object.freeze(value);
  };
  const lessons = course.filter(({ tasks }) => tasks.some(({ tick }) => tick));

  const stored = anyOf([{}, { "tactix-ticks": "rules/row" }, { "tactix-record": '{"ticks":["rules/row"]}' }]);
  const earned = new Set(readRecord(stored).ticks);
  const tabs = [anyOf(lessons), anyOf(lessons), anyOf(lessons)];
  const view = (record) =>
    JSON.stringify([lessonToGoOn(course, record), tabs.map((l) => [awaitedIn(l, record), firstUndone(l, record)])]);
  const isAllIn = (...works) => [...earned].every((tick) => works.some((work) => work?.ticks.includes(tick)));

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
    for (const tick of act.ticks ?? []) earned.add(tick);

    if (view(after) !== view(changed)) return fault("storing changed the record");
    if (!isAllIn(after, after.before)) return fault("a tick is lost");
    if (act.kind === "undo" && !isAllIn(after)) return fault("a tick did not come back");
    if (act.kind === "afresh") {
      const back = afterAct(afterAct(after, act), { kind: "undo" });
      if (holdsWork(after)) return fault("work is left");
      if (!isAllIn(back) || !before.tried.every((name) => back.tried.includes(name))) return fault("Undo loses work");
      if (!before.before && view(back) !== view(before)) return fault("Undo gives something else");
      if (before.game && back.game?.query !== before.game.query) return fault("Undo loses the game");
      continue;
    }
    const stepOf = (record) => [...lesson.tasks, undefined].indexOf(awaitedIn(lesson, record));
    if (stepOf(after) < stepOf(before)) return fault("a step has shut");
    if (isFinished(lesson, before) && !isFinished(lesson, after)) return fault("a lesson is no longer finished");
  }
  return "";
}
