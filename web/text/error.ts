import { joined, type Phrase, say, type Value, type Words } from '../words/phrase.ts';
import { english } from '../words/voice.ts';
import type { Square } from './square.ts';

export type ErrorCode = 'invalid' | 'conflict' | 'unsupported' | 'limit' | 'impossible' | 'timeout' | 'internal';

/** Registered, since an error may come from a script that was bundled apart. */
const WORDS = Symbol.for('nonattack.words');

/** Keeps with an English result the words that it was written from, out of a caller's sight. */
export const withWords = <T extends object>(result: T, words: Words | undefined): T =>
  Object.defineProperty(result, WORDS, { value: words });

export const wordsIn = (result: unknown): Words | undefined => (result as { [WORDS]?: Words } | undefined)?.[WORDS];

/** Every failure but an abort. The message names the value, square or line at fault. */
export class NonattackError extends Error {
  override readonly name = 'NonattackError';
  readonly code: ErrorCode;
  /** The squares that the message names, in order. They count from 1, and may be off the board. */
  readonly squares: Square[];

  constructor(code: ErrorCode, message: string, squares: Square[] = []) {
    super(message);
    this.code = code;
    this.squares = squares;
  }
}

export const faultOf = (code: ErrorCode, words: Words, squares?: Square[]): NonattackError =>
  withWords(new NonattackError(code, english(words), squares), words);

export function invalid(words: Words, ...squares: Square[]): never {
  throw faultOf('invalid', words, squares);
}

export function pastLimit(words: Words): never {
  throw faultOf('limit', words);
}

/** For a fault that only a program or the command can make, which no reader of a page will see. */
export function misuse(message: string, code: ErrorCode = 'invalid', squares?: Square[]): never {
  throw new NonattackError(code, message, squares);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What to tell a reader of any error. The browser's own have only their text. */
export const causeOf = (error: unknown): Words => wordsIn(error) ?? say('other-fault', { detail: messageOf(error) });

/** Says where a fault in the action lies: in the attribute or key of that name, or as `place` puts it. The bare fault
 * becomes the `cause`. */
export function within<T>(place: string | ((cause: Words) => Phrase), action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (!isFault(cause)) throw cause;
    const words =
      typeof place === 'string' ? say('in-part', { part: place, cause: causeOf(cause) }) : place(causeOf(cause));
    throw Object.assign(faultOf(cause.code, words, cause.squares), { cause });
  }
}

export const isFault = (value: unknown): value is NonattackError => value instanceof NonattackError;

/** What the action gives, or else its fault. Any other exception is thrown on. */
export function tried<T>(action: () => T): T | NonattackError {
  try {
    return action();
  } catch (error) {
    if (isFault(error)) return error;
    throw error;
  }
}

const LONGEST_SHOWN = 40;

export const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;

/** A user's value as a message shows it: short, and on one line. */
export function quoted(value: unknown, depth = 0): Value {
  if (typeof value === 'string') return JSON.stringify(shortened(value));
  if (Array.isArray(value)) {
    const items = depth > 1 ? [] : value.slice(0, 4).map((item) => quoted(item, depth + 1));
    return joined(['[', joined([...items, ...(value.length > items.length ? ['...'] : [])]), ']'], '');
  }
  if (typeof value === 'function') return say('a-function');
  if (typeof value === 'bigint') return `${value}n`;
  return value && typeof value === 'object' ? say('an-object') : String(value);
}

/** The same in English. */
export const shown = (value: unknown): string => english(quoted(value));
