/** Coordinate pairs, with or without a header of the size and their count. */

import { say, sentences } from '../words/phrase.ts';
import { invalid, quoted } from './error.ts';
import {
  checkLength,
  checkSize,
  type Given,
  isOnBoard,
  type Problem,
  type Size,
  type Square,
  sizeOf,
} from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';
import { offBoard, writeSize } from './squares.ts';

const THE_LIST = say('the-list');

export interface Numbers {
  line: Line;
  values: number[];
}

/** Spreadsheets write `4.0` and `1E+09`. */
export const isWholeNumber = (word: string): boolean =>
  /^[+-]?\d+(\.\d*)?(e\+?\d+)?$/i.test(word) && Number.isInteger(Number(word));

export function wholeNumber(word: string, line: Line): number {
  if (!isWholeNumber(word)) faultAt(line, say('not-whole', { text: quoted(word) }));
  return Number(word);
}

export const isNumeric = ({ text }: Line): boolean =>
  /^[\d\s,;|"'.+-]*$/.test(text) && /\d/.test(text) && !/(^|\D)\.|-(\D|$)/.test(text);

/** A line's numbers. `1,4 2,2` and `1 4; 2 2` are cut into their pairs. */
export function numbersIn(lines: Line[]): Numbers[] {
  const all: Numbers[] = [];
  for (const line of lines) {
    const isRun = /^\s*(\d+,\d+[;\s]+\d+,\d|\d+ \d+[,;]\s*\d+ \d|\d+, \d+;\s*\d+, \d)/.test(line.text);
    for (const [part] of isRun ? line.text.matchAll(/[^\s,;]+(?:[\s,;]+[^\s,;]+)?/g) : [[line.text]]) {
      const values: number[] = [];
      for (const [word] of (part ?? '').matchAll(/[^\s,;|"']+/g))
        checkLength(values.push(wholeNumber(word, line)) / 2 - 1, THE_LIST);
      if (values.length) checkLength(all.push({ line, values }) - 2, THE_LIST);
    }
  }
  return all;
}

export function squareOf(pair: Numbers, size: Size, base = 1): Square {
  const { values } = pair;
  const [row = 0, col = 0] = values;
  if (values.length !== 2) faultAt(pair.line, say('not-a-pair', { count: values.length }));
  const square: Square = [row + 1 - base, col + 1 - base];
  if (!isOnBoard(square, size)) faultAt(pair.line, offBoard(`(${row}, ${col})`, square, size, base), square);
  return square;
}

/** Only 0 and 1, unless that also makes sense as pairs. */
export function isMatrix(rows: Numbers[], { size, base }: Reading): boolean {
  const lines = rows.filter(
    ({ values }, i) =>
      i > 0 || values.length > 2 || rows.length < 3 || (values.length === 2 && rows[1]?.values.length === 2),
  );
  if (
    lines.some(
      ({ line, values }) => /[2-9]/.test(line.text) || (values.length > 1 && values.some((value) => value > 1)),
    )
  )
    return false;
  if (
    lines.some(
      ({ line, values }) =>
        values.length > 2 || (/\b[01]{2,}\b/.test(line.text) && values.length === 1 && lines.length > 1),
    )
  )
    return true;
  const fits = size === undefined || writeSize(size) === writeSize([lines.length, 2]);
  return base !== 0 && fits && lines.length > 1 && lines.some(({ values }) => values.includes(0));
}

const cutIntoPairs = ({ line, values }: Numbers, from: number): Numbers[] =>
  Array.from({ length: (values.length - from) / 2 }, (_, i) => ({
    line,
    values: values.slice(from + 2 * i, from + 2 * i + 2),
  }));

/** The rows, columns and count at the head of the list, where they are given, and the pairs. */
function splitHeader(
  rows: Numbers[],
  { size, notes, isAnswer, hasNoHeader }: Reading,
): { size?: Size; count?: number; pairs: Numbers[] } {
  const [first, second] = rows;
  const [a = 0, b = 0, c = 0] = first?.values ?? [];
  const length = first?.values.length ?? 0;
  const isFlat = length === 1 && rows.length === 2 && second?.values.length === 2 * a;
  const rest = second && isFlat ? cutIntoPairs(second, 0) : rows.slice(1);
  const isSize = !isAnswer && !hasNoHeader && (size === undefined || writeSize(size) === `${a}`);
  if (length === 1 && second?.values.length === 1) return { size: a, count: second.values[0], pairs: rows.slice(2) };
  if (length === 1)
    return isSize && (size === undefined || a !== rest.length) ? { size: a, pairs: rest } : { count: a, pairs: rest };
  if (first && isAnswer && !rest.length && length === 1 + 2 * a) return { count: a, pairs: cutIntoPairs(first, 1) };
  if (length === 3) return { size: sizeOf(a, b), count: c, pairs: rest };
  if (first && length > 3 && !rest.length && length === 2 + 2 * b && isSize) {
    return { size: a, count: b, pairs: cutIntoPairs(first, 2) };
  }
  if (length !== 2 || !isSize || (size !== undefined && b !== rest.length)) return { pairs: rows };
  if (size !== undefined) notes.push(say('read-as-header', { line: (first as Numbers).line.number }));
  return { size: a, count: b, pairs: rest };
}

/** The size for a text that lists squares alone. */
export function sizeFor(reading: Reading): Size {
  reading.form = 'squares';
  return reading.size ?? reading.fallback?.size ?? invalid(say('size-missing'));
}

export function readPairs(rows: Numbers[], reading: Reading, isBracketed: boolean): Problem {
  const header = isBracketed && rows[0]?.values.length !== 1 ? { pairs: rows } : splitHeader(rows, reading);
  const size = header.size ?? sizeFor(reading);
  if (header.size === undefined && header.count !== undefined) reading.form = 'counted';
  const [first] = rows;
  if (first && header.count !== undefined && header.count !== header.pairs.length) {
    const cause = say('count-differs', {
      isK: header.size !== undefined,
      count: header.count,
      listed: header.pairs.length,
    });
    faultAt(first.line, sentences(cause, reading.size === undefined && say('perhaps-a-square')));
  }
  checkSize(size);
  const given: Given[] = header.pairs.map((pair) => squareOf(pair, size, reading.base));
  const isRooksProblem = header.size !== undefined && header.count !== undefined;
  return { size, piece: isRooksProblem ? rooksUnlessNamed(reading) : undefined, given };
}

/** A size, a count and pairs are how the rooks problem is stated. */
export function rooksUnlessNamed({ piece, notes, isNamed }: Reading): string | undefined {
  if (isNamed) return piece;
  if (piece === undefined) notes.push(say('read-as-rooks'));
  return piece ?? 'rook';
}
