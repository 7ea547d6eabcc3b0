/** Finds the squares of a drawn board, by stripping its size line, borders and labels. */

import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { isAllMarks, rowsOf } from './cells.ts';
import { invalid, quoted } from './error.ts';
import type { Legend } from './legend.ts';
import { areMarks, asMarks, isMark, readMarks } from './marks.ts';
import { dimensionsOf, type Problem } from './problem.ts';
import { commonest } from './regions.ts';
import { faultAt, type Line, type Reading, SEPARATORS } from './source.ts';
import { fileName, readSize, writeSize } from './squares.ts';

const BARS = /[│┃║]/g;

const isBorder = ({ text }: Line): boolean =>
  /^[\s+\-=|:_\u2500-\u257f]+$/.test(text) && /[+=\u2500\u2501\u2550]|\| ?:?---/.test(text);

/** A line of dashes or underscores alone is a row of empty squares, unless bars, its length or the
 * other rows' mark for empty say otherwise. So is a border that a legend explains. */
function withoutBorders(lines: Line[], legend: Legend = {}): Line[] {
  const isTold = ({ text }: Line): boolean => areMarks(text.replace(/\s/g, ''), legend);
  const isRule = ({ text }: Line): boolean => /^\s*[-_]{3,}\s*$/.test(text);
  const isLid = ({ text }: Line): boolean => /^[\s_‾¯-]+$/.test(text);
  const others = lines.filter((line) => !isLid(line) && !isBorder(line)).map(({ text }) => text.trim());
  const [other] = others;
  const marks = others.join('');
  const hasOtherEmpty = /[.0·]/.test(marks);
  const rowMarks = [...'-_'].filter((mark) => Object.hasOwn(legend, mark) || marks.includes(mark) || !hasOtherEmpty);
  const isPacked = !/\||\S\s+\S/.test(other ?? '');
  const isRow = (line: Line): boolean => {
    if (isBorder(line)) return isTold(line);
    if (other?.includes('|')) return !isLid(line);
    if (!isRule(line) || other === undefined) return true;
    const rule = line.text.trim();
    return isPacked && rowMarks.includes(rule.charAt(0)) && rule.length === other.length;
  };
  return lines.filter(isRow);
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

/** A blank line between blocks of rows starts another board, unless the blocks make sense only together. A blank
 * line after every row means nothing. */
export function checkOneBoard(rows: Line[], source: Line[], width: number, notes: Words[]): void {
  const present = new Set(source.map(({ number }) => number));
  const starts = rows.flatMap((row, i) => (i === 0 || !present.has(row.number - 1) ? i : []));
  const second = rows[starts[1] ?? rows.length];
  if (!second || starts.length === rows.length) return;
  const heights = new Set(starts.map((start, i) => (starts[i + 1] ?? rows.length) - start));
  if (rows.length !== width && (heights.size === 1 || heights.has(width))) faultAt(second, say('second-board'));
  notes.push(say('read-across-gap', { line: second.number }));
}

function checkWidths(rows: Line[], legend: Legend | undefined): void {
  const usual = commonest(rows.map(({ text }) => text.length));
  const odd = rows.find(({ text }) => text.length !== usual);
  if (!odd) return;
  const stray = [...odd.text].find((mark) => !isMark(mark, legend));
  faultAt(
    odd,
    stray ? say('unknown-mark', { text: quoted(stray) }) : say('row-uneven', { count: odd.text.length, usual }),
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

function withoutLabels(lines: Line[]): Line[] {
  const ranked = lines.filter((line, i) => (i > 0 && i < lines.length - 1) || !isFileLabels(line));
  const hasFiles = ranked.length < lines.length;
  return withoutRanks(withoutRanks(ranked, hasFiles, rankOnLeft), hasFiles && ranked.length > 2, rankOnRight);
}

/** Over an answer, one number may instead count its pieces. */
function checkSizeLine(line: Line, { size }: Problem, reading: Reading): void {
  const text = line.text.replace(/[\s,;]+$/, '').trim();
  const stated = readSize(text.replace(/\s+/g, ' '));
  if (writeSize(stated) === writeSize(size)) return;
  if (reading.isAnswer && /^\d+$/.test(text)) reading.count = Number(text);
  else
    faultAt(
      line,
      say('size-line-differs', { given: say('size', dimensionsOf(stated)), own: say('size', dimensionsOf(size)) }),
    );
}

export function readDiagram(source: Line[], reading: Reading): Problem {
  const told = withStandIns(source, reading);
  const { legend = {}, notes } = reading;
  if (told.some(({ text }) => text.includes('♟'))) notes.push(say('read-no-colour'));
  const marked = told.map((line) => ({ ...line, text: asMarks(line.text).replace(BARS, '|') }));
  const lines = withoutBorders(marked, legend);
  // A legend may make marks of digits and files. Where they make an even grid, none is a size or a label.
  const isBare = (): boolean => Object.keys(legend).length > 0 && isAllMarks(lines, legend);
  const [first, second] = lines;
  const sizeLine = first && !isFileLabels(first) && isSizeLine(first, second) && !isBare() ? lines.shift() : undefined;
  // Some judges end their input with a size of 0.
  if (sizeLine && lines.at(-1)?.text.trim() === '0' && lines.length > 1 && !/^\s*[01]\s*$/.test(lines[0]?.text ?? ''))
    lines.pop();
  const rows = rowsOf(isBare() ? lines : withoutLabels(lines), reading);
  if (!rows[0]) invalid(say('no-board'));
  checkWidths(rows, legend);
  checkOneBoard(rows, source, rows[0].text.length, notes);
  const problem = readMarks(rows, reading);
  if (sizeLine) checkSizeLine(sizeLine, problem, reading);
  return problem;
}
