/** A column for each row, which is how most N-queens programs answer: `[2, 4, 1, 3]`. */

import { say } from '../words/phrase.ts';
import { type Numbers, squareOf } from './pairs.ts';
import { type Problem, samePiece, sidesOf } from './problem.ts';
import { faultAt, type Reading } from './source.ts';
import { writeSize } from './squares.ts';

/** Two numbers are a square. */
const SHORTEST = 3;

const isDistinct = (values: number[]): boolean => new Set(values).size === values.length;

function isPermutation(values: number[]): boolean {
  const first = values.includes(0) ? 0 : 1;
  return (
    values.length >= SHORTEST &&
    isDistinct(values) &&
    values.every((value) => value >= first && value < first + values.length)
  );
}

/** The one list: on a line, perhaps after its length, or a number a line where the rows are known. */
function listIn(rows: Numbers[], height: number | undefined): Numbers | undefined {
  const [first, second] = rows;
  if (!first || !second) return first;
  const isLengthFirst = (length: number): boolean => first.values.length === 1 && first.values[0] === length;
  if (rows.length === 2 && isLengthFirst(second.values.length)) return second;
  if (height === undefined || rows.some(({ values }) => values.length > 1)) return undefined;
  const items = rows.length === height + 1 && isLengthFirst(height) ? rows.slice(1) : rows;
  return { line: first.line, values: items.flatMap(({ values }) => values) };
}

/** An answer may have a digit a row, as in `15863724`. In any other text, that is a size. */
function unpacked(list: Numbers | undefined, { isAnswer }: Reading): Numbers | undefined {
  const digits = isAnswer && /^\s*(\d{4,10})\s*$/.exec(list?.line.text ?? '')?.[1];
  return list?.values.length === 1 && digits ? { ...list, values: [...digits].map(Number) } : list;
}

/** Whether the numbers also make `ROWS COLS 0`, or `N K` and K pairs. */
function couldBeHeaded(values: number[], { size, base }: Reading): boolean {
  const [a = 0, b = 0, c] = values;
  if (values.length > 3 && base !== 0 && isPermutation(values) && values.slice(2).some((line) => !line || line > a))
    return false;
  const stated =
    values.length === 3 && c === 0 ? writeSize([a, b]) : values.length === 2 + 2 * b ? String(a) : undefined;
  return stated !== undefined && a > 0 && (size === undefined || writeSize(size) === stated);
}

/** Undefined if the numbers are not such a list, or are more likely something else. */
export function readColumns(rows: Numbers[], reading: Reading, isBracketed: boolean): Problem | undefined {
  const { piece, notes, isAnswer } = reading;
  const [first, second] = rows;
  if (first && second && rows.every(({ values }) => isPermutation(values)))
    faultAt(second.line, say('several-arrangements', { count: rows.length }));
  const height = reading.size === undefined ? undefined : sidesOf(reading.size)[0];
  const list = unpacked(listIn(rows, height), reading);
  if (!list || list.values.length < SHORTEST) return undefined;
  const { line, values } = list;
  // Without a size, only a permutation is surely columns. With one, repeats in an even number could be pairs.
  const fits =
    height === undefined
      ? isPermutation(values)
      : values.length === height && (isAnswer || height % 2 === 1 || isDistinct(values));
  const isCountAndPairs = !isBracketed && rows.length === 1 && values.length === 1 + 2 * (values[0] ?? 0);
  if (!fits || (isCountAndPairs && !isPermutation(values))) return undefined;
  if (!isBracketed && !isAnswer && rows.length === 1 && couldBeHeaded(values, reading)) {
    const isHeaded = values.length === 3 || !samePiece('queen', piece);
    if (isPermutation(values) && isHeaded) notes.push(say('read-perhaps-columns'));
    if (!isPermutation(values) || isHeaded) return undefined;
  }
  const size = reading.size ?? values.length;
  const base = reading.base ?? (values.includes(0) ? 0 : 1);
  notes.push(say('read-as-columns', { base }));
  reading.form = 'columns';
  return { size, given: values.map((col, row) => squareOf({ line, values: [row + base, col] }, size, base)) };
}
