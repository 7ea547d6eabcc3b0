/** The values on a board's squares, and what a score sums. */
import { say } from '../words/phrase.ts';
import { invalid, quoted } from './error.ts';
import { dimensionsOf, type Given, type Size, sidesOf, sizeOf } from './problem.ts';

/** A whole number for each square, row by row. */
export type Values = number[][];

export const SCORES = ['occupied', 'attacked', 'unattacked'] as const;
export type Score = (typeof SCORES)[number];

const MOST_VALUE = 1e9;
/** Of a square that has not been given one. */
const USUAL_VALUE = 1;

export const valueAt = (values: Values | undefined, [row, col]: Given): number =>
  values?.[row - 1]?.[col - 1] ?? USUAL_VALUE;

export const sizeOfValues = (values: unknown[][]): Size =>
  sizeOf(
    values.length,
    values.reduce((most, row) => Math.max(most, row.length), 1),
  );

/** Cut to the size, or filled out with the usual value. */
export function valuesFor(size: Size, values: Values | undefined): Values {
  const [rows, cols] = sidesOf(size);
  if (values?.length === rows && values[0]?.length === cols) return values;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => valueAt(values, [row + 1, col + 1])),
  );
}

/** `row` and `col` count from 1. `typed` is what the user wrote, if that was text. */
export function checkValue(value: unknown, row: number, col: number, typed = value): asserts value is number {
  if (Number.isInteger(value) && Math.abs(value as number) <= MOST_VALUE) return;
  const id = Number.isInteger(value) ? 'value-out-of-range' : 'value-not-whole';
  invalid(say(id, { row, column: col, value: quoted(typed), limit: MOST_VALUE }));
}

export function checkValues(values: unknown, size: Size): asserts values is Values {
  if (!Array.isArray(values)) invalid(say('values-not-rows', { value: quoted(values) }));
  const [rows, cols] = sidesOf(size);
  for (let row = 1; row <= Math.max(rows, values.length); row++) {
    const line: unknown = row > values.length ? [] : values[row - 1];
    if (!Array.isArray(line)) invalid(say('values-not-rows', { value: quoted(values) }));
    const wanted = row > rows ? 0 : cols;
    if (line.length !== wanted || row > rows) {
      const id = line.length < wanted ? 'value-missing' : 'value-off-board';
      invalid(say(id, { row, column: Math.min(line.length, wanted) + 1, ...dimensionsOf(size) }));
    }
    for (let col = 1; col <= cols; col++) checkValue(line[col - 1], row, col);
  }
}
