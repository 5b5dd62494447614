// The take-home file carries its pages and tables in packs, and opens each when it is first needed.
// web/takehome/packs.go makes them.

import { decompress } from "../../engine/s2.js";
import { tableName } from "../../engine/table.js";
import { sure } from "../../game/sure.js";

const packs = document.querySelector("template");

/** @type {Map<string, Record<string, any>>} */
const opened = new Map();

/**
 * @param {string} name Of a page or a table.
 * @returns {any} Nothing if no pack has it.
 */
export function unpack(name) {
  const pack = sure(name.split("?")[0]);
  const packed = !opened.has(pack) && packs?.content.getElementById(pack)?.textContent;
  if (packed) opened.set(pack, JSON.parse(new TextDecoder().decode(decompress(atob(packed)))));
  return opened.get(pack)?.[name];
}

/** @type {(field: import("../../game/position.js").Field) => import("../../engine/table.js").Table} */
export const tableOf = (field) => sure(unpack(`table:${tableName(field)}`));

/** @type {(name: string) => DocumentFragment} A copy to fill, of markup that web/takehome/moulds.go has drawn. */
export function copyOfMould(name) {
  const mould = Object.assign(document.createElement("template"), { innerHTML: sure(unpack(name)) });
  return document.importNode(mould.content, true);
}
