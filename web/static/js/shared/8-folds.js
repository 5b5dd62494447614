// What is unfolded stays so when its region is replaced.

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * Names a fold alike in every language and every state of its block.
 * @param {Element} fold
 * @returns {string}
 */
function foldName(fold) {
  const scope = fold.closest("[id]") ?? document.body;
  const siblings = all(scope, "details").filter((other) => other.closest("[id]") === scope);
  return `${scope.id} ${scope.getAttribute("data-key") ?? ""} ${siblings.findIndex((other) => other === fold)}`;
}

function unfold() {
  for (const fold of all(document, "details:not([name])")) if (unfolded.has(foldName(fold))) fold.toggleAttribute("open", true);
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.isConnected) unfolded[target.open ? "add" : "delete"](foldName(target));
  },
  { capture: true },
);

document.addEventListener("swapped", unfold);
