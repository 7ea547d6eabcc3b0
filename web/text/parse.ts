/** Decides what kind of text it has been given, and hands it to that kind's reader. */
import { hasBrackets, innermostLists } from './brackets.ts';
import { readColumns } from './columns.ts';
import { isFileLabels, readDiagram } from './diagram.ts';
import { invalid, shown, within } from './error.ts';
import { hasFacts, readFacts } from './facts.ts';
import { fenInAddress, isFen, readFen } from './fen.ts';
import { jsonIn, readJSON } from './json.ts';
import { checkedLegend } from './legend.ts';
import { isMark } from './marks.ts';
import { isMatrix, isNumeric, numbersIn, readPairs, sizeFor } from './pairs.ts';
import { agreeOn, withoutLegend, withoutProse, withoutSettings } from './preamble.ts';
import { checkKeys, checkPiece, checkProblem, checkSize, type Problem, sidesOf, tidied } from './problem.ts';
import { isRegionsHeading, readBareRegions, readRegions, regionsFor } from './regions.ts';
import { cleaned, decode, type Form, faultAt, type Line, linesOf, type ParseOptions, type Reading } from './source.ts';
import { isAlgebraic, readSquares } from './squares.ts';
import { isStatement, readStatement } from './statement.ts';
import { isTableHeader, readTable } from './table.ts';

export interface Parsed {
  problem: Problem;
  /** How doubtful marks were read, and what was left out, in sentences. */
  notes: string[];
}

export interface ReadText extends Parsed {
  form: Form;
}

