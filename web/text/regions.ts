/** Regions as a grid with a mark for each square, and as the attribute spells that. */

import type { Phrase } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { invalid, pastLimit, quoted } from './error.ts';
import {
  areaOf,
  dimensionsOf,
  type Given,
  keyOf,
  MAX_LIST,
  type Problem,
  type Size,
  type Square,
  sidesOf,
  sizeOf,
  squareOfGiven,
} from './problem.ts';
import { faultAt, type Line, linesOf, SEPARATORS } from './source.ts';

export interface Regioned {
  size: Size;
  regions: Square[][];
}

const NONE = '.';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Regions come in the order of their marks. These are in the order of the colours that they are drawn in. */
export const COLOURED = [...'🟥🟦🟩🟨🟪🟧🟫⬜⬛'];
const ORDER = [...LETTERS, ...COLOURED];
export const MARK = /^(?:[\p{L}\p{N}]{1,20}|(?![👑👸♔-♟❌])\p{Extended_Pictographic})$/u;

/** What a region is called, and written as: its letter or, where letters would run out, its number. */
export const markOf = (region: number, count: number): string =>
  count <= LETTERS.length ? LETTERS.charAt(region) : String(region + 1);

/** Each square's region, by the square's key. Throws if two regions overlap. */
export function regionsByKey(regions: Given[][] = []): Map<string, number> {
  const found = new Map<string, number>();
  regions.forEach((region, i) => {
    for (const square of region) {
      if ((found.get(keyOf(square)) ?? i) !== i)
        invalid(say('solver-two-regions', { square: squareOfGiven(square) }), squareOfGiven(square));
      found.set(keyOf(square), i);
    }
  });
  return found;
}

export const canSpellRegions = (size: Size): boolean => areaOf(size) <= MAX_LIST;

/** A text for each row. Letters are joined by `between`, and numbers by `betweenNumbers`. */
export function writeRegions({ size, regions = [] }: Problem, between: string, betweenNumbers = between): string[] {
  const [rows, cols] = sidesOf(size);
  if (!canSpellRegions(size)) pastLimit(say('regions-past-limit', { rows, columns: cols, limit: MAX_LIST }));
  const marks = Array.from({ length: rows }, () => Array<string>(cols).fill(NONE));
  regions.forEach((region, i) => {
    const mark = markOf(i, regions.length);
    for (const square of region) {
      const row = marks[square[0] - 1] as string[];
      if (![NONE, mark].includes(row[square[1] - 1] as string))
        invalid(say('solver-two-regions', { square: squareOfGiven(square) }), square);
      row[square[1] - 1] = mark;
    }
  });
  // In a single column, only a separator shows that 10 is one mark.
  const areNumbers = regions.length > LETTERS.length;
  return marks.map((row) => row.join(areNumbers ? betweenNumbers : between) + (areNumbers && cols === 1 ? ',' : ''));
}

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** NumPy prints 1 as `1.` */
export const wordsOf = ({ text }: Line): string[] =>
  text
    .split(SEPARATORS)
    .filter(Boolean)
    .map((word, _, all) => (all.length > 1 ? word.replace(/^(\d+)\.0*$/, '$1') : word));

/** Rows are spaced if most are, and otherwise a character a square. */
export function cellsOf(lines: Line[]): string[][] {
  const words = lines.map(wordsOf);
  const isSpaced =
    2 * words.filter((row) => row.length > 1).length >= words.length ||
    lines.every(({ text }) => /^\s*(\d+|\.),\s*$/.test(text));
  const isPacked = (row: string[]): boolean => !isSpaced || row.every((word) => !MARK.test(word));
  return words.map((row) => (isPacked(row) ? [...row.join('')] : row));
}

export const commonest = (values: number[]): number => {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, one) => (one[1] > best[1] ? one : best))[0];
};

function rankOf(mark: string): number {
  const rank = isNumber(mark) ? ORDER.length + Number(mark) : ORDER.indexOf(mark);
  return rank < 0 ? Number.MAX_VALUE : rank;
}

/** A fault names its line, if the rows come from `lines`. */
export function regionsIn(grid: string[][], lines?: Line[]): Regioned {
  const isOnLine = lines !== undefined;
  const faultIn = (row: number, cause: Phrase): never => (lines ? faultAt(lines[row] as Line, cause) : invalid(cause));
  const cols = commonest(grid.map((row) => row.length));
  if (grid.length * cols > MAX_LIST) pastLimit(say('region-grid-past-limit', { limit: MAX_LIST }));
  const regions = new Map<string, Square[]>();
  grid.forEach((marks, row) => {
    if (marks.length !== cols)
      faultIn(row, say('region-row-uneven', { isOnLine, row: row + 1, count: marks.length, usual: cols }));
    marks.forEach((mark, col) => {
      if (mark === NONE) return;
      if (!regions.has(mark) && !MARK.test(mark))
        faultIn(row, say('region-row-mark', { isOnLine, row: row + 1, text: quoted(mark), column: col + 1 }));
      if (!regions.has(mark)) regions.set(mark, []);
      regions.get(mark)?.push([row + 1, col + 1]);
    });
  });
  const sorted = [...regions].sort(([a], [b]) => rankOf(a) - rankOf(b));
  return { size: sizeOf(grid.length, cols), regions: sorted.map(([, squares]) => squares) };
}

/** The attribute: a word for each row, or else a line. Undefined if it is blank. */
export function readRegionWords(text = ''): (Regioned & { marks: string[][] }) | undefined {
  const plain = text.replace(/\ufe0f/g, '');
  const lines = linesOf(plain.replaceAll('/', '\n'));
  const words = plain.split(/[\s/]+/).filter(Boolean);
  if (!words.length) return undefined;
  const isSpaced = lines.length > 1 && words.every((word) => /^(.|\d\d),?$/u.test(word)) && words.length > lines.length;
  const inWord = (word: string): string[] => (word.includes(',') ? word.split(',').filter(Boolean) : [...word]);
  const marks = isSpaced ? cellsOf(lines) : words.map(inWord);
  return { ...regionsIn(marks), marks };
}

/** Regions for a board of a size that is known already. */
export function regionsFor(size: Size, grid: Regioned): Square[][] {
  if (sidesOf(grid.size).join() === sidesOf(size).join()) return grid.regions;
  return invalid(
    say('grid-size-differs', { grid: say('size', dimensionsOf(grid.size)), board: say('size', dimensionsOf(size)) }),
  );
}
