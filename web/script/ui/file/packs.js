// The take-home file carries its pages and tables packed, and unpacks each when it is first needed.

/** @type {Record<string, string>} */
const packs = JSON.parse(document.getElementById("packs")?.textContent ?? "{}");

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
    for (let i = 0; i < count; i++) number += bytes.charCodeAt(at++) * 256 ** i;
    return number;
  };
  let size = 0;
  for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
    byte = read(1);
    size += (byte & 127) << shift;
  }
  const out = new Uint8Array(size);
  for (let end = 0; end < size; ) {
    const tag = read(1);
    const [kind, rest] = [tag & 3, tag >> 2];
    let length = kind === 1 ? (rest & 7) + 4 : rest + 1;
    if (kind === 0 && rest >= 60) length = read(rest - 59) + 1;
    const back = kind === 1 ? (rest >> 3) * 256 + read(1) : read([0, 0, 2, 4][kind] ?? 0);
    for (const stop = end + length; end < stop; end++) out[end] = kind === 0 ? read(1) : (out[end - back] ?? 0);
  }
  return out;
}

/**
 * @param {string} name
 * @returns {any} Nothing if there is no such pack.
 */
export function unpack(name) {
  const packed = packs[name];
  if (packed && !unpacked.has(name)) unpacked.set(name, JSON.parse(new TextDecoder().decode(unsnap(atob(packed)))));
  return unpacked.get(name);
}
