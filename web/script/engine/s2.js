// Decodes a block of Klaus Post's S2, which is Snappy's format with one more kind of piece, for long matches.
// The README of github.com/klauspost/compress/s2 describes it.

/**
 * A block is its length, then pieces that are either given or copied from earlier.
 * @param {string} bytes One in each character.
 * @returns {Uint8Array}
 */
export function decompress(bytes) {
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
  for (let end = 0, back = 0; end < size;) {
    const tag = bytes.charCodeAt(at++);
    const kind = tag & 3;
    const rest = tag >> 2;
    let length = rest + 1;
    if (kind === 0) {
      if (rest >= 60) length = read(rest - 59) + 1;
      for (; length > 0; length--) out[end++] = bytes.charCodeAt(at++);
      continue;
    }
    if (kind === 1) {
      const code = rest & 7;
      const offset = (rest >> 3) * 256 + bytes.charCodeAt(at++);
      back = offset || back; // 0 repeats the last, and may have a longer length after it
      length = 4 + (offset || code < 5 ? code : read(code - 4) + (code === 5 ? 4 : 256 ** (code - 5)));
    } else back = read(2 * kind - 2);
    // A copy may run on into what it writes.
    for (const from = end - back, stop = end + length; end < stop; end = Math.min(stop, 2 * end - from))
      out.copyWithin(end, from, Math.min(end, from + stop - end));
  }
  return out;
}
