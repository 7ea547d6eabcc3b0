import type { CodeLanguage } from '../../../attributes.ts';

/** What a listing is fitted to, so that it is true of the board beside it. */
export interface Fit {
  /** The number of the first row and column. */
  base: 0 | 1;
  /** The search goes on after each solution. */
  all: boolean;
  /** The number of rows. */
  n: number;
}

/** A method's code, with its labels in comments. It has no other comment, since those would be in one language. */
export type Listing = (fit: Fit) => Record<CodeLanguage, string>;

interface Counting {
  /** Compares a line with the number of lines, while it is on the board. */
  within: string;
  /** Python's loop over that many lines. */
  range(count: string): string;
  /** The length of an array with an item for each. */
  length(count: string): string;
}

export const countingFrom = (base: 0 | 1): Counting => ({
  within: base ? '<=' : '<',
  range: (count) => (base ? `range(1, ${count} + 1)` : `range(${count})`),
  length: (count) => (base ? `${count} + 1` : count),
});
