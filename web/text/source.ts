import type { Phrase, Words } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { invalid, misuse, pastLimit, shown } from './error.ts';
import type { Goal } from './goal.ts';
import type { Legend } from './legend.ts';
import type { Size, Square, Surface } from './problem.ts';

const MAX_TEXT = 32 * 2 ** 20;

/** How far down a table's header, a fact or a statement is looked for. */
export const OPENING_LINES = 20;

export interface Line {
  /** From 1, in the text as the user has it. */
  number: number;
  text: string;
}

export interface ParseOptions {
  /** For text that does not say it. If the text does, they must agree. */
  size?: Size;
  /** The piece to add, unless the text says. */
  piece?: string;
  /** The number of the first row and column in coordinate pairs. */
  base?: 0 | 1;
  /** Overrides how marks are read, as in `{ '#': 'hole', 1: 'empty', W: 'queen' }`. */
  legend?: Legend;
}

/** What a text turned out to be: a whole board, or squares alone, a count and squares, or a column for each row. */
export type Form = 'board' | 'squares' | 'counted' | 'columns';

/** What a reader is told besides the public options. */
export interface Context extends ParseOptions {
  /** The text is an answer to a known problem, so a first line of two numbers is a square. */
  isAnswer?: boolean;
  /** `piece` stands even if the text names another. */
  overrulesPiece?: boolean;
  /** Unlike `size` and `piece`, these need not agree with the text: they are for one that says none. */
  fallback?: { size?: Size; piece?: string };
  /** In force unless the text states another. */
  surface?: Surface;
  goal?: Goal;
}

/** What the readers share while they read one text. */
export interface Reading extends Context {
  notes: Words[];
  /** The lines that no reader took. See left-out.ts. */
  leftOut: Line[];
  /** A line of the text gives the size. */
  statesSize?: boolean;
  /** From lines that give one side each. */
  rows?: number;
  cols?: number;
  /** Of the section being read: its name says what it lists; its first pair is a square, and not `N K`. */
  isNamed?: boolean;
  hasNoHeader?: boolean;
  /** Set by the reader, unless it is a whole board. */
  form?: Form;
  /** The number over an answer's diagram, if it is not the size. */
  count?: number;
}

export const readingIn = (context: Context): Reading => ({ ...context, notes: [], leftOut: [] });

export const onLine =
  ({ number }: Pick<Line, 'number'>) =>
  (cause: Words): Phrase =>
    say('on-line', { line: number, cause });

export function faultAt(line: Line, cause: Words, ...squares: Square[]): never {
  return invalid(onLine(line)(cause), ...squares);
}

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT) pastLimit(say('text-too-long'));
}

/** Pictures, archives and the like are full of these, and no text has them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought
const BINARY = /[\x00-\x08\x0e-\x19]|^%PDF-/;

export function decode(bytes: Uint8Array): string {
  const text = decodeAnyhow(bytes);
  if (BINARY.test(text.slice(0, 1000))) invalid(say('not-text'));
  return text;
}

/** UTF-16 by its mark or its zero bytes, else UTF-8, else Windows-1252. */
function decodeAnyhow(bytes: Uint8Array): string {
  checkTextLength(bytes.length);
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** Without what editors, terminals and web pages add unseen, and with one kind of space, quote and line end. */
export function cleaned(text: unknown): string {
  if (typeof text !== 'string') misuse(`The text must be a string, not ${shown(text)}.`);
  checkTextLength(text.length);
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\cZ$/g, '')
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(COLOUR_CODE, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\u2018\u2019]/g, "'");
}

const MAX_LINES = 2_100_000;

/** The lines with anything on them. Tabs count, since a spreadsheet's empty row is only tabs. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (let number = 1, start = 0; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end);
    if (/[^ ]/.test(line)) lines.push({ number, text: line });
    if (lines.length > MAX_LINES) pastLimit(say('too-many-lines', { limit: MAX_LINES }));
    start = end + 1;
  }
  return lines;
}

export const SEPARATORS = /[\s,;|"']+/;

/** The character that separates a spreadsheet's cells in this line, if any. */
export const delimiterIn = (text: string): string | undefined =>
  ['\t', ';', ',', '|'].find((mark) => text.includes(mark));

export const unquoted = (cell: string): string =>
  cell
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