function insideFence(lines: Line[]): Line[] {
  const fences = lines.filter(({ text }) => /^\s*(```|~~~)/.test(text));
  const [open, close, third] = fences;
  if (third) faultAt(third, 'a second block of code starts here. Give one board at a time.');
  return open ? lines.slice(lines.indexOf(open) + 1, close && lines.indexOf(close)) : lines;
}

function readAlgebraic(lines: Line[], reading: Reading): Problem {
  if ((reading.size ?? reading.fallback?.size) === undefined) {
    reading.notes.push('The text gives no size, so the board was taken to be 8 by 8.');
    reading.size = 8;
  }
  const size = sizeFor(reading);
  const given = lines.flatMap(({ number, text }) =>
    within(`Line ${number}: `, () => readSquares(text, size, reading.base)),
  );
  return { size, given };
}

/** Whether the legend gives digits a meaning, and every line after a size line is marks alone. */
function isGridOfDigits(lines: Line[], { legend = {} }: Reading): boolean {
  const isMarks = ({ text }: Line): boolean =>
    [...text.replace(/[\s,;|"']/g, '')].every((mark) => isMark(mark, legend));
  return (
    Object.keys(legend).some((mark) => /\d/.test(mark)) && lines.slice(Math.min(1, lines.length - 1)).every(isMarks)
  );
}

/** Rows of numbers that label a matrix, or are one, are a diagram; other numbers are columns or pairs. */
function readRows(source: Line[], reading: Reading): Problem {
  const isBracketed = hasBrackets(source);
  // Some solvers rule off each answer.
  const lines = isBracketed ? innermostLists(source.filter(({ text }) => !/^\s*(-{5,}|={5,})\s*$/.test(text))) : source;
  const filled = lines.filter(({ text }) => /[^\s,;]/.test(text));
  const [first, second] = filled;
  if (isBracketed && !first && reading.size !== undefined) return { size: reading.size };
  if (!first || !filled.every(isNumeric) || isGridOfDigits(filled, reading)) return readDiagram(lines, reading);
  const isLabelled =
    isFileLabels(first) && [first, second].every((line) => /\d\D+\d+\D+\d/.test(line?.text.slice(0, 99) ?? ''));
  if (isLabelled) return readDiagram(lines, reading);
  const hasBlankCells =
    lines.some(({ text }) => /^[,;\t]|[,;\t]{2}/.test(text)) && !filled.some(({ text }) => /[02-9]|11/.test(text));
  const numbers = numbersIn(filled);
  return hasBlankCells || isMatrix(numbers, reading)
    ? readDiagram(lines, reading)
    : (readColumns(numbers, reading, isBracketed) ?? readPairs(numbers, reading, isBracketed));
}

function read(text: string, reading: Reading): Problem {
  const whole = insideFence(linesOf(text));
  const [top] = whole;
  if (!top || !/\S/.test(text)) invalid('There is no board in the text.');
  const json = jsonIn(whole);
  if (json) return readJSON(json, reading);
  if (/^\s*<(\?xml|svg|!doctype|html)\b/i.test(top.text))
    faultAt(top, 'this is a picture or a web page, and not a board as text.');
  const all = withoutSettings(withoutLegend(whole, reading), reading);
  const heading = all.find(isRegionsHeading);
  if (heading) return readWithRegions(all, heading, reading);
  return readBareRegions(all, reading) ?? readLines(all, reading) ?? sizeAlone(all, whole, reading);
}

/** A text of settings, and perhaps prose. */
function sizeAlone(prose: Line[], whole: Line[], { size, notes }: Reading): Problem {
  const [first = whole[0] as Line] = prose;
  if (prose.length === whole.length || size === undefined)
    return faultAt(first, `${shown(first.text.trim())} is not a board in any form that can be read.`);
  notes.push(...prose.slice(0, 3).map(({ number, text }) => `Line ${number}, ${shown(text.trim())}, was left out.`));
  return { size };
}

/** The grid is read first, so that a list of squares before it has a size. */
function readWithRegions(lines: Line[], heading: Line, reading: Reading): Problem {
  const at = lines.indexOf(heading);
  const after = withoutSettings(lines.slice(at + 1).reverse(), reading).reverse();
  const grid = readRegions(heading, after, reading);
  reading.size ??= grid.size;
  const drawn = readLines(lines.slice(0, at), reading) ?? grid;
  return { ...drawn, regions: within(`Line ${heading.number}: in regions, `, () => regionsFor(drawn.size, grid)) };
}

/** Undefined if the lines are only prose. */
function readLines(all: Line[], reading: Reading): Problem | undefined {
  const opening = all.slice(0, 20);
  const linked = all.length === 1 && all[0] && fenInAddress(all[0]);
  if (linked) return readFen(linked, reading);
  if (opening.some(hasFacts)) return readFacts(all, reading);
  const header = opening.find((line) => isTableHeader(line, reading));
  if (header) {
    if (header !== all[0]) reading.notes.push(`The lines before the header, on line ${header.number}, were left out.`);
    return readTable(header, all.slice(all.indexOf(header) + 1), reading);
  }
  const statement = opening.find(isStatement);
  if (statement)
    return readStatement(
      all.slice(opening.findIndex((line) => line === statement || /\bN ?=/i.test(line.text))),
      reading,
    );

  const lines = withoutProse(all, reading);
  const [first, second] = lines;
  if (!first) return undefined;
  const isMarks = reading.legend && [...first.text].every((mark) => isMark(mark, reading.legend));
  if (!isFen(first) || isMarks)
    return isAlgebraic(first) && !isMarks ? readAlgebraic(lines, reading) : readRows(lines, reading);
  return second ? faultAt(second, 'there is more after the FEN. Give one board at a time.') : readFen(first, reading);
}

/** Reads a board from text, or from a file's bytes, in any form that docs/formats.md lists. */
export function parse(text: string | Uint8Array, options: ParseOptions = {}): Parsed {
  checkKeys(options, 'options', ['size', 'piece', 'base', 'legend']);
  const { size, base } = options;
  if (size !== undefined) checkSize(size);
  if (options.piece !== undefined) checkPiece(options.piece);
  if (base !== undefined && base !== 0 && base !== 1) invalid(`The base must be 0 or 1, not ${shown(base)}.`);
  const legend = options.legend === undefined ? undefined : checkedLegend(options.legend);
  const { problem, notes } = readBoard(text, { ...options, legend, notes: [] });
  return { problem: tidied(problem), notes };
}

/** As `parse`, but each piece keeps the type that the text gives it. */
export function readBoard(text: string | Uint8Array, reading: Reading): ReadText {
  const found = read(cleaned(text instanceof Uint8Array ? decode(text) : text), reading);
  const problem = { ...found, surface: found.surface ?? reading.surface, goal: found.goal ?? reading.goal };
  checkProblem(problem);
  agreeOn(reading, problem);
  const { notes, fallback, form = 'board' } = reading;
  const type = problem.given?.[0]?.[2];
  const piece = reading.piece ?? (problem.given?.every((one) => one[2] === type) ? type : undefined);
  const isPuzzle = problem.regions && sidesOf(problem.size).every((side) => side === problem.regions?.length);
  if (!piece && fallback && isPuzzle) {
    notes.push('The text names no piece to add, so it was taken for a puzzle with crowns.');
    return { problem: { ...problem, piece: 'crown' }, notes, form };
  }
  if (!piece && fallback?.piece) notes.push(`The text names no piece to add, so it is still the ${fallback.piece}.`);
  else if (!piece && problem.given?.some((one) => !one[2])) notes.push('The text does not say which piece these are.');
  return { problem: { ...problem, piece: piece ?? fallback?.piece }, notes, form };
}
