// Small helpers for the page.

import { sure } from "../game/sure.js";

/**
 * Calls handle for an event on anything that matches the selector, now or after a swap.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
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
export function all(root, selector) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/** @type {(root: ParentNode, selector: string) => HTMLElement} The first, which must be there. */
export const one = (root, selector) => sure(all(root, selector)[0]);

/** @type {(element: HTMLElement) => HTMLElement} */
export const clone = (element) => /** @type {HTMLElement} */ (element.cloneNode(true));

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function say(text) {
  for (const live of all(document, "#live")) live.textContent = text;
}

/**
 * Names a control by its meaning, so that it is known again after its region is replaced.
 * Its words are the last resort, since a page translator changes them.
 * @param {Element} control
 * @returns {string}
 */
export function identity(control) {
  const name = control.getAttribute("name");
  if (!name) return control.getAttribute("data-act") || control.getAttribute("aria-label") || control.textContent;
  const namesakes = all(control.closest("form") ?? document, `select[name="${name}"]`);
  return `${name} ${control.getAttribute("value") ?? namesakes.findIndex((menu) => menu === control)}`;
}

/**
 * Returns the control of a new region that means what one of the old did.
 * @param {HTMLElement} fresh
 * @param {Element} control
 * @returns {HTMLElement | undefined}
 */
export function successor(fresh, control) {
  const name = identity(control);
  return all(fresh, 'a, button, input:not([type="hidden"]), select, summary, textarea').find(
    (other) => identity(other) === name,
  );
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @param {string} markup From our own messages or pages.
 */
export function fill(root, selector, markup) {
  // New text is slow to lay out.
  for (const element of all(root, selector)) if (element.innerHTML !== markup) element.innerHTML = markup;
}

/**
 * Sets an attribute, or removes it. An unchanged one is left alone, since even that makes the browser match styles
 * again.
 * @param {Element | null | undefined} element
 * @param {string} name
 * @param {string | false} value
 */
export function mark(element, name, value) {
  if (value === false) element?.removeAttribute(name);
  else if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

/** @type {(element: Element, selector: string) => HTMLElement} The nearest around it, which must be there. */
export const around = (element, selector) => /** @type {HTMLElement} */ (sure(element.closest(selector)));

/** @type {(element: Element, name: string) => string} It must be there. */
export const attribute = (element, name) => sure(element.getAttribute(name));
