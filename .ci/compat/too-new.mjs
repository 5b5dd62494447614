/* The linter must refuse each line. */
document.addEventListener("submit", (event) => event.submitter);
document.addEventListener("submit", ({ submitter }) => submitter);
[1].at(-1);
[1].findLast(Boolean);
"a".replaceAll("a", "b");
Object.hasOwn({}, "a");
structuredClone({});
AbortSignal.timeout(1);
document.querySelector("p")?.replaceChildren();
document.querySelector("form")?.requestSubmit();
document.querySelector(":is(a, b)");
document.querySelector("a:has(b)");
/(?<=a)b/.test("ab");
1n.toString();
document.title ??= "a";
