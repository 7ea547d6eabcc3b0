/** Regions as a grid with a mark for each square: in an attribute, after a heading, or by itself. */
import { hasBrackets, innermostLists } from './brackets.ts';
import { invalid, NonattackError, pastLimit, shown } from './error.ts';
import { EMPTY, isMark } from './marks.ts';
import { keyOf, MAX_LIST, nameOf, type Problem, type Size, type Square, sidesOf, sizeOf } from './problem.ts';
import { faultAt, type Line, type Reading } from './source.ts';

export interface Regioned {
  size: Size;
  regions: Square[][];
}

const NONE = '.';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Regions come in the order of their marks. These are in the order of the colours that they are drawn in. */
const ORDER = [...`${LETTERS}🟥🟦🟩🟨🟪🟧🟫⬜⬛`];
const MARK = /^(?:[\p{L}\p{N}]{1,20}|\p{Extended_Pictographic})$/u;
const SEPARATORS = /[\s,;|"']+/;

/** What a region is called, and written as: its letter or, where letters would run out, its number. */
export const markOf = (region: number, count: number): string =>
  count <= LETTERS.length ? LETTERS.charAt(region) : String(region + 1);

/** Each square's region, by the square's key. Throws if two regions overlap. */
export function regionsByKey(regions: Square[][] = []): Map<string, number> {
  const found = new Map<string, number>();
  regions.forEach((region, i) => {
    for (const square of region) {
      if ((found.get(keyOf(square)) ?? i) !== i) invalid(`The square ${nameOf(square)} is in two regions.`, square);
      found.set(keyOf(square), i);
    }
  });
  return found;
}

export const canSpellRegions = (size: Size): boolean => sidesOf(size).reduce((a, b) => a * b) <= MAX_LIST;

/** A text for each row. Letters are joined by `between`, and numbers by `betweenNumbers`. */
export function writeRegions({ size, regions = [] }: Problem, between: string, betweenNumbers = between): string[] {
  const [rows, cols] = sidesOf(size);
  if (!canSpellRegions(size))
    pastLimit(`A grid of regions of ${rows} by ${cols} is past the limit of ${MAX_LIST} squares.`);
  const marks = Array.from({ length: rows }, () => Array<string>(cols).fill(NONE));
  regions.forEach((region, i) => {
    const mark = markOf(i, regions.length);
    for (const square of region) {
      const row = marks[square[0] - 1] as string[];
      if (![NONE, mark].includes(row[square[1] - 1] as string))
        invalid(`The square ${nameOf(square)} is in two regions.`, square);
      row[square[1] - 1] = mark;
    }
  });
  // In a single column, only a separator shows that 10 is one mark.
  const areNumbers = regions.length > LETTERS.length;
  return marks.map((row) => row.join(areNumbers ? betweenNumbers : between) + (areNumbers && cols === 1 ? ',' : ''));
}

const wordsOf = ({ text }: Line): string[] => text.split(SEPARATORS).filter(Boolean);

/** Rows are all spaced, or all a character a square. */
function cellsOf(lines: Line[]): string[][] {
  const words = lines.map(wordsOf);
  const isSpaced = words.some((row) => row.length > 1) || lines.every(({ text }) => /^\s*(\d+|\.),\s*$/.test(text));
  const isPacked = (row: string[]): boolean => !isSpaced || row.every((word) => !MARK.test(word));
  return words.map((row) => (isPacked(row) ? [...row.join('')] : row));
}

const commonest = (values: number[]): number => {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, one) => (one[1] > best[1] ? one : best))[0];
};

function rankOf(mark: string): number {
  const rank = /^\d+$/.test(mark) ? ORDER.length + Number(mark) : ORDER.indexOf(mark);
  return rank < 0 ? Number.MAX_VALUE : rank;
}

function regionsIn(grid: string[][], faultIn: (row: number, cause: string) => never): Regioned {
  const cols = commonest(grid.map((row) => row.length));
  if (grid.length * cols > MAX_LIST) pastLimit(`The grid of regions is past the limit of ${MAX_LIST} squares.`);
  const regions = new Map<string, Square[]>();
  grid.forEach((marks, row) => {
    if (marks.length !== cols) faultIn(row, `has ${marks.length} squares, and the others have ${cols}.`);
    marks.forEach((mark, col) => {
      if (mark === NONE) return;
      if (!regions.has(mark) && !MARK.test(mark))
        faultIn(
          row,
          `has ${shown(mark)} in column ${col + 1}. Mark a region by a letter or a number, and none by a dot.`,
        );
      if (!regions.has(mark)) regions.set(mark, []);
      regions.get(mark)?.push([row + 1, col + 1]);
    });
  });
  const sorted = [...regions].sort(([a], [b]) => rankOf(a) - rankOf(b));
  return { size: sizeOf(grid.length, cols), regions: sorted.map(([, squares]) => squares) };
}

