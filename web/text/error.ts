import type { Square } from './problem.ts';

export type ErrorCode = 'invalid' | 'conflict' | 'unsupported' | 'limit' | 'impossible' | 'timeout' | 'internal';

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

export function invalid(message: string, ...squares: Square[]): never {
  throw new NonattackError('invalid', message, squares);
}

/** Says where a fault in the action lies, before its message. The bare fault becomes the `cause`. */
export function within<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (!(cause instanceof NonattackError)) throw cause;
    const message = place.endsWith(', ')
      ? cause.message.replace(/^(A|[A-Z][a-z]+)(?= )/, (first) => first.toLowerCase())
      : cause.message;
    throw Object.assign(new NonattackError(cause.code, place + message, cause.squares), { cause });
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

export function pastLimit(message: string): never {
  throw new NonattackError('limit', message);
}

const LONGEST_SHOWN = 40;

/** A user's value as a message shows it: short, and on one line. */
export function shown(value: unknown, depth = 0): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}...` : value);
  }
  if (Array.isArray(value)) {
    const items = depth > 1 ? [] : value.slice(0, 4).map((item) => shown(item, depth + 1));
    return `[${[...items, ...(value.length > items.length ? ['...'] : [])].join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return value && typeof value === 'object' ? 'an object' : String(value);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
