// Finds what the oldest browsers lack in a script. TypeScript says whose member
// each name is, and MDN's tables say since when each browser has had it.

import { createRequire } from "node:module";
import { parse } from "acorn";
import ts from "typescript";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {any} feature An entry of MDN's tables.
 * @param {Record<string, string>} oldest
 * @returns {string[]} The browsers that lack it.
 */
function lacking(feature, oldest) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const since = (entry) => (entry.prefix || entry.flags || entry.alternative_name ? NaN : parseFloat(String(entry.version_added).replace("≤", "")));
  return Object.keys(oldest).filter((browser) => ![support[browser]].flat().some((entry) => since(entry) <= parseFloat(oldest[browser])));
}

/**
 * Returns the names of a type and of all that it inherits from, as MDN spells them.
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(checker, part));
  const apparent = checker.getApparentType(type);
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$|Of$/, "");
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  return [name === "ParentNode" || name === "ChildNode" ? "Element" : name, ...bases.flatMap((base) => lineage(checker, base))];
}

/**
 * Returns MDN's entry for a name in a script, unless the script itself declares it.
 * @param {ts.TypeChecker} checker
 * @param {ts.Identifier} name
 */
function featureOf(checker, name) {
  const { parent, text } = name;
  const member = (owner) => {
    const owners = [...lineage(checker, checker.getTypeAtLocation(owner)), owner.getText()];
    const entries = owners.map((type) => tables.api[type] ?? tables.javascript.builtins[type]);
    return entries.map((entry) => entry?.[text] ?? entry?.[`${text}_static`]).find((entry) => entry?.__compat);
  };
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return member(parent.expression);
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === name) return member(parent.parent);
  const isGlobal = checker.getSymbolAtLocation(name)?.valueDeclaration?.getSourceFile().isDeclarationFile;
  return isGlobal ? (tables.api[text] ?? tables.api.Window[text] ?? tables.javascript.builtins[text]) : undefined;
}

/**
 * @param {string[]} paths Modules.
 * @param {Record<string, string>} oldest
 * @returns {{line: number, text: string}[][]} The faults of each.
 */
export function checkScripts(paths, oldest) {
  const program = ts.createProgram(paths, { allowJs: true, checkJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  return paths.map((path) => {
    const file = program.getSourceFile(path);
    const faults = [];
    const report = (node, text) => faults.push({ line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1, text });
    const visit = (node) => {
      const browsers = ts.isIdentifier(node) ? lacking(featureOf(checker, node), oldest) : [];
      if (browsers.length > 0) report(node, `${node.text} is too new for ${browsers.join(", ")}`);
      // Safari lacks these two parts of ES2020.
      if (ts.isBigIntLiteral(node)) report(node, "BigInt is too new");
      if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) report(node, "lookbehind is too new");
      if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
        for (const [selector, name] of node.text.matchAll(/:([a-z-]+)/g)) {
          if (lacking(tables.css.selectors[name], oldest).length > 0) report(node, `the selector ${selector} is too new`);
        }
        if (/:not\([^)]*[, >]/.test(node.text)) report(node, ":not takes only one simple selector");
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    try {
      parse(file.text, { ecmaVersion: 2020, sourceType: "module" });
    } catch (error) {
      faults.push({ line: error.loc.line, text: `not ES2020: ${error.message}` });
    }
    return faults;
  });
}
