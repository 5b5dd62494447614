// Reads the forms of a position that the site prints, and the commonest others. Whatever it reads, it reads as
// tablebase/notation does, and it refuses the rest.

import { cellAt, cellsOf, piecesOn } from "../game/board.js";
import { isBoard, withHeaps } from "../game/position.js";
import { flawIn, spanOf } from "../game/selection.js";
import { sure } from "../game/sure.js";
import { Refusal } from "./refusal.js";
import { side } from "./table.js";

/** @import { Field, Position } from "../game/position.js" */

/** @type {(text: string) => string} With one spelling for each digit and separator, and nothing that is unseen. */
export const folded = (text) =>
  text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\r\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/،/g, ",")
    .replace(/؛/g, ";");

/** @type {(text: string) => Refusal} */
const unknownForm = (text) => new Refusal("download.file.unread", text.trim());

/**
 * @param {string} kind
 * @param {string} text
 * @returns {string} The position, as Go prints it.
 */
export function readTyped(kind, text) {
  const lines = folded(text)
    .split("\n")
    .filter((line) => /[^ ]/.test(line));
  if (!text.trim() || lines.length === 0) throw new Refusal("notation.empty");
  if (/[a-np-wyz]{2}|[\u0621-\u06d3]|[[("]/i.test(text)) throw unknownForm(text); // a title, or a program's list
  return kind === "tactix" ? boardIn(lines) : heapsOf(kind, lines);
}

/** @type {(kind: string, lines: string[]) => string} */
function heapsOf(kind, lines) {
  const sizes = lines.flatMap((line) => {
    const size = /^ *(\d+)( ●)+ *$/.exec(line)?.[1];
    const fields = size && Number(size) === line.split("●").length - 1 ? [size] : line.trim().split(/ *[\t;,|] *| +/);
    if (fields.length > 1 && lines.length > 1) throw unknownForm(line);
    return fields;
  });
  const bad = sizes.findIndex((size) => !/^\d\d?$/.test(size) || Number(size) > 15);
  if (bad >= 0) throw new Refusal("notation.bad_heap", bad + 1, sure(sizes[bad]));
  const least = kind === "queen" ? 2 : 1;
  if (sizes.length < least || sizes.length > 4) throw new Refusal("notation.heap_count", 0, "", sizes.length, least);
  return sizes.map(Number).join();
}

/** @type {(rows: number, cols: number) => void} */
function checkSize(rows, cols) {
  if (Math.min(rows, cols) < 1) throw new Refusal("notation.too_small");
  if (Math.max(rows, cols) > 6) throw new Refusal("notation.too_large", 0, "", rows, cols);
  if (Math.max(rows, cols) > side) throw new Refusal("download.file.board", rows, cols);
}

/** @type {(rows: number, cols: number) => string} */
export function fullBoard(rows, cols) {
  checkSize(rows, cols);
  return Array(rows).fill("1".repeat(cols)).join("/");
}

/** @type {(text: string) => string} A tab stays, since it may stand for an empty cell. */
const unpadded = (text) => text.replace(/^ +| +$/g, "");

/** @type {(line: string) => string[]} The rows of a board that is written on one line. */
function rowsOn(line) {
  if (line.includes("/")) return line.replace(/\/$/, "").split("/");
  const separator = [..."|;\t, "].find((sign) => line.includes(sign));
  if (separator) return line.split(separator).some((row) => row.trim().length > 1) ? line.split(separator) : [line];
  if (line.length <= 6 || /[^01xo●○·._]/i.test(line)) return [line];
  const width = Math.sqrt(line.length);
  if (!Number.isInteger(width)) throw new Refusal("notation.bad_count", 0, "", line.length);
  return Array.from({ length: width }, (_, row) => line.slice(width * row, width * (row + 1)));
}

/** @type {(row: string) => string} A mark for each square. */
function marksIn(row) {
  const marks = unpadded(row);
  if (/^[^\s,;|]+$/.test(marks)) return marks;
  if (!/^[^\s,;|](?:( |\t|[,;] ?)[^\s,;|](?:\1[^\s,;|])*)$/.test(marks)) throw unknownForm(row);
  return marks.replace(/[\s,;]/g, "");
}

/** @type {(lines: string[]) => string} */
function boardIn(lines) {
  const first = sure(lines[0]);
  const rest = lines.slice(1);
  const size = rest.length === 0 && /^(\d+) *[x×*] *(\d+)$/i.exec(first.trim());
  if (size) return fullBoard(Number(size[1]), Number(size[2]));
  const isDiagram =
    rest.length > 0 && /^ +a( [b-f])* *$/.test(first) && rest.every((line, row) => line.startsWith(`${row + 1} `));
  const written = isDiagram ? rest.map((line) => line.slice(2)) : rest.length > 0 ? lines : rowsOn(unpadded(first));
  const rows = written.map(marksIn);
  const all = rows.join("");
  const cols = sure(rows[0]).length;
  rows.forEach((row, i) => {
    const stray = (/[01]/.test(all) ? /[^01xo●○·._]/i : /[^xo●○·._-]/i).exec(row)?.[0];
    if (stray) throw new Refusal("notation.bad_mark", i + 1, stray);
  });
  if (/x/i.test(all) && /o/i.test(all)) throw new Refusal("notation.mixed_marks");
  // An o may be a zero, a point may be a decimal one, and among pieces alone a space may be a gap.
  const mayBeSpaced = !/[0○·._-]/.test(all) && new Set(written.map((row) => row.trimEnd())).size > 1;
  if (
    (/o/i.test(all) && /[1●]/.test(all)) ||
    (/\./.test(all) && /0/.test(all)) ||
    (mayBeSpaced && / /.test(written.join("")))
  )
    throw unknownForm(lines.join(" "));
  const odd = rows.findIndex((row) => row.length !== cols);
  if (odd >= 0) throw new Refusal("notation.ragged_row", odd + 1, "", sure(rows[odd]).length, cols);
  checkSize(rows.length, cols);
  return rows.map((row) => row.replace(/[^1xo●]/gi, "0").replace(/[^0]/g, "1")).join("/");
}

/**
 * @param {Field} field
 * @param {Position} now
 * @param {string} text Such as b2, a1-c1 or 0,2.
 * @returns {Position} What the move takes.
 */
export function readMove(field, now, text) {
  const take = isBoard(field) ? runIn(now, text) : countsIn(field, text);
  const flaw = flawIn(field, now, take);
  if (flaw) throw new Refusal(flaw);
  return take;
}

/** @type {(now: Position, text: string) => Position} */
function runIn(now, text) {
  if (!/^[a-f][1-6](-[a-f][1-6])?$/i.test(text)) throw new Refusal("notation.bad_move", 0, text);
  const cells = text.split("-").map((name) => cellAt(Number(name[1]) - 1, parseInt(name.charAt(0), 16) - 10));
  if (!cells.every((cell) => cellsOf(now).includes(cell))) throw new Refusal("illegal.missing");
  // Empty squares between the ends are left out, so that a gap is blamed and not a missing piece.
  return piecesOn(cellsOf(now).filter((cell) => [...cells, ...spanOf(cells)].includes(cell)));
}

/** @type {(field: Field, text: string) => Position} */
function countsIn(field, text) {
  const counts = text.split(",").map(Number);
  if (!/^\d\d?(,\d\d?)*$/.test(text) || counts.length !== field.cols) throw new Refusal("notation.bad_move", 0, text);
  if (counts.some((count) => count > 15)) throw new Refusal("illegal.missing");
  return withHeaps(counts);
}
