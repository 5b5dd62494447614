// Finds what the oldest browsers lack in a style sheet.

import postcss from "postcss";
import stylelint from "stylelint";
import compat from "stylelint-browser-compat";

/** A browser that lacks one of these skips it, and the page loses only polish. */
const harmless = [
  "at-rules.media.forced-colors",
  "at-rules.page",
  "at-rules.page.size",
  "properties.-webkit-tap-highlight-color",
  "properties.color-scheme",
  "properties.contain",
  "properties.contain.content",
  "properties.contain.layout",
  "properties.forced-color-adjust",
  "properties.print-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-underline-offset",
  "properties.text-wrap",
  "properties.scroll-margin-top",
  "properties.scroll-margin-bottom",
  "properties.scroll-padding-top",
];

/** The plugin would refuse these even where they work, so faultInContext judges them. */
const contextual = ["properties.appearance", ...["content", "items", "self"].map((name) => `properties.align-${name}.flex_context.start_end`)];

/**
 * Returns what the plugin cannot see in a declaration, because it depends on its neighbours.
 * @param {import("postcss").Declaration} declaration
 * @returns {string | undefined}
 */
function faultInContext({ prop, value, parent }) {
  const beside = (name) => parent.nodes.find((node) => node.prop === name)?.value;
  const isGrid = beside("display")?.endsWith("grid");
  if (/^(row-|column-)?gap$/.test(prop) && !isGrid) return `${prop} needs "display: grid" beside it. Use margins in flex, or grid-${prop} to change a grid's`;
  if (/^grid-.*gap$/.test(prop) && beside("display") && !isGrid) return `${prop} does nothing in flex`;
  if (/^(align|justify|place)-(items|content)$/.test(prop) && /^(start|end)$/.test(value) && beside("display")?.endsWith("flex")) return `use flex-${value}`;
  if (prop === "content" && value.replace(/"[^"]*"|url\(.*?\)/g, "").includes("/")) return "content has no alternative text";
  if (prop === "appearance" && !(beside("-webkit-appearance") && beside("-moz-appearance"))) return "appearance needs -webkit-appearance and -moz-appearance beside it";
  return undefined;
}

/**
 * @param {string} code
 * @param {Record<string, string>} oldest
 * @returns {Promise<{line: number, text: string}[]>}
 */
export async function checkStyles(code, oldest) {
  const sheet = postcss.parse(code);
  const faults = [];
  const enhancements = [];
  sheet.walkAtRules("supports", ({ source }) => void enhancements.push(source));
  sheet.walkRules(/:not\([^)]*[, >]/, ({ source }) => void faults.push({ line: source.start.line, text: ":not takes only one simple selector" }));
  sheet.walkDecls((declaration) => {
    const text = faultInContext(declaration);
    if (text) faults.push({ line: declaration.source.start.line, text });
  });

  const options = {
    browserslist: [`chrome ${oldest.chrome}`, `firefox ${oldest.firefox}`, `ios_saf ${oldest.safari_ios}`],
    allow: { features: [...harmless, ...contextual], prefix: true, partialImplementation: true },
  };
  const { results } = await stylelint.lint({ code, config: { plugins: [compat], rules: { "plugin/browser-compat": [true, options] } } });
  faults.push(...results[0].warnings);
  return faults.filter(({ line }) => !enhancements.some(({ start, end }) => start.line <= line && line <= end.line));
}
