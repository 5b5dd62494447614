// Inside a region, which is an element marked data-swap, this follows links and
// sends forms by fetching the page and replacing only that region.

import { withPairs } from "../../game/query.js";
import { isSwitchedOn, onCoachSwitch } from "../coach.js";
import { all, around, attribute, on, successor } from "../dom.js";
import { words } from "../fromserver.js";
import { showNotice } from "../notice.js";
import { askWorker } from "../offline.js";
import { clearPending } from "../region.js";
import { ownAddress, showAddress } from "./address.js";
import { forgetEdits, looksLikeAMove, showPending, swap } from "./swap.js";

/** @typedef {{address: string, ok: boolean, page: Document}} Answer */

/** @type {Map<string, Promise<Answer>>} Answers that were asked for ahead of Move, by address. */
const early = new Map();

/**
 * The request under way in each region: the control that made it, and those tapped since.
 * @type {Map<string, {control: HTMLElement, waiting: HTMLElement[]}>}
 */
const underWay = new Map();

/**
 * @param {string} address
 * @param {string} region The id of the one that is wanted.
 * @returns {Promise<Answer>}
 */
async function ask(address, region) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), 20000);
  try {
    // The server follows its own redirects, so a move and its reply take one request.
    const response = await fetch(address, {
      signal: request.signal,
      headers: { "Tactix-Follow": "1", "Tactix-Region": region },
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A proxy or a hotel's Wi-Fi may answer in the site's place, and its page must not replace the game.
    if (response.status >= 500 || !page.getElementById("notice"))
      throw new Error(`no answer from the site: ${response.status}`);
    return { address: response.headers.get("Content-Location") ?? address, ok: response.ok, page };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns the address that a link, a button or a menu asks for.
 * @param {HTMLElement} control
 * @returns {string}
 */
function addressOf(control) {
  const form = control.closest("form");
  if (control instanceof HTMLAnchorElement || !form) return ownAddress(attribute(control, "href"));
  const query = new URLSearchParams();
  new FormData(form).forEach((value, name) => query.append(name, String(value)));
  if (control instanceof HTMLButtonElement && control.name) query.append(control.name, control.value);
  return ownAddress(`${location.pathname}?${query.toString().replace(/%2F|%2C/g, decodeURIComponent)}`);
}

/**
 * Follows a control. While a request is under way, it waits for its turn, and is
 * then found again on the new page, so that each tap acts on what the last one left.
 * @param {HTMLElement} control
 * @param {HTMLElement[]} waiting
 * @param {string} address
 */
async function follow(control, waiting = [], address = addressOf(control)) {
  const region = control.closest("[data-swap]");
  if (!(region instanceof HTMLElement)) return;
  const earlier = underWay.get(region.id);
  if (earlier) {
    if (mayWait(control, earlier.control)) {
      earlier.waiting.push(control);
      showPending(control);
    }
    return;
  }
  const request = { control, waiting };
  underWay.set(region.id, request);
  region.setAttribute("aria-busy", "true");
  for (const tapped of [control, ...waiting]) showPending(tapped);
  forgetEdits(control);

  showNotice("");
  const patience = setTimeout(() => underWay.get(region.id) === request && showNotice(words("notice.waiting")), 2500);
  const answer = await (early.get(address) ?? ask(address, region.id)).catch(() => undefined);
  clearTimeout(patience);
  if (underWay.get(region.id) !== request) return; // Back or Forward came first
  underWay.delete(region.id);
  early.clear();
  clearPending(region);
  if (!answer) {
    for (const form of all(region, "form[data-auto]")) if (form instanceof HTMLFormElement) form.reset();
    const isInCopy = await askWorker(navigator.serviceWorker?.controller, { canShow: location.href });
    return showNotice(words(isInCopy ? "notice.offline-kept" : "notice.offline"), () => follow(control, [], address));
  }
  showNotice("");
  const fresh = answer.page.getElementById(region.id);
  if (!fresh) return location.assign(address); // an error page
  showAddress(
    withCoach(answer.address, isSwitchedOn(region)),
    answer.ok && control.closest("[data-push]") && !control.matches("[data-quiet]") ? region.id : undefined,
  );
  document.title = answer.page.title;
  swap(region, fresh, control);

  const [next, ...rest] = request.waiting.flatMap((tapped) => successor(fresh, tapped) ?? []).filter(isUsable);
  if (next) follow(next, rest);
  else askEarly(fresh);
}

/**
 * Reports whether a control will mean the same once the request under way is answered.
 * Move will not: nobody should make one without seeing the reply.
 * @param {HTMLElement} control
 * @param {HTMLElement} earlier
 * @returns {boolean}
 */
function mayWait(control, earlier) {
  if (control.matches("[data-repeats], .board button, select")) return true;
  return control !== earlier && control.matches('.button, .switch a, .sides a, button:not([value="move"])');
}

/** @type {(control: HTMLElement) => boolean} */
const isUsable = (control) => !control.matches(":disabled, a:not([href])");

export function abandonRequests() {
  underWay.clear();
  showNotice("");
  early.clear();
  for (const region of all(document, "[data-swap]")) clearPending(region);
}

/**
 * Asks for the answer to the selected move, so that it is there when Move is pressed.
 * @param {HTMLElement} within
 */
function askEarly(within) {
  const [move] = all(within, '[value="move"]:enabled');
  if (!move || !looksLikeAMove(move)) return;
  const address = addressOf(move);
  if (early.has(address)) return;
  const answer = ask(address, around(move, "[data-swap]").id);
  early.set(address, answer);
  answer.catch(() => early.get(address) === answer && early.delete(address));
}

/**
 * The coach's switch belongs to its game, so it is in that game's address.
 * @param {string} address
 * @param {boolean} coached
 * @returns {string}
 */
function withCoach(address, coached) {
  const { pathname, search } = new URL(address, location.href);
  return [pathname, withPairs(search.slice(1), ["coach"], coached ? ["coach=1"] : [])].filter(Boolean).join("?");
}

export function fetchRegions() {
  onCoachSwitch((_, coached) => showAddress(withCoach(location.href, coached)));

  on("click", "[data-swap] a[href]", (link, event) => {
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      return;
    if (event.defaultPrevented) return; // the coach has answered it
    if (link.target || link.pathname !== location.pathname || link.getAttribute("href")?.startsWith("#")) return;
    event.preventDefault();
    follow(link);
  });

  // Enter in a form clicks its first button, so this hears of every way to send one.
  on("click", '[data-swap] form button:not([type="button"])', (button, event) => {
    event.preventDefault();
    follow(button);
  });

  on("change", "form[data-auto] select", (menu) => follow(menu));

  on("change", "[data-swap] .table", (table) => {
    if (!table.closest("[aria-busy]")) askEarly(table);
  });

  // A form marked data-keep puts its fields into the address as they change, with no request.
  on("change", "form[data-keep]", (form) => showAddress(`${addressOf(form)}&do=${form.dataset.keep}`));
}
