// The take-home file carries its pages and tables packed, and unpacks each when it is first needed.

const packs = document.querySelector("template");

/** @type {Map<string, any>} */
const unpacked = new Map();

/**
 * Decodes Snappy's block format: a length, then pieces that are either given or copied from earlier.
 * @param {string} bytes One in each character.
 * @returns {Uint8Array}
 */
function unsnap(bytes) {
  let at = 0;
  const read = (/** @type {number} */ count) => {
    let number = 0;
    for (let i = 0; i < count; i++) number |= bytes.charCodeAt(at++) << (8 * i);
    return number;
  };
  let size = 0;
  for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
    byte = read(1);
    size += (byte & 127) << shift;
  }
  const out = new Uint8Array(size);
  for (let end = 0; end < size;) {
    const tag = bytes.charCodeAt(at++);
    const kind = tag & 3;
    const rest = tag >> 2;
    if (kind === 0) {
      for (const stop = end + 1 + (rest < 60 ? rest : read(rest - 59)); end < stop; end++)
        out[end] = bytes.charCodeAt(at++);
      continue;
    }
    const back = kind === 1 ? (rest >> 3) * 256 + bytes.charCodeAt(at++) : read(2 * kind - 2);
    for (const stop = end + (kind === 1 ? (rest & 7) + 4 : rest + 1); end < stop; end++)
      out[end] = out[end - back] ?? 0;
  }
  return out;
}

/**
 * @param {string} name
 * @returns {any} Nothing if there is no such pack.
 */
export function unpack(name) {
  const packed = !unpacked.has(name) && packs?.content.getElementById(name)?.textContent;
  if (packed) unpacked.set(name, JSON.parse(new TextDecoder().decode(unsnap(atob(packed)))));
  return unpacked.get(name);
}

/** @type {(name: string) => import("../../engine/table.js").Table} */
export const unpackTable = (name) => unpack(`table:${name}`);
