// Every page works as plain links and forms. Inside an element marked data-swap,
// this follows them by fetching the page and replacing only that element.
//
// The scripts in this folder are served as one module, in the order of their names.

document.documentElement.classList.add("js");

/** @type {Map<string, AbortController>} The request under way in each region. */
const pending = new Map();

/**
 * Calls handle for an event on anything that matches the selector, now or after a swap.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(root, selector) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
function say(text) {
  for (const live of all(document, "#live")) live.textContent = text;
}

/**
 * Names a control or a fold so that its successor can be found after a swap.
 * @param {Element} control
 * @returns {string}
 */
function identity(control) {
  if (control instanceof HTMLDetailsElement) return control.className + control.id + control.dataset.step;
  const name = control.getAttribute("name");
  return `${control.tagName} ${name ? name + control.getAttribute("value") : control.textContent}`;
}

/**
 * Puts fresh in the place of region, keeping the focus and what was unfolded.
 * @param {HTMLElement} region
 * @param {HTMLElement} fresh
 * @param {boolean} anew Whether it starts something new, whose beginning should be in sight.
 */
function replace(region, fresh, anew) {
  const unfolded = anew ? [] : all(region, "details[open]").map(identity);
  for (const details of all(fresh, "details")) if (unfolded.includes(identity(details))) details.toggleAttribute("open", true);
  const active = document.activeElement;
  const focused = active && region.contains(active) ? identity(active) : "";
  /** @param {HTMLElement} root */
  const pieces = (root) => all(root, ".table .p").length;
  fresh.toggleAttribute("data-moved", pieces(fresh) < pieces(region));
  region.replaceWith(fresh);

  const problem = fresh.querySelector(".fields .problem");
  const field = problem?.parentElement?.querySelector("textarea");
  const same = all(fresh, "a, button, input, select, summary, textarea").find((control) => identity(control) === focused);
  const [status] = all(fresh, "[data-status]");
  (field ?? (anew ? status : (same ?? status)))?.focus({ preventScroll: !anew });
  say(all(fresh, "[data-say]").map((element) => element.textContent).join(" "));
  document.dispatchEvent(new Event("swapped"));
}

/**
 * Shows url in one region. A game is one entry in the history; push starts another.
 * @param {string} id
 * @param {string} url
 * @param {boolean} push
 */
async function swap(id, url, push) {
  pending.get(id)?.abort();
  const request = new AbortController();
  pending.set(id, request);
  const region = document.getElementById(id);
  region?.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => request.abort(), 20000);
  try {
    const response = await fetch(url, { signal: request.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById(id);
    if (!region || !fresh) return location.assign(url); // an error page
    const { hash } = new URL(url);
    const address = response.url + (hash === `#${id}` ? hash : "");
    if (push) history.replaceState(id, "");
    history[push && response.ok ? "pushState" : "replaceState"](id, "", address);
    document.title = page.title;
    document.getElementById("languages")?.replaceWith(page.getElementById("languages") ?? "");
    replace(region, fresh, push);
  } catch {
    if (region && pending.get(id) === request) showOffline(region);
  } finally {
    clearTimeout(timer);
    if (pending.get(id) === request) pending.delete(id);
  }
}

/** @param {HTMLElement} region */
function showOffline(region) {
  const problem = document.createElement("p");
  problem.className = "problem";
  problem.setAttribute("role", "alert");
  problem.textContent = document.getElementById("live")?.dataset.offline ?? "";
  for (const old of all(region, "[data-status] :is(.news, .problem)")) old.remove();
  region.querySelector("[data-status]")?.append(problem);
  region.removeAttribute("aria-busy");
}

/**
 * Follows a link or form. While a move is on its way, a second tap does nothing.
 * @param {HTMLElement} control
 * @param {string} url
 */
function follow(control, url) {
  const id = control.closest("[data-swap]")?.id ?? "";
  if (!pending.has(id) || control.matches("[data-auto]")) swap(id, url, control.closest("[data-push]") !== null);
}

on("click", "[data-swap] a[href]", (link, event) => {
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.pathname !== location.pathname || link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  // The second click of a double one may land on a link that the first has just put there.
  if (event.detail < 2 || !link.matches(".primary")) follow(link, link.href);
});

on("click", "[data-swap] button.primary", (_, event) => {
  if (event.detail > 1) event.preventDefault();
});

on("submit", "[data-swap] form", (form, event) => {
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const url = new URL(form.action);
  for (const [name, value] of new FormData(form)) url.searchParams.append(name, String(value));
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) url.searchParams.append(button.name, button.value);
  follow(form, url.href);
});

on("change", "form[data-auto]", (form) => {
  form.querySelector("button")?.click();
});

addEventListener("popstate", ({ state }) => {
  if (typeof state === "string") swap(state, location.href, false);
});
