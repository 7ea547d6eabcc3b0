/** Decides what kind of text it has been given, and hands it to that kind's reader. */
import { hasBrackets, innermostLists } from './brackets.ts';
import { isFileLabels, readDiagram } from './diagram.ts';
import { invalid, messageOf, shown } from './error.ts';
import { isFen, readFen } from './fen.ts';
import { asLetters, isMark } from './marks.ts';
import { isMatrix, isNumeric, numbersIn, readPairs } from './pairs.ts';
import { checkKeys, checkPiece, checkProblem, checkSize, type Problem, sidesOf, tidied } from './problem.ts';
import { cleaned, decode, faultAt, type Line, linesOf, type ParseOptions, type Reading } from './source.ts';
import { readSize, readSquares, writeSize } from './squares.ts';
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

const isAlgebraic = ({ text }: Line): boolean =>
  /^[\s,;"'[({]*([\w(),]{1,60}:(\d+,|[a-z]+)|[a-z]{1,3})[1-9]\d*(?![^\s,;"'\])}])/i.test(asLetters(text.slice(0, 200)));

/** Words, rather than a row of marks with a slip in it. */
function isProse(line: Line): boolean {
  const text = line.text.slice(0, 500).trim();
  const strange = [...text].filter((mark) => /\p{L}/u.test(mark) && !isMark(mark)).length;
  if (
    strange < 2 ||
    !/\p{L}{3}/u.test(text) ||
    /^[\s[({]*(true|false)\b/i.test(text) ||
    /[=:]\s*[[({]|array\(/.test(text)
  )
    return false;
  return !(isFileLabels(line) || isFen(line) || isAlgebraic(line));
}

/** Drops titles and captions, and takes the piece from a line such as `Piece: knight`. */
function withoutProse(lines: Line[], reading: Reading): Line[] {
  const isFiller = (line: Line): boolean => isProse(line) || /^\s*(\w{1,20}:\s*$|piece:\s)/i.test(line.text);
  const start = lines.findIndex((line) => !isFiller(line));
  if (start < 0) return [];
  const end = lines.findLastIndex((line) => !isFiller(line)) + 1;
  const dropped = [...lines.slice(0, start), ...lines.slice(end)].filter(({ text }) => {
    const piece = /^\s*piece:\s*(\S+)\s*$/i.exec(text)?.[1];
    reading.piece = piece ?? reading.piece;
    return !piece;
  });
  const [first] = dropped;
  if (first)
    reading.notes.push(
      `Line ${first.number}, ${shown(first.text.trim())}, was left out as a title${dropped.length > 1 ? `, with ${dropped.length - 1} more` : ''}.`,
    );
  return lines.slice(start, end);
}

function readAlgebraic(lines: Line[], { size, base, notes }: Reading): Problem {
  if (size === undefined) notes.push('The text gives no size, so the board was taken to be 8 by 8.');
  const given = lines.flatMap((line) => {
    try {
      return readSquares(line.text.replace(/["'[\]{}]/g, ' '), size ?? 8, base);
    } catch (error) {
      if (error instanceof Error) error.message = `Line ${line.number}: ${error.message}`;
      throw error;
    }
  });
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
  if (
    second &&
    isFileLabels(first) &&
    first.text.trim().split(/[\s,;|]+/).length > 2 &&
    second.text.split(/\d+/).length > 4
  )
    return readDiagram(lines, reading);
  const hasBlankCells =
    lines.some(({ text }) => /^[,;\t]|[,;\t]{2}/.test(text)) && !filled.some(({ text }) => /[02-9]|11/.test(text));
  const numbers = numbersIn(filled);
  return hasBlankCells || isMatrix(numbers, reading)
    ? readDiagram(lines, reading)
    : readPairs(numbers, reading, isBracketed);
}

function read(text: string, reading: Reading): Problem {
  const all = insideFence(linesOf(text)).filter((line, i) => i > 0 || !/^"?sep=.\W*$/i.test(line.text));
  const [top] = all;
  if (!top || !/\S/.test(text)) invalid('There is no board in the text.');
  if (
    /^\s*\{\s*["'a-z]/i.test(
      all
        .slice(0, 2)
        .map((line) => line.text)
        .join(''),
    ) &&
    all.some((line) => line.text.includes(':'))
  ) {
    return readJSON(all.map((line) => line.text).join('\n'));
  }
  const header = all.slice(0, 20).find(isTableHeader);
  if (header) {
    if (header !== top) reading.notes.push(`The lines before the header, on line ${header.number}, were left out.`);
    return readTable(header, all.slice(all.indexOf(header) + 1), reading);
  }
  const statement = all.slice(0, 20).find(isStatement);
  const isDrawn = (line: Line): boolean =>
    /^[^\d[({]*$|^[\s01]{5,}$/.test(line.text) && !isProse(line) && /[.#*_01-]|\bQ\b/.test(line.text);
  if (statement && !all.some(isDrawn)) return readStatement(all.slice(all.indexOf(statement)), reading);

  const lines = withoutProse(
    all.filter((line) => line !== statement),
    reading,
  );
  const [first, second] = lines;
  if (!first) faultAt(top, `${shown(top.text.trim())} is not a board in any form that can be read.`);
  if (isFen(first))
    return second ? faultAt(second, 'there is more after the FEN. Give one board at a time.') : readFen(first, reading);
  if (!second && /^\s*\d+\s*[x×]\s*\d+\s*$/i.test(first.text)) return { size: readSize(first.text) };
  return isAlgebraic(first) ? readAlgebraic(lines, reading) : readRows(lines, reading);
}

/** Reads a board from text, or from a file's bytes, in any form that docs/formats.md lists. */
export function parse(text: string | Uint8Array, options: ParseOptions = {}): Parsed {
  checkKeys(options, 'options', ['size', 'piece', 'base']);
  const { size, base } = options;
  if (size !== undefined) checkSize(size);
  if (options.piece !== undefined) checkPiece(options.piece);
  if (base !== undefined && base !== 0 && base !== 1) invalid(`The base must be 0 or 1, not ${shown(base)}.`);
  return readBoard(text, { ...options, notes: [] });
}

export function readBoard(text: string | Uint8Array, reading: Reading): Parsed {
  const { size } = reading;
  const problem = read(cleaned(text instanceof Uint8Array ? decode(text) : text), reading);
  checkProblem(problem);
  if (size !== undefined && writeSize(size) !== writeSize(problem.size)) {
    invalid(
      `The text's board is ${sidesOf(problem.size).join(' by ')}, but the size given is ${sidesOf(size).join(' by ')}.`,
    );
  }
  const type = problem.given?.[0]?.[2];
  const piece = problem.piece ?? reading.piece ?? (problem.given?.every((one) => one[2] === type) ? type : undefined);
  if (piece === undefined && problem.given?.some((one) => !one[2]))
    reading.notes.push('The text does not say which piece these are.');
  return { problem: tidied({ ...problem, piece }), notes: reading.notes };
}
