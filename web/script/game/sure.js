// A missing value is a mistake in the program, and must not pass for a plausible one.

/**
 * @template T
 * @param {T | undefined | null} value Such as an element of a list.
 * @returns {T}
 */
export function sure(value) {
  if (value === undefined || value === null) throw new Error("a value is missing");
  return value;
}
