/** Decides what kind of text it has been given, and hands it to that kind's reader. */

import type { Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { english } from '../words/voice.ts';
import { readSections } from './assemble.ts';
import { hasBrackets, innermostLists } from './brackets.ts';
import { readColumns } from './columns.ts';
import { isFileLabels, readDiagram } from './diagram.ts';
import { invalid, isFault, misuse, quoted, shown, tried } from './error.ts';
import { hasFacts, readFacts } from './facts.ts';
import { checkNoMoves, fenInAddress, fenInGame, isFen, readFen } from './fen.ts';
import { jsonIn, readJSON } from './json.ts';
import { accountFor } from './left-out.ts';
import { checkedLegend } from './legend.ts';
import { areMarks } from './marks.ts';
import { isMatrix, isNumeric, numbersIn, readPairs, sizeFor } from './pairs.ts';
import { pieceNamed } from './piece-names.ts';
import {
  checkKeys,
  checkPiece,
  checkProblem,
  checkSize,
  isPuzzle,
  type Problem,
  samePiece,
  tidied,
} from './problem.ts';
import { checkNotBook, checkNotProgram, withoutProse } from './prose.ts';
import { agreeOn, withoutSettings, withoutSide } from './settings.ts';
import {
  type Context,
  cleaned,
  decode,
  type Form,
  faultAt,
  type Line,
  linesOf,
  OPENING_LINES,
  type ParseOptions,
  type Reading,
  readingIn,
} from './source.ts';
import { isAlgebraic, readSquaresOn } from './squares.ts';
import { isStatement, readStatement } from './statement.ts';
import { isTableHeader, readTable } from './table.ts';

export interface Parsed {
  problem: Problem;
  /** How doubtful marks were read, and what was left out, in sentences. */
  notes: string[];
}

/** The same, for any language. */
export interface Noted {
  problem: Problem;
  notes: Words[];
}

export interface ReadText extends Noted {
  form: Form;
  /** The number over an answer's diagram, if it is not the size. */
  count?: number;
}

/** Outside a block of code, only settings count. */
function insideFence(lines: Line[], reading: Reading): Line[] {
  const fences = lines.filter(({ text }) => /^\s*(```|~~~)/.test(text));
  const [open, close, third] = fences;
  if (third) faultAt(third, say('second-fence'));
  if (!open) return lines;
  const start = lines.indexOf(open);
  const end = close ? lines.indexOf(close) : lines.length;
  const outside = withoutSettings([...lines.slice(0, start), ...lines.slice(end + 1)], reading);
  reading.leftOut = reading.leftOut.concat(outside);
  return lines.slice(start + 1, end);
}

function readAlgebraic(lines: Line[], reading: Reading): Problem {
  if ((reading.size ?? reading.fallback?.size) === undefined) {
    reading.notes.push(say('read-as-chessboard'));
    reading.size = 8;
  }
  const size = sizeFor(reading);
  return { size, given: readSquaresOn(lines, size, reading.base) };
}

/** Whether the legend gives digits a meaning, and every line after a size line is marks alone. */
function isGridOfDigits(lines: Line[], { legend = {} }: Reading): boolean {
  const isMarks = ({ text }: Line): boolean => areMarks(text.replace(/[\s,;|"']/g, ''), legend);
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
  if (isBracketed && !first && (reading.isNamed || reading.size !== undefined)) return { size: sizeFor(reading) };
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

/** One section of a text. Undefined if its lines are only prose. */
function readLines(all: Line[], reading: Reading): Problem | undefined {
  const opening = all.slice(0, OPENING_LINES);
  const fen = (all.length === 1 && all[0] && fenInAddress(all[0])) || fenInGame(all, reading);
  if (fen) return readFen(fen, reading);
  const header = opening.findIndex((line) => isTableHeader(line, reading));
  if (header >= 0) {
    reading.leftOut.push(...all.slice(0, header));
    return readTable(all[header] as Line, all.slice(header + 1), reading);
  }
  if (opening.some(hasFacts)) return readFacts(all, reading);

  if (opening.some(isFen)) for (const line of opening) checkNoMoves(line, line.text);
  const lines = withoutProse(all, reading);
  const [first, second] = lines;
  if (!first) return undefined;
  const isMarks = reading.legend && areMarks(first.text, reading.legend);
  if (!isFen(first) || isMarks)
    return isAlgebraic(first) && !isMarks ? readAlgebraic(lines, reading) : readRows(lines, reading);
  return second ? faultAt(second, say('more-after-fen')) : readFen(first, reading);
}

function read(text: Line[], reading: Reading): Problem {
  const whole = insideFence(text, reading);
  const [top] = whole;
  if (!top || !whole.some((line) => /\S/.test(line.text))) invalid(say('no-board'));
  const json = jsonIn(whole, reading);
  if (json) return readJSON(json, reading);
  if (/^\s*<(\?xml|svg|!doctype|html)\b/i.test(top.text)) faultAt(top, say('is-markup'));
  const unset = withoutSettings(whole, reading);
  if (unset.slice(0, OPENING_LINES).some(isStatement)) return readStatement(unset, reading);
  const lines = withoutSide(unset, reading);
  const found = readSections(lines, reading, readLines);
  if (found) return found;
  // A text of settings alone is an empty board.
  if (lines.length < whole.length && reading.size !== undefined) return { size: reading.size };
  const [first = top] = lines;
  return faultAt(first, say('no-known-form', { text: quoted(first.text.trim()) }));
}

/** The piece to add, where neither the text nor the options name one. */
function pieceFor(problem: Problem, { fallback, notes }: Reading): string | undefined {
  const type = problem.given?.[0]?.[2];
  if (type && problem.given?.every((one) => one[2] === type)) return type;
  if (fallback && isPuzzle(problem)) {
    notes.push(say('read-as-puzzle'));
    return 'crown';
  }
  if (fallback?.piece) notes.push(say('read-same-piece', { piece: pieceNamed(fallback.piece) }));
  else if (problem.given?.some((one) => !one[2])) notes.push(say('read-no-piece'));
  return fallback?.piece;
}

function noteQueensAmongCrowns(problem: Problem, { isAnswer, notes }: Reading): void {
  const isOfCrowns = samePiece('crown', problem.piece) || isPuzzle(problem);
  if (isOfCrowns && !isAnswer && problem.given?.some((one) => one[2] === 'queen')) notes.push(say('read-full-queen'));
}

/** Reads a board from text, or from a file's bytes, in any form that docs/reference/formats.md lists. */
export function parse(text: string | Uint8Array, options: ParseOptions = {}): Parsed {
  checkKeys(options, 'options', ['size', 'piece', 'base', 'legend']);
  const { size, base } = options;
  if (size !== undefined) checkSize(size);
  if (options.piece !== undefined) checkPiece(options.piece);
  if (base !== undefined && base !== 0 && base !== 1) misuse(`The base must be 0 or 1, not ${shown(base)}.`);
  const legend = options.legend === undefined ? undefined : checkedLegend(options.legend);
  const { problem, notes } = readBoard(text, { ...options, legend });
  return { problem: tidied(problem), notes: notes.map(english) };
}

/** As `parse`, but each piece keeps the type that the text gives it. */
export function readBoard(text: string | Uint8Array, context: Context): ReadText {
  const lines = linesOf(cleaned(text instanceof Uint8Array ? decode(text) : text));
  const reading = readingIn(context);
  checkNotBook(lines, reading);
  const found = tried(() => read(lines, reading));
  if (isFault(found)) {
    checkNotProgram(lines);
    throw found;
  }
  const board = { ...found, surface: found.surface ?? reading.surface, goal: found.goal ?? reading.goal };
  checkProblem(board);
  agreeOn(reading, board);
  const problem = { ...board, piece: reading.piece ?? pieceFor(board, reading) };
  accountFor(problem, reading);
  noteQueensAmongCrowns(problem, reading);
  const { notes, count, form = 'board' } = reading;
  return {
    problem,
    notes,
    count,
    form: form === 'squares' && reading.statesSize && !reading.isAnswer ? 'board' : form,
  };
}
