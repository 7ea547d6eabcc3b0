/** Finds the squares of a drawn board: strips its size line, borders and labels, and splits its rows. */
import { invalid, shown } from './error.ts';
import { asLetters, isMark, readMarks } from './marks.ts';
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
  const isRow = (line: Line): boolean =>
    !other ||
    (!other.text.includes('|') &&
      line.text.trim().length === other.text.replace(/\s/g, '').length &&
      !/\S\s+\S/.test(other.text));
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

/** Rank labels count up from 0 or 1, or down to 1, and may be repeated on the right. */
function withoutRanks(lines: Line[], hasFiles: boolean): Line[] {
  const found = lines.map(({ text }) => /^[\s|]*"?(\d+)"? *[:)\t,;]?/.exec(text));
  const ranks = found.map((match) => Number(match?.[1]));
  const first = ranks[0] ?? Number.NaN;
  const counts =
    ranks.every((rank, i) => first <= 1 && rank === first + i) || ranks.every((rank, i) => rank === ranks.length - i);
  if (!counts || !(hasFiles || ranks.some((rank) => rank > 1))) return lines;
  const rest = lines.map((line, i) => ({ ...line, text: line.text.slice(found[i]?.[0].length) }));
  const repeats = rest.every(({ text }, i) => text.trimEnd().endsWith(`${ranks[i]}`));
  return repeats
    ? rest.map((line, i) => ({ ...line, text: line.text.trimEnd().slice(0, -`${ranks[i]}`.length) }))
    : rest;
}

function cellsOf(text: string, delimiter: string): string[] {
  const inner = delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  return inner.split(delimiter).map(unquoted);
}

/** Rows whose empty squares are blank cells, or undefined if empty squares have a mark. */
function asSheet(lines: Line[], notes: string[]): Line[] | undefined {
  const delimiter = lines.map(({ text }) => delimiterIn(text)).find(Boolean);
  if (!delimiter || lines.some(({ text }) => /[.0·]/.test(text))) return undefined;
  const table = lines.map(({ text }) => cellsOf(text, delimiter));
  if (table.some((cells) => cells.some((cell) => cell.length > 1)) || !table.some((cells) => cells.includes('')))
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

/** `1.0` and `True`, as NumPy and Python print a matrix. */
const asDigits = (text: string): string =>
  text
    .replace(/\btrue\b/gi, '1')
    .replace(/\bfalse\b/gi, '0')
    .replace(/\b([01])\.0*(?=[\s,;]|$)/g, (all, digit: string) =>
      /^[\s\d.,;]+$/.test(text.slice(0, 200)) ? digit : all,
    );

function asRows(lines: Line[]): Line[] {
  return lines
    .map((line) => ({ ...line, text: asDigits(line.text).split(SEPARATORS).join('') }))
    .filter(({ text }) => text);
}

function checkWidths(rows: Line[]): void {
  const widths = new Map<number, number>();
  for (const { text } of rows) widths.set(text.length, (widths.get(text.length) ?? 0) + 1);
  const [usual] = [...widths].reduce((best, one) => (one[1] > best[1] ? one : best));
  const odd = rows.find(({ text }) => text.length !== usual);
  if (!odd) return;
  const stray =
    /./u.exec(
      odd.text.slice(
        Math.max(
          0,
          odd.text.split('').findIndex((mark) => !isMark(mark)),
        ),
      ),
    )?.[0] ?? '';
  faultAt(
    odd,
    isMark(stray)
      ? `this row has ${odd.text.length} squares, and the others have ${usual}.`
      : `unknown mark ${shown(stray)}.`,
  );
}

/** A first line of one or two numbers is the size, unless it could be a row of a 0/1 matrix. */
function isSizeLine(first: Line, second: Line | undefined): boolean {
  if (!second || !/^\s*[1-9]\d{0,9}(\s*[x×\s,]\s*\d{1,10})?[\s,;]*$/i.test(first.text)) return false;
  const squares = (line: Line): number => line.text.split(SEPARATORS).join('').length;
  return /[2-9x×]/i.test(first.text) || !/^[\s,;01]*$/.test(second.text) || squares(first) !== squares(second);
}

export function readDiagram(source: Line[], reading: Reading): Problem {
  let lines = withoutBorders(source.map((line) => ({ ...line, text: asLetters(line.text).replace(BARS, '|') })));
  const [first, second] = lines;
  const sizeLine = first && !isFileLabels(first) && isSizeLine(first, second) ? lines.shift() : undefined;
  const ranked = lines.filter((line, i) => (i > 0 && i < lines.length - 1) || !isFileLabels(line));
  lines = withoutRanks(ranked, ranked.length < lines.length);
  const rows = asSheet(lines, reading.notes) ?? asRows(lines);
  if (!rows.length) invalid('There is no board in the text.');
  checkWidths(rows);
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
