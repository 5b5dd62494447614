// Holds the given styles and scripts to the oldest browsers that we serve.
// It first checks itself: each line of the too-new files must be refused.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

const oldest = { chrome: "80", firefox: "78", safari: "13.1", safari_ios: "13.4" };

const read = (path) => readFileSync(path, "utf8");
const samples = ["too-new.css", "too-new.mjs"].map((name) => fileURLToPath(new URL(name, import.meta.url)));
const paths = [...samples, ...process.argv.slice(2)];
const scripts = paths.filter((path) => !path.endsWith(".css"));
const scriptFaults = checkScripts(scripts, oldest);

for (const path of paths) {
  const faults = scriptFaults[scripts.indexOf(path)] ?? (await checkStyles(read(path), oldest));
  const lines = read(path).split("\n");
  const fail = (line, text) => {
    console.error(`${path}:${line}: ${text}\n    ${lines[line - 1].trim()}`);
    process.exitCode = 1;
  };
  if (!samples.includes(path)) {
    for (const { line, text } of faults) fail(line, text);
    continue;
  }
  lines.forEach((code, i) => {
    if (code && !code.startsWith("/*") && !faults.some(({ line }) => line === i + 1)) fail(i + 1, "the linter let this through");
  });
}
