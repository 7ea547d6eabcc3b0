import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { quoted } from './error.ts';
import { type Legend, meaningOf } from './legend.ts';
import { areMarks, EMPTY } from './marks.ts';
import { delimiterIn, faultAt, type Line, type Reading, SEPARATORS, unquoted } from './source.ts';

const FLOAT = /^(\d)(?:[.,]0*)?(?:e\+0+)?$/i;

/** `1.0`, `1,0` and `True` are 1, as programs and spreadsheets print a matrix. In `..1.` the dots are squares. */
function asDigits(table: string[][]): string[][] {
  const isColumn = table.every((cells) => cells.every((cell) => /^\d\.0+$/.test(cell)));
  const asDigit = (cell: string, { length }: string[]): string => {
    if (/^(true|false)$/i.test(cell)) return /^t/i.test(cell) ? '1' : '0';
    return length > 1 || isColumn ? cell.replace(FLOAT, '$1') : cell;
  };
  return table.map((cells) => cells.map((cell) => (cell.length > 1 ? asDigit(cell, cells) : cell)));
}

const meansEmpty = (mark: string, legend: Legend = {}): boolean =>
  Object.hasOwn(legend, mark) ? meaningOf(legend[mark], mark).list === 'empty' : mark === '*' || EMPTY.test(mark);

/** Whether blank cells only pad rows that mark their empty squares, as a separator after each does. */
function isPadded(table: string[][], legend?: Legend): boolean {
  const filled = table.filter((cells) => cells.some(Boolean));
  const margins = filled.map(
    (cells) => `${cells.findIndex(Boolean)} ${cells.findLastIndex(Boolean)} ${cells.filter(Boolean).length}`,
  );
  const [first = []] = filled;
  const isSolid = first.findLastIndex(Boolean) - first.findIndex(Boolean) + 1 === first.filter(Boolean).length;
  const marks = [...new Set(filled.flat())].filter(Boolean);
  return isSolid && new Set(margins).size === 1 && marks.some((mark) => meansEmpty(mark, legend) || EMPTY.test(mark));
}

function splitAt(text: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  return inner.split(delimiter).map(unquoted);
}

/** A row for each line, in which a packed row is one cell. Blank cells are kept only where they are squares. */
function tableOf(lines: Line[], legend?: Legend): string[][] {
  const delimiter = lines.map(({ text }) => delimiterIn(text)).find(Boolean);
  const sheet = delimiter && asDigits(lines.map(({ text }) => splitAt(text, delimiter)));
  if (!sheet || sheet.some((cells) => cells.some((cell) => cell.length > 1)))
    return asDigits(lines.map(({ text }) => text.split(SEPARATORS).filter(Boolean)));
  return isPadded(sheet, legend) ? sheet.map((cells) => cells.filter(Boolean)) : sheet;
}

const asRow = (cells: string[] = []): string => cells.map((cell) => cell || ' ').join('');

/** Whether the lines are an even grid of marks as they stand. */
export function isAllMarks(lines: Line[], legend?: Legend): boolean {
  const rows = tableOf(lines, legend)
    .filter((cells) => cells.length)
    .map((cells) => asRow(cells));
  return rows.every((row) => row.length === rows[0]?.length && areMarks(row, legend));
}

/** A spreadsheet's tabs may stop at the last cell that holds something. */
function sheetRows(lines: Line[], table: string[][], notes: Words[]): Line[] {
  const width = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  const short = lines.find((_, i) => table[i]?.length !== width);
  if (short && (!lines.some(({ text }) => text.includes('\t')) || width * lines.length > 1e6))
    faultAt(short, say('row-short', { count: width }));
  if (short) notes.push(say('read-short-line', { line: short.number }));
  const hasBlankLine = table.some((cells) => !cells.some(Boolean)) || table.every((cells) => !cells[width - 1]);
  if (hasBlankLine && width !== lines.length)
    notes.push(say('read-blank-lines', { rows: lines.length, columns: width }));
  return lines.map((line, i) => ({ ...line, text: asRow(table[i]).padEnd(width) }));
}

/** Where no mark is an empty square, rows whose marks do not line up must be using spaces for that. */
function checkNoGaps(lines: Line[], rows: Line[], legend?: Legend): void {
  const hasEmptyMark = rows.some(({ text }) => [...text].some((mark) => meansEmpty(mark, legend) || /x/i.test(mark)));
  if (hasEmptyMark) return;
  const layoutOf = ({ text }: Line): string => text.trimEnd().replace(/\S/g, '.');
  const shifted = lines.find((line) => layoutOf(line) !== layoutOf(lines[0] as Line));
  if (shifted?.text.includes('  ', 1)) faultAt(shifted, say('spaces-for-squares'));
}

/** The lines with one character a square, and a space for a blank cell. */
export function rowsOf(lines: Line[], { legend, notes }: Reading): Line[] {
  const table = tableOf(lines, legend);
  if (table.some((cells) => cells.includes(''))) return sheetRows(lines, table, notes);
  const rows = lines.map((line, i) => {
    const cells = table[i] as string[];
    const long = cells.length > 1 && cells.find((cell) => [...cell].length > 1);
    if (long) faultAt(line, say('not-one-mark', { text: quoted(long) }));
    return { ...line, text: cells.join('') };
  });
  checkNoGaps(lines, rows, legend);
  return rows.filter(({ text }) => text);
}
