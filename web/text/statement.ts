/** Problem statements: `N = 4, K = 2, pos[][] = {{1, 4}, {2, 2}}` and `N = 3, R = 2, C = 1`. */

import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { readSections } from './assemble.ts';
import { innermostLists } from './brackets.ts';
import { invalid } from './error.ts';
import { numbersIn, rooksUnlessNamed, squareOf, wholeNumber } from './pairs.ts';
import { checkSize, LISTS, type Problem, type Size, sizeOf } from './problem.ts';
import { withoutProse } from './prose.ts';
import { faultAt, type Line, type Reading } from './source.ts';
import { isAlgebraic, readSquaresOn } from './squares.ts';

/** `N =` with more values or a list of positions, on its line or at the start of another. */
export const isStatement = ({ text }: Line): boolean => {
  const start = text.slice(0, 300);
  return /\b[KRM] ?=\s*\d/i.test(start) || /\bN\s*=.*[[({]/i.test(start);
};

/** A statement copied with its sample answer ends where the answer starts. */
function withoutOutput(lines: Line[], notes: Words[]): Line[] {
  const output = /\b(output|explanation)\s?:/i;
  const last = lines.find(({ text }) => output.test(text));
  if (!last) return lines;
  notes.push(say('read-without-output', { line: last.number }));
  return [...lines.slice(0, lines.indexOf(last)), { ...last, text: last.text.slice(0, last.text.search(output)) }];
}

/** Moves each `N = 4` from the line to `values`. */
function withoutValues(line: Line, values: Map<string, number>): Line {
  const text = line.text.replace(/\b([NMKRC])\s{0,9}=\s{0,9}([^\s,;]*)/gi, (_, name: string, value: string) => {
    if (values.has(name.toUpperCase())) faultAt(line, say('given-twice', { name }));
    values.set(name.toUpperCase(), wholeNumber(value, line));
    return '';
  });
  return { ...line, text: text.replace(/^-{3,}$/, '') };
}

function readList(lines: Line[], size: Size, reading: Reading): Problem | undefined {
  const filled = lines.filter(({ text }) => /[^\s,;.]/.test(text));
  const listed = withoutProse(filled, reading);
  const given = listed.some(isAlgebraic)
    ? readSquaresOn(listed, size, reading.base)
    : numbersIn(innermostLists(listed)).map((pair) => squareOf(pair, size, reading.base));
  return listed.length ? { size, given } : undefined;
}

export function readStatement(source: Line[], reading: Reading): Problem {
  const { base, notes } = reading;
  // What stands before the statement may speak of numbers, as its limits do. Only lists count there.
  const start = source.findIndex((line) => isStatement(line) || /\bN ?=|=\s*[[({]/i.test(line.text));
  reading.leftOut.push(...source.slice(0, Math.max(0, start)));
  const values = new Map<string, number>();
  const rest = withoutOutput(source.slice(Math.max(0, start)), notes).map((line) => withoutValues(line, values));
  const [line = { number: 1, text: '' }] = rest;
  const n = values.get('N') ?? invalid(say('no-n'));
  const [rows = n, cols = rows] = [...values].flatMap(([name, value]) => ('NM'.includes(name) ? value : []));
  const size = sizeOf(rows, cols);
  if (rows !== cols) notes.push(say('read-sides-in-order', { rows, columns: cols }));
  checkSize(size);
  const found = readSections(rest, reading, (lines) => readList(lines, size, reading)) ?? { size };
  const at = ['R', 'C'].flatMap((name) => values.get(name) ?? []);
  const given = [...(found.given ?? []), ...(at.length ? [squareOf({ line, values: at }, size, base)] : [])];
  const problem = { ...found, given };
  const count = values.get('K');
  if (count !== undefined && !LISTS.some((list) => problem[list]?.length === count))
    faultAt(line, say('k-differs', { count, listed: given.length }));
  reading.isNamed = given.length > 0 && given.every((one) => one[2]);
  return { ...problem, piece: count === undefined ? undefined : rooksUnlessNamed(reading) };
}
