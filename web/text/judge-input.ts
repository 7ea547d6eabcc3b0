/** The input formats of the problems that `judge` knows. */

import { say } from '../words/phrase.ts';
import { invalid, pastLimit, quoted } from './error.ts';
import { accountFor } from './left-out.ts';
import { isWholeNumber, type Numbers, squareOf, wholeNumber } from './pairs.ts';
import {
  checkLength,
  checkSize,
  compact,
  MAX_SIDE,
  type Problem,
  type Square,
  sizeOf,
  squareOfGiven,
} from './problem.ts';
import { cleaned, faultAt, type Line, linesOf, onLine, readingIn } from './source.ts';
import { readStatement } from './statement.ts';

export const INPUT_TITLE = /^\s*(sample )?input ?:?/i;

interface Tokens {
  values: number[];
  lineOf(index: number): Line;
}

/** The numbers of a contest input, in which line breaks and brackets mean nothing. */
function inputNumbersOf(text: string, judge: 'rooks' | 'rook-or-bishop' | 'pook'): Tokens {
  const body = text.replace(INPUT_TITLE, (title) => title.replace(/./g, ' '));
  const values: number[] = [];
  const starts: number[] = [];
  const lineAt = (start: number): Line => ({ number: body.slice(0, start).split('\n').length, text: '' });
  const word = /[^\s,;()[\]{}]+/g;
  for (let match = word.exec(body); match; match = word.exec(body)) {
    checkLength(
      values.push(isWholeNumber(match[0]) ? Number(match[0]) : wholeNumber(match[0], lineAt(match.index))) / 2 - 1,
      say('the-input'),
    );
    starts.push(match.index);
  }
  if (!values.length) invalid(say('input-empty', { judge }));
  return { values, lineOf: (index) => lineAt(starts[Math.min(index, starts.length - 1)] ?? 0) };
}

/** Two of the numbers. Their line is looked up only when there is a fault to report. */
class Pair implements Numbers {
  readonly values: number[];

  constructor(
    private readonly tokens: Tokens,
    private readonly index: number,
  ) {
    this.values = tokens.values.slice(index, index + 2);
  }

  get line(): Line {
    return this.tokens.lineOf(this.index);
  }
}

/** A founding problem has an empty, flat board, and pieces of these types alone. */
function statementOf(text: string, types: string[]): Problem {
  const reading = readingIn({});
  const problem = readStatement(linesOf(text), reading);
  accountFor({ ...problem, piece: types[0] }, reading);
  const { size, given = [], holes, walls, regions } = compact(problem);
  const other = given.find(([, , type]) => type && !types.includes(type))?.[2];
  const extra = other ?? (holes && 'holes') ?? (walls && 'walls') ?? (regions && 'regions');
  if (extra) invalid(say('input-has-no', { part: extra }));
  return { size, given: given.map(squareOfGiven) };
}

export function readRooksInput(input: string): Problem {
  const text = cleaned(input);
  if (text.includes('=')) return { ...statementOf(text, ['rook']), piece: 'rook' };
  const tokens = inputNumbersOf(text, 'rooks');
  const [size, count] = tokens.values;
  checkSize(size);
  if (count === undefined) faultAt(tokens.lineOf(0), say('k-missing'));
  if (tokens.values.length !== 2 + 2 * count)
    faultAt(tokens.lineOf(1), say('numbers-differ', { count, expected: 2 * count, listed: tokens.values.length - 2 }));
  return {
    size,
    piece: 'rook',
    given: Array.from({ length: count }, (_, i) => squareOf(new Pair(tokens, 2 + 2 * i), size)),
  };
}

export function readAttackInput(input: string): { problem: Problem; at: Square } {
  const text = cleaned(input);
  if (text.includes('=')) {
    const { size, given = [] } = statementOf(text, ['rook', 'bishop']);
    if (given.length !== 1) invalid(say('needs-n-r-c'));
    return { problem: { size }, at: given[0] as Square };
  }
  const tokens = inputNumbersOf(text, 'rook-or-bishop');
  const [size] = tokens.values;
  if (tokens.values.length !== 3) faultAt(tokens.lineOf(3), say('not-three-numbers', { count: tokens.values.length }));
  checkSize(size);
  return { problem: { size }, at: squareOf(new Pair(tokens, 1), size) };
}

export function readPookInput(text: string): number[] {
  const { values, lineOf } = inputNumbersOf(cleaned(text), 'pook');
  const sizes = values.slice(1);
  checkLength(values[0] ?? 0, say('the-input'));
  if (sizes.length !== values[0])
    faultAt(lineOf(0), say('t-differs', { count: values[0] as number, listed: sizes.length }));
  sizes.forEach((size, i) => {
    if (size < 1) faultAt(lineOf(i + 1), say('side-too-small', { side: size }));
    if (size > MAX_SIDE) pastLimit(onLine(lineOf(i + 1))(say('side-too-large', { side: size, limit: MAX_SIDE })));
  });
  return sizes;
}

/** `ROWS COLS`, and then each row as marks: `.` for a square, `o` for a hole and `#` for a wall. */
export function readGridInput(input: string): Problem {
  const [head, ...lines] = linesOf(cleaned(input)).filter(({ text }) => text.trim());
  if (!head) invalid(say('grid-needs-sides'));
  const sides = head.text.trim().split(/\s+/);
  if (sides.length !== 2 || !sides.every(isWholeNumber)) faultAt(head, say('grid-needs-sides'));
  const [rows, cols] = sides.map(Number) as [number, number];
  checkSize([rows, cols]);
  if (lines.length !== rows) faultAt(head, say('grid-rows-differ', { count: rows, listed: lines.length }));
  const holes: Square[] = [];
  const walls: Square[] = [];
  lines.forEach((line, row) => {
    const marks = line.text.replace(/\s/g, '');
    const stray = /[^.o#]/u.exec(marks);
    if (stray) faultAt(line, say('grid-stray-mark', { text: quoted(stray[0]) }));
    if (marks.length !== cols) faultAt(line, say('grid-columns-differ', { count: cols, listed: marks.length }));
    for (const { 0: mark, index } of marks.matchAll(/[o#]/g))
      checkLength((mark === 'o' ? holes : walls).push([row + 1, index + 1]), say('the-input'));
  });
  return compact({ size: sizeOf(rows, cols), holes, walls });
}
