/** Finds the squares of a drawn board: strips its size line, borders and labels, and splits its rows. */
import { invalid, shown } from './error.ts';
import type { Legend } from './legend.ts';
import { asMarks, EMPTY, isMark, NO_COLOUR, readMarks } from './marks.ts';
import { type Problem, sidesOf } from './problem.ts';
import { delimiterIn, faultAt, type Line, type Reading, unquoted } from './source.ts';
import { fileName, readSize, writeSize } from './squares.ts';

const SEPARATORS = /[\s,;|"']+/;
const BARS = /[│┃║]/g;

const isBorder = ({ text }: Line): boolean =>
  /^[\s+\-=|:_\u2500-\u257f]+$/.test(text) && /[+=\u2500\u2501\u2550]|\| ?:?---/.test(text);

/** A line of dashes alone is a row of empty squares, unless bars or its length say otherwise. */
function withoutBorders(lines: Line[]): Line[] {
  const isRule = (line: Line): boolean => /^\s*[-_]{3,}\s*$/.test(line.text);
  const other = lines.find((line) => !isRule(line) && !isBorder(line));
  const isPacked = !/\||\S\s+\S/.test(other?.text.trim() ?? '');
  const width = other?.text.trim().length;
  const isRow = (line: Line): boolean => !other || (isPacked && line.text.trim().length === width);
  return lines.filter((line) => !isBorder(line) && (!isRule(line) || isRow(line)));
}

export function isFileLabels({ text }: Line): boolean {
  if (!/^[\s,;|"']*[a01]/i.test(text.slice(0, 200))) return false;
  const words = text.toLowerCase().split(SEPARATORS).filter(Boolean);
  const labels = words.length === 1 ? [...(words[0] ?? '')] : words;
  if (labels.every((label, i) => label === fileName(i + 1))) return true;
  const first = Number(labels[0]);
  return first + labels.length > 2 && labels.every((label, i) => Number(label) === first + i);
}

/** Rank labels count up from 0 or 1, or down to 1. `split` gives a line's label and the rest. */
function withoutRanks(lines: Line[], hasFiles: boolean, split: (text: string) => [string | undefined, string]): Line[] {
  const parts = lines.map(({ text }) => split(text));
  const ranks = parts.map(([label]) => Number(label));
  const first = ranks[0] ?? Number.NaN;
  const counts =
    ranks.every((rank, i) => first <= 1 && rank === first + i) || ranks.every((rank, i) => rank === ranks.length - i);
  return counts && (hasFiles || ranks.some((rank) => rank > 1))
    ? lines.map((line, i) => ({ ...line, text: parts[i]?.[1] ?? '' }))
    : lines;
}

function rankOnLeft(text: string): [string | undefined, string] {
  const match = /^[\s|]*"?(\d+)"? *[:)\t,;]?/.exec(text);
  return [match?.[1], text.slice(match?.[0].length)];
}

function rankOnRight(text: string): [string | undefined, string] {
  const trimmed = text.trimEnd();
  const label = /\d+$/.exec(trimmed.slice(-10))?.[0];
  return [label, trimmed.slice(0, -(label?.length ?? 0))];
}

function cellsOf(text: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  return inner.split(delimiter).map(unquoted);
}

/** Whether blank cells only pad rows that mark their empty squares, as a separator after each does. */
function isPadded(table: string[][]): boolean {
  const margins = table.map(
    (cells) => `${cells.findIndex(Boolean)} ${cells.findLastIndex(Boolean)} ${cells.filter(Boolean).length}`,
  );
  const filled = table.filter((cells) => cells.some(Boolean));
  const [first = []] = filled;
  const isSolid = first.findLastIndex(Boolean) - first.findIndex(Boolean) + 1 === first.filter(Boolean).length;
  const hasEmptyMark = filled.some((cells) => cells.some((cell) => cell === '*' || EMPTY.test(cell)));
  return hasEmptyMark && isSolid && new Set(margins.filter((margin) => !margin.startsWith('-'))).size === 1;
}

/** Rows in which a blank cell is an empty square; undefined if the lines are not of that kind. */
function asSheet(lines: Line[], notes: string[]): Line[] | undefined {
  const delimiter = lines.map(({ text }) => delimiterIn(text)).find(Boolean);
  if (!delimiter) return undefined;
  const table = lines.map(({ text }) => cellsOf(asDigits(text), delimiter));
  if (
    table.some((cells) => cells.some((cell) => cell.length > 1)) ||
    !table.some((cells) => cells.includes('')) ||
    isPadded(table)
  )
    return undefined;
  const width = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  const short = lines.find((_, i) => table[i]?.length !== width);
  if (short && (delimiter !== '\t' || width * lines.length > 1e6))
    faultAt(short, `this row has fewer cells than the longest, which has ${width}.`);
  if (short) notes.push(`Line ${short.number} was short, and was filled with empty squares.`);
  return lines.map((line, i) => ({
    ...line,
    text: (table[i] ?? [])
      .map((cell) => cell || ' ')
      .join('')
      .padEnd(width),
  }));
}

/** `1.0` and `True`, as NumPy and Python print a matrix. In `..1.` the dots are squares. */
function asDigits(text: string): string {
  const isFloats = /^[\s,;]*[01](\.0*)?[\s,;]+[01]|^[\s,;]*[01]\.0+[\s,;]*$/.test(text.slice(0, 200));
  const plain = text.replace(/\btrue\b/gi, '1').replace(/\bfalse\b/gi, '0');
  return isFloats ? plain.replace(/\b([01])\.0*(?=[\s,;]|$)/g, '$1') : plain;
}

function asRows(lines: Line[]): Line[] {
  const rows = lines.map((line) => {
    const cells = asDigits(line.text).split(SEPARATORS).filter(Boolean);
    const long = cells.length > 1 && cells.find((cell) => [...cell].length > 1);
    if (long) faultAt(line, `${shown(long)} is not one mark, as each square needs.`);
    return { ...line, text: cells.join('') };
  });
  const layoutOf = ({ text }: Line): string => text.trimEnd().replace(/\S/g, '.');
  const hasEmptyMark = rows.some(({ text }) => EMPTY.test(text) || /[*x]/i.test(text));
  const layout = lines[0] && layoutOf(lines[0]);
  const shifted = hasEmptyMark ? undefined : lines.find((line) => layoutOf(line) !== layout);
  if (shifted?.text.includes('  ', 1)) faultAt(shifted, 'spaces seem to stand for empty squares. Write . for each.');
  return rows.filter(({ text }) => text);
}

/** A blank line between blocks of rows starts another board. One after every row does not. */
export function checkOneBoard(rows: Line[], source: Line[]): void {
  const present = new Set(source.map(({ number }) => number));
  const afterBlank = rows.filter((row, i) => i > 0 && !present.has(row.number - 1));
  const [second] = afterBlank;
  if (second && afterBlank.length < rows.length - 1)
    faultAt(second, 'a second board starts here, after a blank line. Give one board at a time.');
}

function checkWidths(rows: Line[], legend: Legend | undefined): void {
  const widths = new Map<number, number>();
  for (const { text } of rows) widths.set(text.length, (widths.get(text.length) ?? 0) + 1);
  const [usual] = [...widths].reduce((best, one) => (one[1] > best[1] ? one : best));
  const odd = rows.find(({ text }) => text.length !== usual);
  if (!odd) return;
  const stray = [...odd.text].find((mark) => !isMark(mark, legend));
  faultAt(
    odd,
    stray ? `unknown mark ${shown(stray)}.` : `this row has ${odd.text.length} squares, and the others have ${usual}.`,
  );
}

/** A first line of one or two numbers is the size, unless it could be a row of a 0/1 matrix. */
function isSizeLine(first: Line, second: Line | undefined): boolean {
  if (!second || !/^[1-9]\d{0,9}([\s,]{1,9}\d{1,10})?[\s,;]*$/.test(first.text.trim())) return false;
  const squares = (line: Line): number => line.text.split(SEPARATORS).join('').length;
  return /[2-9]/.test(first.text) || !/^[\s,;01]*$/.test(second.text) || squares(first) !== squares(second);
}

const PRIVATE_USE = 0xe000;

/** Each of the legend's marks that is not ASCII gets a private stand-in, which no rule will take for another. */
function withStandIns(lines: Line[], reading: Reading): Line[] {
  const legend = { ...reading.legend };
  const standIns = new Map(
    Object.keys(legend)
      .filter((mark) => mark > '~')
      .map((mark, i) => [mark, String.fromCharCode(PRIVATE_USE + i)]),
  );
  for (const [mark, standIn] of standIns) legend[standIn] = legend[mark] as string;
  reading.legend = legend;
  const replaced = (text: string): string =>
    standIns.size ? text.replace(/[^ -~]/gu, (mark) => standIns.get(mark) ?? mark) : text;
  return lines.map((line) => ({ ...line, text: replaced(line.text) }));
}

/** With a legend, digits, files and rules may be marks. Where they make an even grid, none is a label or a border. */
function asPlainGrid(lines: Line[], { legend = {} }: Reading): Line[] | undefined {
  const hasBlankCells = ({ text }: Line): boolean => /^\s*[,;]|^\t|[,;\t|] *[,;\t|]|\S {2,}\S/.test(text);
  if (!Object.keys(legend).length || lines.some(hasBlankCells)) return undefined;
  const rows = lines.map((line) => ({ ...line, text: line.text.split(SEPARATORS).join('') }));
  const isPlain = ({ text }: Line): boolean =>
    text.length === rows[0]?.text.length && [...text].every((mark) => isMark(mark, legend));
  return rows[0]?.text && rows.every(isPlain) ? rows : undefined;
}

export function readDiagram(source: Line[], reading: Reading): Problem {
  const told = withStandIns(source, reading);
  if (told.some(({ text }) => text.includes('♟'))) reading.notes.push(NO_COLOUR);
  const marked = told.map((line) => ({ ...line, text: asMarks(line.text).replace(BARS, '|') }));
  const plain = asPlainGrid(marked, reading);
  if (!plain) return readDressed(marked, reading);
  checkOneBoard(plain, source);
  return readMarks(plain, reading);
}

function withoutLabels(lines: Line[], notes: string[]): Line[] {
  const ranked = lines.filter((line, i) => (i > 0 && i < lines.length - 1) || !isFileLabels(line));
  const hasFiles = ranked.length < lines.length;
  const bare = withoutRanks(withoutRanks(ranked, hasFiles, rankOnLeft), hasFiles && ranked.length > 2, rankOnRight);
  return asSheet(bare, notes) ?? asRows(bare);
}

/** A diagram that may have a size line, borders and labels. */
function readDressed(source: Line[], reading: Reading): Problem {
  const lines = withoutBorders(source);
  const [first, second] = lines;
  const sizeLine = first && !isFileLabels(first) && isSizeLine(first, second) ? lines.shift() : undefined;
  // Some judges end their input with a size of 0.
  if (sizeLine && lines.at(-1)?.text.trim() === '0' && lines.length > 1 && !/^\s*[01]\s*$/.test(lines[0]?.text ?? ''))
    lines.pop();
  const rows = asPlainGrid(lines, reading) ?? withoutLabels(lines, reading.notes);
  if (!rows.length) invalid('There is no board in the text.');
  checkWidths(rows, reading.legend);
  checkOneBoard(rows, source);
  const problem = readMarks(rows, reading);
  if (sizeLine) {
    const stated = readSize(sizeLine.text.replace(/[\s,;]+$/, '').replace(/\s+/g, ' '));
    if (writeSize(stated) !== writeSize(problem.size)) {
      faultAt(
        sizeLine,
        `the size is ${sidesOf(stated).join(' by ')}, but the diagram is ${sidesOf(problem.size).join(' by ')}.`,
      );
    }
  }
  return problem;
}
