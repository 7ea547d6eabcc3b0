/** The values on a board's squares, and what a score sums. */
import { say } from '../words/phrase.ts';
import { invalid, quoted } from './error.ts';
import { dimensionsOf, type Given, type Size, sidesOf, sizeOf } from './problem.ts';
import { cleaned, delimiterIn } from './source.ts';
import { cellsOf } from './table.ts';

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
function checkValue(value: unknown, row: number, col: number, typed = value): asserts value is number {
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

/** One line has its rows between semicolons or slashes, unless the board has one row. A program's nested lists have
 * them in brackets. */
function rowsIn(text: string, size: Size | undefined): string[] {
  const bare = /^\s*[[{]/.test(text)
    ? text
        .replace(/\s+/g, ' ')
        .replace(/[\]}][ ,;]*/g, '\n')
        .replace(/[[{]/g, '')
    : text;
  const lines = bare
    .replace(/^\s*sep=.\n/i, '')
    .split('\n')
    .filter((line) => /[^ ]/.test(line));
  const [only] = lines;
  if (only === undefined || lines.length > 1) return lines.map((line) => line.replace(/;\s*$/, ''));
  return size && sidesOf(size)[0] === 1 && !/\d\s+-?\d/.test(only) ? lines : only.split(/[;/]/);
}

/** Without the empty rows and columns that a spreadsheet saves around a table. */
function trimmed(cells: string[][]): string[][] {
  const isFilled = (row: string[]): boolean => row.some(Boolean);
  const rows = cells.slice(Math.max(0, cells.findIndex(isFilled)), cells.findLastIndex(isFilled) + 1);
  const start = rows
    .filter(isFilled)
    .reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.map((row) => row.slice(start, row.findLastIndex(Boolean) + 1));
}

/** A comma within a cell parts thousands where commas part the cells, and is a decimal point elsewhere. */
function readValue(cell: string, delimiter: string | undefined, row: number, col: number): number {
  const isGrouped = delimiter === ',' && /^[-+]?\d{1,3}(,\d{3})+(\.0*)?$/.test(cell);
  if (!isGrouped && /^[-+]?[1-9]\d{0,2}[.,]000$/.test(cell))
    invalid(say('value-doubtful', { row, column: col, value: quoted(cell) }));
  const plain = isGrouped ? cell.replaceAll(',', '') : cell.replace(',', '.');
  const value = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i.test(plain) ? Number(plain) + 0 : undefined;
  checkValue(value, row, col, cell);
  return value;
}

/** Reads `3 1 4; 1 5 9`, or a row on each line, as a spreadsheet or a program writes them. With no `size`, the table
 * gives its own. Undefined if there is nothing in it. */
export function readValues(text: string, size?: Size): Values | undefined {
  const rows = rowsIn(cleaned(text).replaceAll('\u2212', '-'), size);
  const delimiter = delimiterIn(rows.map((row) => row.trim().replace(/"[^"]*"/g, '')).join(' '));
  const cells = trimmed(rows.map((row) => cellsOf(row, delimiter)));
  if (!cells.length) return undefined;
  const board = size ?? sizeOfValues(cells);
  const values = cells.map((line, row) =>
    line.map((cell, col) =>
      cell
        ? readValue(cell, delimiter, row + 1, col + 1)
        : invalid(say('value-missing', { row: row + 1, column: col + 1, ...dimensionsOf(board) })),
    ),
  );
  checkValues(values, board);
  return values;
}

export const writeValues = (values: Values): string => values.map((row) => row.join(' ')).join('; ');
