/** Decides what kind of text it has been given, and hands it to that kind's reader. */
import { hasBrackets, innermostLists } from './brackets.ts';
import { isFileLabels, readDiagram } from './diagram.ts';
import { invalid, messageOf, shown, within } from './error.ts';
import { isFen, readFen } from './fen.ts';
import { isMatrix, isNumeric, numbersIn, readPairs } from './pairs.ts';
import { agreeOn, withoutProse, withoutSettings } from './preamble.ts';
import { checkKeys, checkPiece, checkProblem, checkSize, type Problem, tidied } from './problem.ts';
import { cleaned, decode, faultAt, type Line, linesOf, type ParseOptions, type Reading } from './source.ts';
import { isAlgebraic, readSquares } from './squares.ts';
import { isStatement, readStatement } from './statement.ts';
import { isTableHeader, readTable } from './table.ts';

export interface Parsed {
  problem: Problem;
  /** How doubtful marks were read, and what was left out, in sentences. */
  notes: string[];
}

function readJSON(text: string): Problem {
  let problem: unknown;
  try {
    problem = JSON.parse(text);
  } catch (error) {
    invalid(`The text looks like JSON, but is not: ${messageOf(error)}`);
  }
  checkProblem(problem);
  return problem;
}

function insideFence(lines: Line[]): Line[] {
  const fences = lines.filter(({ text }) => /^\s*(```|~~~)/.test(text));
  const [open, close, third] = fences;
  if (third) faultAt(third, 'a second block of code starts here. Give one board at a time.');
  return open ? lines.slice(lines.indexOf(open) + 1, close && lines.indexOf(close)) : lines;
}

function readAlgebraic(lines: Line[], { size, base, notes }: Reading): Problem {
  if (size === undefined) notes.push('The text gives no size, so the board was taken to be 8 by 8.');
  const given = lines.flatMap(({ number, text }) =>
    within(`Line ${number}: `, () => readSquares(text.replace(/["'[\]{}]/g, ' '), size ?? 8, base)),
  );
  return { size: size ?? 8, given };
}

/** Rows of numbers that label a matrix, or are one, are a diagram; other numbers are pairs. */
function readRows(source: Line[], reading: Reading): Problem {
  const isBracketed = hasBrackets(source);
  const lines = isBracketed ? innermostLists(source) : source;
  const filled = lines.filter(({ text }) => /[^\s,;]/.test(text));
  const [first, second] = filled;
  if (isBracketed && !first && reading.size !== undefined) return { size: reading.size };
  if (!first || !filled.every(isNumeric)) return readDiagram(lines, reading);
  const isLabelled =
    isFileLabels(first) && [first, second].every((line) => /\d\D+\d+\D+\d/.test(line?.text.slice(0, 99) ?? ''));
  if (isLabelled) return readDiagram(lines, reading);
  const hasBlankCells =
    lines.some(({ text }) => /^[,;\t]|[,;\t]{2}/.test(text)) && !filled.some(({ text }) => /[02-9]|11/.test(text));
  const numbers = numbersIn(filled);
  return hasBlankCells || isMatrix(numbers, reading)
    ? readDiagram(lines, reading)
    : readPairs(numbers, reading, isBracketed);
}

const isJSON = ([first, second]: Line[]): boolean =>
  /^\{\s*("[^"]*"|'\w*'|\w+)\s*:/.test(`${first?.text}${second?.text ?? ''}`.trimStart());

function read(text: string, reading: Reading): Problem {
  const whole = insideFence(linesOf(text));
  const [top] = whole;
  if (!top || !/\S/.test(text)) invalid('There is no board in the text.');
  if (isJSON(whole)) return readJSON(whole.map((line) => line.text).join('\n'));
  const all = withoutSettings(whole, reading);
  const opening = all.slice(0, 20);
  const header = opening.find(isTableHeader);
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
  if (!first && reading.size !== undefined && all.length < whole.length) return { size: reading.size };
  if (!first) faultAt(top, `${shown(top.text.trim())} is not a board in any form that can be read.`);
  if (!isFen(first)) return isAlgebraic(first) ? readAlgebraic(lines, reading) : readRows(lines, reading);
  return second ? faultAt(second, 'there is more after the FEN. Give one board at a time.') : readFen(first, reading);
}

/** Reads a board from text, or from a file's bytes, in any form that docs/formats.md lists. */
export function parse(text: string | Uint8Array, options: ParseOptions = {}): Parsed {
  checkKeys(options, 'options', ['size', 'piece', 'base']);
  const { size, base } = options;
  if (size !== undefined) checkSize(size);
  if (options.piece !== undefined) checkPiece(options.piece);
  if (base !== undefined && base !== 0 && base !== 1) invalid(`The base must be 0 or 1, not ${shown(base)}.`);
  const { problem, notes } = readBoard(text, { ...options, notes: [] });
  return { problem: tidied(problem), notes };
}

/** As `parse`, but each piece keeps the type that the text gives it. */
export function readBoard(text: string | Uint8Array, reading: Reading): Parsed {
  const problem = read(cleaned(text instanceof Uint8Array ? decode(text) : text), reading);
  checkProblem(problem);
  agreeOn(reading, problem);
  const type = problem.given?.[0]?.[2];
  const piece = reading.piece ?? (problem.given?.every((one) => one[2] === type) ? type : undefined);
  if (piece === undefined && problem.given?.some((one) => !one[2]))
    reading.notes.push('The text does not say which piece these are.');
  return { problem: { ...problem, piece }, notes: reading.notes };
}
