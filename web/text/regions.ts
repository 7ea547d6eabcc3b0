/** Regions as a grid with a mark for each square: in an attribute, after a heading, or by itself. */
import { hasBrackets, innermostLists } from './brackets.ts';
import { checkOneBoard, isFileLabels } from './diagram.ts';
import { invalid, NonattackError, pastLimit, shown } from './error.ts';
import { EMPTY, isMark } from './marks.ts';
import {
  type Given,
  keyOf,
  MAX_LIST,
  nameOf,
  type Problem,
  type Size,
  type Square,
  sidesOf,
  sizeOf,
  squareOfGiven,
} from './problem.ts';
import { faultAt, type Line, linesOf, type Reading } from './source.ts';

export interface Regioned {
  size: Size;
  regions: Square[][];
}

const NONE = '.';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Regions come in the order of their marks. These are in the order of the colours that they are drawn in. */
const COLOURED = [...'🟥🟦🟩🟨🟪🟧🟫⬜⬛'];
const ORDER = [...LETTERS, ...COLOURED];
const MARK = /^(?:[\p{L}\p{N}]{1,20}|(?![👑👸♔-♟❌])\p{Extended_Pictographic})$/u;
const SEPARATORS = /[\s,;|"']+/;

/** What a region is called, and written as: its letter or, where letters would run out, its number. */
export const markOf = (region: number, count: number): string =>
  count <= LETTERS.length ? LETTERS.charAt(region) : String(region + 1);

/** Each square's region, by the square's key. Throws if two regions overlap. */
export function regionsByKey(regions: Given[][] = []): Map<string, number> {
  const found = new Map<string, number>();
  regions.forEach((region, i) => {
    for (const square of region) {
      if ((found.get(keyOf(square)) ?? i) !== i)
        invalid(`The square ${nameOf(square)} is in two regions.`, squareOfGiven(square));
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

const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** NumPy prints 1 as `1.` */
const wordsOf = ({ text }: Line): string[] =>
  text
    .split(SEPARATORS)
    .filter(Boolean)
    .map((word, _, all) => (all.length > 1 ? word.replace(/^(\d+)\.0*$/, '$1') : word));

/** Rows are spaced if most are, and otherwise a character a square. */
function cellsOf(lines: Line[]): string[][] {
  const words = lines.map(wordsOf);
  const isSpaced =
    2 * words.filter((row) => row.length > 1).length >= words.length ||
    lines.every(({ text }) => /^\s*(\d+|\.),\s*$/.test(text));
  const isPacked = (row: string[]): boolean => !isSpaced || row.every((word) => !MARK.test(word));
  return words.map((row) => (isPacked(row) ? [...row.join('')] : row));
}

const commonest = (values: number[]): number => {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, one) => (one[1] > best[1] ? one : best))[0];
};

function rankOf(mark: string): number {
  const rank = isNumber(mark) ? ORDER.length + Number(mark) : ORDER.indexOf(mark);
  return rank < 0 ? Number.MAX_VALUE : rank;
}

function regionsIn(grid: string[][], faultIn: (row: number, cause: string) => never): Regioned {
  const cols = commonest(grid.map((row) => row.length));
  if (grid.length * cols > MAX_LIST) pastLimit(`The grid of regions is past the limit of ${MAX_LIST} squares.`);
  const regions = new Map<string, Square[]>();
  grid.forEach((marks, row) => {
    if (marks.length !== cols)
      faultIn(row, `has ${marks.length} square${marks.length === 1 ? '' : 's'}, and the others have ${cols}.`);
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

/** The attribute: a word for each row, or else a line. Undefined if it is blank. */
export function readRegionWords(text = ''): (Regioned & { marks: string[][] }) | undefined {
  const plain = text.replace(/\ufe0f/g, '');
  const lines = linesOf(plain.replaceAll('/', '\n'));
  const words = plain.split(/[\s/]+/).filter(Boolean);
  if (!words.length) return undefined;
  const isSpaced = lines.length > 1 && words.every((word) => /^(.|\d\d),?$/u.test(word)) && words.length > lines.length;
  const inWord = (word: string): string[] => (word.includes(',') ? word.split(',').filter(Boolean) : [...word]);
  const marks = isSpaced ? cellsOf(lines) : words.map(inWord);
  return { ...regionsIn(marks, (row, cause) => invalid(`row ${row + 1} ${cause}`)), marks };
}

const isRule = ({ text }: Line): boolean => /^[\s|+:=\-\u2500-\u257f]+$/.test(text);

/** Without ranks that count from 1 or down to it, and then without files. Numbers among numbers are no labels. */
function withoutLabels(lines: Line[]): Line[] {
  const rows = lines.filter((line) => !isFileLabels(line) || /^\W*\d+\W+\p{L}/u.test(line.text));
  const parts = rows.map(({ text }) => /^[\s|]*(\d+)[\s|:)]+(\D+)$/.exec(text));
  const counts = (rankOn: (row: number) => number): boolean =>
    parts.every((part, i) => Number(part?.[1]) === rankOn(i));
  const isLabelled = rows.length > 1 && (counts((row) => row + 1) || counts((row) => rows.length - row));
  return isLabelled ? rows.map((row, i) => ({ ...row, text: parts[i]?.[2] ?? '' })) : lines;
}

/** A line for each row, from lists, a table with rules and labels, or one line of equal words. */
function asRows(source: Line[], { size }: Reading): Line[] {
  const opening = source.slice(0, 3).map(({ text }) => text.slice(0, 200));
  const unwanted = /\[\s*\[/.test(opening.join('')) ? /["'│┃║]/g : /[│┃║]/g;
  const bare = source
    .filter((line) => !isRule(line))
    .map((line) => ({ ...line, text: line.text.replace(unwanted, ' ') }));
  const lines = (hasBrackets(bare) ? innermostLists(bare) : bare).filter((line) => wordsOf(line).length);
  const [only, second] = lines;
  const words = only && !second && (size === undefined || sidesOf(size)[0] > 1) ? wordsOf(only) : [];
  const isLineOfRows = only && words.length > 1 && words.every((word) => [...word].length > 1);
  return isLineOfRows ? words.map((text) => ({ ...only, text })) : withoutLabels(lines);
}

/** A first or last line of words or of the size, among rows that have neither. */
function withoutTitles(lines: Line[], notes: string[]): Line[] {
  const isWords = ({ text }: Line): boolean =>
    /^\W*\p{Lu}\p{Ll}{2,}|^\W*\p{L}{3,}\s+(\p{Ll}{2}|#?\d)|:\s*$/u.test(text);
  const isSize = ({ text }: Line): boolean =>
    lines.length > 3 && new RegExp(`^\\s*${lines.length - 1}(\\s+${lines.length - 1})?\\s*$`).test(text);
  if (lines.length < 3 || lines.slice(1, -1).some(isWords)) return lines;
  return lines.filter((line, i) => {
    if (isWords(line)) notes.push(`Line ${line.number}, ${shown(line.text.trim())}, was left out as a title.`);
    return !isWords(line) && (i > 0 || !isSize(line));
  });
}

function readRows(rows: Line[], notes: string[]): Regioned {
  const grid = cellsOf(rows);
  const found = regionsIn(grid, (row, cause) => faultAt(rows[row] as Line, `this row of regions ${cause}`));
  const marks = found.regions.map(([first = [0, 0]]) => grid[first[0] - 1]?.[first[1] - 1] ?? '');
  if (marks.some((mark, i) => COLOURED.includes(mark) && mark !== COLOURED[i]))
    notes.push('The regions are drawn in other colours than the text has.');
  return found;
}

const HEADING = /^[\s"]*regions(?: ?:[\s",;]*|\s*$)/i;

export const isRegionsHeading = ({ text }: Line): boolean => HEADING.test(text.slice(0, 99));

/** The grid that starts on the heading's line, or after it. */
export function readRegions(heading: Line, lines: Line[], reading: Reading): Regioned {
  const first = { ...heading, text: heading.text.replace(HEADING, '') };
  const own = withoutTitles(first.text ? [first, ...lines] : lines, reading.notes);
  if (!hasBrackets(own)) checkOneBoard(own, own);
  const rows = asRows(own, reading);
  return rows.length ? readRows(rows, reading.notes) : faultAt(heading, 'no grid of regions follows.');
}

const MOST_LINES_WITHOUT_HEADING = 400;

/** N answers with a column for each row, and pieces that are numbered among zeros, are no regions. */
const isOtherMatrix = (grid: string[][]): boolean =>
  grid.every((row) => new Set(row).size === grid.length) ||
  grid.flat().filter((mark) => mark !== '0').length < grid.length;

/** A crown puzzle is N marks on N by N, a row or so aside, that could be nothing else. A grid of letters or
 * colours that only nearly is one is no other kind of board either. */
function kindOf(grid: string[][], { legend }: Reading): 'puzzle' | 'near miss' | undefined {
  const marks = [...new Set(grid.flat())];
  const strange = marks.filter((mark) => !isMark(mark, legend));
  if (!strange.length || !marks.every((mark) => MARK.test(mark) && (/[\d⬜]/.test(mark) || !EMPTY.test(mark))))
    return undefined;
  const width = commonest(grid.map((row) => row.length));
  if (2 * grid.filter((row) => row.length === width).length <= grid.length) return undefined;
  const isWhole = marks.length === grid.length && width === grid.length;
  if (marks.every(isNumber)) return isWhole && width >= 3 && !isOtherMatrix(grid) ? 'puzzle' : undefined;
  if (isWhole && width >= 2) return 'puzzle';
  const isNear = Math.min(width, grid.length, marks.length) >= 3 && strange.length >= 2;
  return isNear && marks.every((mark) => /^\D$/u.test(mark)) ? 'near miss' : undefined;
}

/** Undefined unless the lines are a crown puzzle's grid, with perhaps a title or its size. */
export function readBareRegions(lines: Line[], reading: Reading): Regioned | undefined {
  if (reading.isAnswer || lines.length > MOST_LINES_WITHOUT_HEADING || lines.some(({ text }) => text.length > 40_000))
    return undefined;
  const notes: string[] = [];
  let rows: Line[];
  try {
    rows = asRows(withoutTitles(lines, notes), reading);
  } catch (error) {
    if (error instanceof NonattackError) return undefined; // Other readers say what is wrong with these brackets.
    throw error;
  }
  const kind = kindOf(cellsOf(rows), reading);
  if (!kind) return undefined;
  const found = readRows(rows, notes);
  if (kind === 'near miss')
    faultAt(
      rows[0] as Line,
      `this has ${found.regions.length} marks on ${sidesOf(found.size).join(' by ')}, and a puzzle has N on N by N. If they are regions, write "Regions:" above them. If they are pieces, give a legend.`,
    );
  reading.notes.push(`The ${rows.length} marks were read as regions.`, ...notes);
  return found;
}

/** Regions for a board of a size that is known already. */
export function regionsFor(size: Size, grid: Regioned): Square[][] {
  const [own, other] = [sidesOf(grid.size).join(' by '), sidesOf(size).join(' by ')];
  return own === other ? grid.regions : invalid(`the grid is ${own}, but the board is ${other}.`);
}
