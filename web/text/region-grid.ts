/** Finds a grid of regions in a text: under its heading, by itself, or beside a diagram. */

import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { hasBrackets, innermostLists } from './brackets.ts';
import { checkOneBoard, isFileLabels } from './diagram.ts';
import { isFault, tried } from './error.ts';
import { EMPTY, isMark } from './marks.ts';
import { dimensionsOf, sidesOf } from './problem.ts';
import { COLOURED, cellsOf, commonest, isNumber, MARK, type Regioned, regionsIn, wordsOf } from './regions.ts';
import { faultAt, type Line, type Reading } from './source.ts';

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

/** Rows of regions are one word, words of one length, or marks and numbers. */
function isWords(line: Line): boolean {
  const words = wordsOf(line);
  const isUneven =
    words.some((word) => /^\p{Ll}{3}/u.test(word)) && new Set(words.map(({ length }) => length)).size > 1;
  const isTitle = /^\W*\p{Lu}\p{Ll}{2,}|^\W*\p{L}{3,}\s+(\p{Ll}{2}|#?\d)|^\s*(#|\/\/) \p{L}{2}|:\s*$/u.test(line.text);
  return isTitle || (isUneven && !/[[(]/.test(line.text));
}

/** The grid's lines, and the words before and after them. A first line that gives the size is in neither. */
function splitTitles(lines: Line[]): [grid: Line[], titles: Line[]] {
  const start = lines.findIndex((line) => !isWords(line));
  const end = lines.findLastIndex((line) => !isWords(line)) + 1;
  const inner = lines.slice(start, end);
  if (lines.length < 3 || inner.length < 2 || inner.some(isWords)) return [lines, []];
  const side = inner.length - 1;
  const hasSize = side > 2 && new RegExp(`^\\s*${side}([\\s,;]+${side})?[\\s,;]*$`).test(inner[0]?.text ?? '');
  return [inner.slice(hasSize ? 1 : 0), [...lines.slice(0, start), ...lines.slice(end)]];
}

function readRows(rows: Line[], notes: Words[]): Regioned {
  const grid = cellsOf(rows);
  const found = regionsIn(grid, rows);
  const marks = found.regions.map(([first = [0, 0]]) => grid[first[0] - 1]?.[first[1] - 1] ?? '');
  if (marks.some((mark, i) => COLOURED.includes(mark) && mark !== COLOURED[i])) notes.push(say('read-recoloured'));
  return found;
}

/** The grid under a heading. */
export function readRegions(heading: Line, lines: Line[], reading: Reading): Regioned {
  const [own, titles] = splitTitles(lines);
  reading.leftOut.push(...titles);
  const rows = asRows(own, reading);
  if (!rows.length) faultAt(heading, say('no-region-grid'));
  const found = readRows(rows, reading.notes);
  if (!hasBrackets(own)) checkOneBoard(rows, own, sidesOf(found.size)[1], reading.notes);
  return found;
}

const MOST_LINES_WITHOUT_HEADING = 400;

/** N answers with a column for each row, and pieces that are numbered among zeros, are no regions. */
const isOtherMatrix = (grid: string[][]): boolean =>
  grid.every((row) => new Set(row).size === grid.length) ||
  grid.flat().filter((mark) => mark !== '0').length < grid.length;

/** A crown puzzle is N marks on N by N, a row or so aside, that could be nothing else. A grid of letters or
 * colours that only nearly is one is no other kind of board either. */
function kindOf(grid: string[][], { legend = {} }: Reading): 'puzzle' | 'near miss' | undefined {
  const marks = [...new Set(grid.flat())];
  const strange = marks.filter((mark) => !isMark(mark, legend));
  if (marks.some((mark) => Object.hasOwn(legend, mark))) return undefined;
  if (!strange.length || !marks.every((mark) => MARK.test(mark) && (/[\d⬜]/.test(mark) || !EMPTY.test(mark))))
    return undefined;
  const width = commonest(grid.map((row) => row.length));
  if (2 * grid.filter((row) => row.length === width).length <= grid.length) return undefined;
  const isWhole = marks.length === grid.length && width === grid.length;
  if (marks.every(isNumber)) return isWhole && width >= 3 && !isOtherMatrix(grid) ? 'puzzle' : undefined;
  // Letters go on where digits run out. Among fewer digits, one is a slip in a matrix.
  const digits = marks.filter(isNumber).length;
  if (isWhole && width >= 2 && (digits === 0 || digits >= 9)) return 'puzzle';
  const isNear = Math.min(width, grid.length, marks.length) >= 3 && strange.length >= 2;
  return isNear && marks.every((mark) => /^\D$/u.test(mark)) ? 'near miss' : undefined;
}

/** Undefined unless the lines are a crown puzzle's grid, with perhaps titles or its size. */
function readPuzzle(lines: Line[], reading: Reading): Regioned | undefined {
  const [own, titles] = splitTitles(lines);
  const rows = tried(() => asRows(own, reading));
  if (isFault(rows)) return undefined; // Other readers say what is wrong with these brackets.
  const kind = kindOf(cellsOf(rows), reading);
  if (!kind) return undefined;
  const notes: Words[] = [];
  const found = readRows(rows, notes);
  if (kind === 'near miss')
    faultAt(rows[0] as Line, say('nearly-regions', { count: found.regions.length, ...dimensionsOf(found.size) }));
  reading.notes.push(say('read-as-regions', { count: rows.length }), ...notes);
  reading.leftOut.push(...titles);
  return found;
}

type Split = [grid: Line[], rest: Line[]];

/** Each run of lines that could be regions, with the lines above and below it. */
function blocksIn(lines: Line[]): Split[] {
  const couldBeRow = (line: Line): boolean =>
    !isWords(line) && /^[\p{L}\p{N}\p{Extended_Pictographic}\s,;|"'[\]]+$/u.test(line.text);
  const runs: Line[][] = [];
  for (const line of lines.filter(couldBeRow)) {
    const run = runs.at(-1);
    if (run?.at(-1)?.number === line.number - 1) run.push(line);
    else runs.push([line]);
  }
  return runs
    .filter(({ length }) => length > 1 && length < lines.length)
    .map((run) => [run, lines.filter((line) => !run.includes(line))]);
}

/** Each half of lines that have two square grids side by side, with the other half. */
function halvesOf(lines: Line[]): Split[] {
  const rows = lines.filter((line) => !isWords(line));
  const cells = rows.map((line) => (wordsOf(line).length === 2 ? [...wordsOf(line).join('')] : wordsOf(line)));
  if (rows.length < 3 || cells.some(({ length }) => length !== 2 * rows.length)) return [];
  const half = (from: number): Line[] =>
    rows.map((line, i) => ({ ...line, text: `${cells[i]?.slice(from, from + rows.length).join(' ')}` }));
  const left = half(0);
  const right = half(rows.length);
  const withTitles = (own: Line[]): Line[] => [...lines.filter(isWords), ...own].sort((a, b) => a.number - b.number);
  return [
    [left, withTitles(right)],
    [right, withTitles(left)],
  ];
}

/** A puzzle's grid with no heading, and the other lines. An answer that is a grid alone has its pieces in it. */
export function readBareRegions(lines: Line[], reading: Reading): { grid: Regioned; rest: Line[] } | undefined {
  if (lines.length > MOST_LINES_WITHOUT_HEADING || lines.some(({ text }) => text.length > 40_000)) return undefined;
  const isDrawn = (rest: Line[]): boolean => rest.some(({ text }) => EMPTY.test(text.replaceAll(' ', '')));
  const splits: Split[] = [
    ...halvesOf(lines).filter(([own, rest]) => isDrawn(rest) && !own.some(({ text }) => text.includes('.'))),
    ...(reading.isAnswer ? [] : [[lines, []] as Split]),
    ...blocksIn(lines).filter(([, rest]) => !reading.isAnswer || !rest.every(isWords)),
  ];
  for (const [own, rest] of splits) {
    const grid = readPuzzle(own, reading);
    if (grid) return { grid, rest };
  }
  return undefined;
}

/** The marks of a text that is a grid with perhaps titles, which are left out. */
export function marksIn(lines: Line[], reading: Reading): string[][] {
  const [own, titles] = splitTitles(lines);
  reading.leftOut.push(...titles);
  return cellsOf(asRows(own, reading));
}