/** The attribute: a word for each row. Undefined if it is blank. */
export function readRegionWords(text = ''): Regioned | undefined {
  const words = text.split(/[\s/]+/).filter(Boolean);
  if (!words.length) return undefined;
  const grid = words.map((word) =>
    word.includes(',') ? word.split(',').filter(Boolean) : [...word.replace(/\ufe0f/g, '')],
  );
  return regionsIn(grid, (row, cause) => invalid(`row ${row + 1} ${cause}`));
}

/** A line for each row, from lists, a table with rules, or one line of equal words. */
function asRows(source: Line[], { size }: Reading): Line[] {
  const isNested = /\[\s*\[/.test(
    source
      .slice(0, 3)
      .map(({ text }) => text.slice(0, 200))
      .join(''),
  );
  const bare = isNested ? source.map((line) => ({ ...line, text: line.text.replace(/["']/g, '') })) : source;
  const lines = (hasBrackets(bare) ? innermostLists(bare) : bare).filter(
    (line) => wordsOf(line).length && !/^[\s|+:=]*-{3}[-\s|+:=]*$/.test(line.text),
  );
  const [only, second] = lines;
  const words = only && !second && (size === undefined || sidesOf(size)[0] > 1) ? wordsOf(only) : [];
  const lengths = new Set(words.map((word) => [...word].length));
  return only && words.length > 1 && !lengths.has(1) ? words.map((text) => ({ ...only, text })) : lines;
}

const readRows = (rows: Line[]): Regioned =>
  regionsIn(cellsOf(rows), (row, cause) => faultAt(rows[row] as Line, `this row of regions ${cause}`));

const HEADING = /^[\s"]*regions ?:[\s",;]*/i;

export const isRegionsHeading = ({ text }: Line): boolean => HEADING.test(text.slice(0, 99));

/** The grid that starts on the heading's line, or after it. */
export function readRegions(heading: Line, lines: Line[], reading: Reading): Regioned {
  const rows = asRows([{ ...heading, text: heading.text.replace(HEADING, '') }, ...lines], reading);
  return rows.length ? readRows(rows) : faultAt(heading, 'no grid of regions follows.');
}

const MOST_WITHOUT_HEADING = 100;

const isTitle = ({ text }: Line): boolean => /^\s*\d{1,2}\s*$|:\s*$|^\W*\p{L}{3,}\s+(\p{Ll}{2}|#?\d)/u.test(text);

/** Whether the rows are N marks on N by N, a row or so aside, and could be nothing else: not a diagram, not pairs,
 * and not N answers with a column for each row. */
function isPuzzle(grid: string[][], { legend }: Reading): boolean {
  const side = grid.length;
  const marks = [...new Set(grid.flat())];
  const areNumbers = marks.every((mark) => /^\d+$/.test(mark));
  return (
    marks.length === side &&
    side >= (areNumbers ? 3 : 2) &&
    grid.filter((row) => row.length === side).length > side / 2 &&
    marks.every((mark) => MARK.test(mark) && (/[\d⬜]/.test(mark) || !EMPTY.test(mark))) &&
    !marks.every((mark) => isMark(mark, legend)) &&
    !(areNumbers && grid.every((row) => new Set(row).size === side))
  );
}

/** Undefined unless the lines are a crown puzzle's grid, with perhaps a title or its size above. */
export function readBareRegions(lines: Line[], reading: Reading): Regioned | undefined {
  if (reading.isAnswer || lines.length > MOST_WITHOUT_HEADING + 3 || lines.some(({ text }) => text.length > 40_000))
    return undefined;
  const [first] = lines;
  for (const title of first && isTitle(first) ? [undefined, first] : [undefined]) {
    let rows: Line[];
    try {
      rows = asRows(lines.slice(title ? 1 : 0), reading);
    } catch (error) {
      if (error instanceof NonattackError) continue; // Other readers say what is wrong with these brackets.
      throw error;
    }
    if (!isPuzzle(cellsOf(rows), reading)) continue;
    if (title) reading.notes.push(`Line ${title.number}, ${shown(title.text.trim())}, was left out as a title.`);
    reading.notes.push(`The ${rows.length} marks were read as regions.`);
    return readRows(rows);
  }
  return undefined;
}

/** Regions for a board of a size that is known already. */
export function regionsFor(size: Size, grid: Regioned): Square[][] {
  const [own, other] = [sidesOf(grid.size).join(' by '), sidesOf(size).join(' by ')];
  return own === other ? grid.regions : invalid(`the grid is ${own}, but the board is ${other}.`);
}
