// The site's messages, which the server gives as markup with their holes open. A missing message or hole throws.

/** @typedef {(id: string, ...holes: (string | number)[]) => string} Words A hole is markup, or a count. */
/** @typedef {string | Record<string, string>} Wording One that counts has a form for some of CLDR's categories. */

/** @type {(messages: Record<string, Wording>) => Words} The first count among the holes picks the form, as in Go. */
export function wordsOf(messages) {
  const digits = [...String(messages["language.digits"])];
  const categoryOf = (/** @type {unknown} */ count) =>
    typeof count === "number" ? new Intl.PluralRules(String(messages["language.code"])).select(count) : "other";
  return (id, ...holes) => {
    const wording = messages[id];
    const count = holes.find((hole) => typeof hole === "number");
    const form = typeof wording === "object" ? (wording[categoryOf(count)] ?? wording.other) : wording;
    if (form === undefined) throw new Error(`there is no message ${id}`);
    return form.replace(/\{(\d)\}/g, (name, index) => {
      const hole = holes[index];
      if (typeof hole === "string") return hole;
      if (!Number.isInteger(hole)) throw new Error(`the message ${id} has ${hole} for ${name}`);
      return String(hole).replace(/\d/g, (digit) => String(digits[Number(digit)]));
    });
  };
}
