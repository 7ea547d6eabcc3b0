/** What is to be said, as plain data. It becomes text only at the last moment, in a `Voice`. */
import type { Arguments } from './ids.ts';

export type Id = keyof Arguments<Value>;

/** A message of the catalogue, and its arguments. */
export interface Phrase {
  id: Id;
  args?: Record<string, Value | undefined>;
}

/** A square or, with one part left out, a whole row or column. The voice names it as the board's labels do. */
export type Place = readonly [row: number, col: number] | { row?: number; col?: number };

/** Notation, such as `b4` or `fF`. Its letters keep their case, and no line breaks within it. */
interface Token {
  token: string;
}

/** The language knows how to make each kind of list. `sentences` and `clauses` are messages that join two. */
type Joint = 'and' | 'or' | 'commas' | 'sentences' | 'clauses' | { marks: string };

export interface List {
  items: Value[];
  joint: Joint;
}

/** A string is shown as it is, so it holds a user's own text, and never a word of ours. */
export type Value = Words | Place | Token | string | number | bigint | boolean;

export type Words = Phrase | List;

type ArgumentsOf<Which extends Id> = Arguments<Value>[Which];

export function say<Which extends Id>(
  id: Which,
  ...[args]: object extends ArgumentsOf<Which> ? [ArgumentsOf<Which>?] : [ArgumentsOf<Which>]
): Phrase {
  return { id, args: args as Phrase['args'] };
}

export const token = (text: string): Token => ({ token: text });

export const listOf = (items: readonly Value[], joint: Joint = 'and'): List => ({ items: [...items], joint });

/** Notation, with the same marks between its parts in every language. */
export const joined = (items: readonly Value[], marks = ', '): List => listOf(items, { marks });

/** Those that there are, one after another. */
export const sentences = (...all: (Words | string | false | 0 | undefined)[]): List =>
  listOf(
    all.flatMap((one) => (!one || isSilent(one) ? [] : [one])),
    'sentences',
  );

export const isSilent = (words: Words | string | undefined): boolean =>
  !words || (typeof words === 'object' && 'items' in words && !words.items.length);

/** A name that stands alone, as in a menu. */
export const titled = (name: Value): Phrase => say('title', { name });
