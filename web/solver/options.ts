import { misuse, shown } from '../text/error.ts';
import { checkKeys, MAX_LIST, MAX_SIDE } from '../text/problem.ts';
import { SCORES, type Score, type Values } from '../text/values.ts';
import { ADD, TRACES } from './abi.ts';

export interface Progress {
  /** For `place` and `verify`: the best found so far, and a proved bound. */
  added?: number;
  bound?: number;
  /** For `best`: the best score so far. Its `bound` is a score too. */
  score?: number;
  /** For `count`, `generate` and `stress`: an estimate of the work done, from 0 to 1. For `arrangements`: how much of `offset` has been passed. */
  fraction?: number;
  /** For `stress`: how many inputs have passed, and whether one has failed, so that a smaller one is being sought. */
  passed?: number;
  shrinking?: boolean;
}

/** Every solving call takes these. */
export interface Controls {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** In milliseconds. `place` and `best` then resolve with their best; the others reject with `timeout`. */
  timeLimit?: number;
  /** The most workers to use. With 0, all the work is done in slices on the calling thread. */
  workers?: number;
}

export interface SliceOptions extends Controls {
  /** How many squares of the sorted list to skip. */
  offset?: number;
  /** The most squares to list: 1,000,000 by default, and at most. */
  limit?: number;
}

export interface PlaceOptions extends SliceOptions {
  /** Ask for the lexicographically first maximum arrangement. */
  lexicographic?: boolean;
  proof?: boolean;
}

export interface BestOptions extends Controls {
  /** Rows of whole numbers from −10^9 to 10^9, one for each square. All are 1 by default. */
  values?: Values;
  /** What is summed: by default the squares of the added pieces; or the empty squares that are attacked, or are not. */
  score?: Score;
  /** Exactly how many pieces to add. For `'occupied'` it may be left out, and then any number will do. */
  add?: number;
  /** If false, pieces may attack each other. */
  peaceful?: boolean;
}

export interface VerifyOptions extends Controls {
  /** Only the lexicographically first of the best arrangements is right. */
  lexicographic?: boolean;
}

export interface CheckOptions extends Controls {
  /** The most conflicts to list: 1,000,000 by default, and at most. */
  limit?: number;
}

/** How many of each piece, such as `{ king: 2, rook: 1 }`. */
export type PieceSet = Record<string, number>;

export interface ArrangementOptions<Add = number | 'max' | 'any'> extends Controls {
  /** How many pieces to add: a number, `'any'`, or by default `'max'`: the most or, for a cover, the fewest.
   * It may also be a mixed set, and in `count`, `'each'`. */
  add?: Add;
  /** Turned and mirrored copies count once. */
  distinct?: boolean;
}

export interface ListOptions<Add = number | 'max' | 'any'> extends ArrangementOptions<Add> {
  /** How many arrangements to pass over. It must be below 2^53. */
  offset?: number | bigint;
}

export type Add = number | 'max' | 'any' | 'each' | PieceSet;

/** As NA_OPTION_ADD takes it. */
export const codeOf = (add: Add): number =>
  typeof add === 'number' ? Math.min(add, 2 ** 53) : ADD[typeof add === 'object' ? 'set' : add];

export interface CountOptions extends ArrangementOptions<Add> {
  /** Count only the i-th of n shares, from 1. The shares add up to the whole. */
  part?: [i: number, n: number];
}

export type StepMethod = (typeof TRACES)[number];

export interface StepOptions extends Controls {
  /** `'scan'` and `'pairing'` are for rooks, and `'matching'` for such pieces as rooks, bishops and knights.
   * The default is `'backtracking'`. */
  method?: StepMethod;
  /** How many pieces backtracking looks for. It may find no way. By default, the most that fit. */
  add?: number | 'max';
  /** Backtracking goes on after each arrangement that it finds. */
  all?: boolean;
  /** Adds a step for each line of the method's listing that moves no piece, and `vars` to every step. */
  lines?: boolean;
}

/** The inputs that `stress` tries. */
export interface InputOptions {
  /** One seed gives one run. The default is 1. */
  seed?: number;
  /** How many inputs to try: 200 by default. */
  tests?: number;
  /** The longest side that a board may have. */
  size?: number;
  /** For `most` and `ways`: the piece to place, and what a board may have. */
  piece?: string;
  withHoles?: boolean;
  withWalls?: boolean;
}

type AllOptions = PlaceOptions & CountOptions & Omit<StepOptions & BestOptions, 'add'> & InputOptions;
type Rule = [holds: (value: unknown) => boolean, expected: string];

const isWhole = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
const isSet = (value: unknown): value is PieceSet => Object.prototype.toString.call(value) === '[object Object]';
const WHOLE: Rule = [isWhole, 'a whole number, 0 or more'];
const WHOLE_OR_ENDLESS: Rule = [(value) => isWhole(value) || value === Number.POSITIVE_INFINITY, WHOLE[1]];
const POSITIVE: Rule = [(value) => isWhole(value) && value > 0, 'a whole number, 1 or more'];
const FLAG: Rule = [(value) => typeof value === 'boolean', 'true or false'];

const RULES: Record<keyof AllOptions, Rule> = {
  signal: [(value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function', 'an AbortSignal'],
  onProgress: [(value) => typeof value === 'function', 'a function'],
  timeLimit: [(value) => typeof value === 'number' && value >= 0, 'a number of milliseconds'],
  workers: WHOLE_OR_ENDLESS,
  offset: WHOLE,
  limit: WHOLE,
  lexicographic: FLAG,
  proof: FLAG,
  distinct: FLAG,
  all: FLAG,
  lines: FLAG,
  peaceful: FLAG,
  score: [(value) => SCORES.includes(value as Score), `one of ${SCORES.join(', ')}`],
  values: [Array.isArray, 'rows of whole numbers'],
  withHoles: FLAG,
  withWalls: FLAG,
  seed: WHOLE,
  tests: POSITIVE,
  size: POSITIVE,
  piece: [(value) => typeof value === 'string', 'the name of a piece'],
  add: [
    (value) => isWhole(value) || ['max', 'any', 'each'].includes(value as string) || isSet(value),
    'a whole number, "max", "any", "each", or a whole number for each piece',
  ],
  part: [
    (value) =>
      Array.isArray(value) &&
      value.length === 2 &&
      isWhole(value[0]) &&
      isWhole(value[1]) &&
      value[0] >= 1 &&
      value[0] <= value[1] &&
      value[1] <= MAX_SIDE,
    '[i, n], with i from 1 to n',
  ],
  method: [(value) => TRACES.includes(value as StepMethod), `one of ${TRACES.join(', ')}`],
};

export function checkOptions(options: AllOptions, ...own: (keyof AllOptions)[]): void {
  checkKeys(options, 'options', [...own, 'signal', 'onProgress', 'timeLimit', 'workers']);
  for (const [name, value] of Object.entries(options)) {
    const [holds, expected] = RULES[name as keyof AllOptions];
    if (value !== undefined && !holds(value)) misuse(`The option ${name} must be ${expected}, not ${shown(value)}.`);
  }
  for (const [piece, copies] of Object.entries(isSet(options.add) ? options.add : {}))
    if (!isWhole(copies)) misuse(`In the option add, ${shown(piece)} must have ${WHOLE[1]}, not ${shown(copies)}.`);
  if ((options.limit ?? 0) > MAX_LIST)
    misuse(
      `The option limit is ${options.limit}, past the limit of ${MAX_LIST}. Use offset to read a long list in pages.`,
      'limit',
    );
}
