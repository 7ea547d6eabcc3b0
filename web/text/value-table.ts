/** Values as text: `3 1 4; 1 5 9`, or a row on each line, as a spreadsheet or a program writes them. */
import { say } from '../words/phrase.ts';
import { invalid, quoted } from './error.ts';
import { dimensionsOf, type Size, sidesOf } from './problem.ts';
import { cleaned, delimiterIn } from './source.ts';
import { cellsOf } from './table.ts';
import { checkValue, checkValues, sizeOfValues, type Values } from './values.ts';

/** A spreadsheet's only row, saved with semicolons. */
const SAVED_ROW = /^(-?\d+(,0+)?;)+-?\d+(,0+)?\n+$/;
/** Markdown's own lines: the one under a table's heading, and the fence of a block of code. */
const MARKDOWN = /^(?=[^-]*-)(?=[^|]*\|)[- |:]*$|^ *```\w* *$/;

/** A program's nested lists, perhaps within numpy's `array(…)`, with a line for each row. */
function unnested(text: string): string {
  const [, lists] = /^\s*(?:[\w.]+\()?([[{].*[\]}])(?:(?:, *dtype=\w+)?\))?[;\s]*$/s.exec(text) ?? [];
  if (!lists) return text;
  return lists
    .replace(/\s+/g, ' ')
    .replace(/[\]}][ ,;]*/g, '\n')
    .replace(/[[{]/g, '');
}

/** Blank lines may stand between all the rows, but between some they would part two tables. */
function linesIn(text: string): string[] {
  const blocks = text
    .split(/\n(?: *\n)+/)
    .map((block) => block.split('\n').filter((line) => /[^ ]/.test(line) && !MARKDOWN.test(line)))
    .filter(({ length }) => length);
  const [first = []] = blocks;
  if (blocks.length > 1 && blocks.some(({ length }) => length > 1))
    invalid(say('values-parted', { row: first.length }));
  return blocks.flat();
}

/** A single line has its rows between semicolons or slashes, unless it is one row. */
function rowsIn(text: string, size: Size | undefined): string[] {
  const lines = linesIn(unnested(text).replace(/^\s*sep=.\n/i, ''));
  const [only] = lines;
  if (only === undefined || lines.length > 1) return lines.map((line) => line.replace(/;\s*$/, ''));
  const isOneRow = size ? sidesOf(size)[0] === 1 && !/\d\s+-?\d/.test(only) : SAVED_ROW.test(text);
  return isOneRow ? lines : only.split(/[;/]/);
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

/** Without a judge's first line, `N` or `ROWS COLS`, if that is the size of the rest and cannot be a row. */
function withoutSizeLine(cells: string[][], size: Size | undefined): string[][] {
  const [first = [], ...rest] = cells;
  const [rows, cols = rows] = first.map(Number);
  const isSize = first.length <= 2 && rows === rest.length && rest.every(({ length }) => length === cols);
  const mayBeRow = first.length === cols && (!size || sidesOf(size)[0] === cells.length);
  return isSize && rest.length && !mayBeRow ? rest : cells;
}

/** A comma within a cell parts thousands where commas part the cells, and is a decimal point elsewhere. Any other mark
 * before three digits could be either, and a cell such as `000` is what is left where it was taken for neither. */
function readValue(cell: string, delimiter: string | undefined, row: number, col: number): number {
  const isGrouped = delimiter === ',' && /^[-+]?\d{1,3}(,\d{3})+(\.0*)?$/.test(cell);
  if (!isGrouped && /^[-+]?[1-9]\d{0,2}([., ]\d{3})+$|^0\d\d$/.test(cell))
    invalid(say('value-doubtful', { row, column: col, value: quoted(cell) }));
  const plain = isGrouped ? cell.replaceAll(',', '') : cell.replace(',', '.');
  // Adding 0 turns −0 into 0.
  const value = /^[-+]?\d+(\.\d*)?(e[-+]?\d+)?$/i.test(plain) ? Number(plain) + 0 : undefined;
  checkValue(value, row, col, cell);
  return value;
}

/** With no `size`, the table gives its own. Undefined if there is nothing in it. */
export function readValues(text: string, size?: Size): Values | undefined {
  // A narrow space parts thousands, and never cells.
  const rows = rowsIn(cleaned(text.replace(/(\d)\u202f(?=\d{3})/g, '$1')).replaceAll('\u2212', '-'), size);
  const delimiter = delimiterIn(rows.map((row) => row.trim().replace(/"[^"]*"/g, '')).join(' '));
  const cells = withoutSizeLine(trimmed(rows.map((row) => cellsOf(row, delimiter))), size);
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
