import type { Controls } from '../solver/options.ts';
import type { Flag, Flags } from './flags.ts';

export const EXIT = { answer: 0, fault: 1, badInput: 2, unproved: 3, crash: 70 };

export interface Outcome {
  result: unknown;
  lines(): (string | number | bigint)[];
  exit?: number;
}

/** Lines that are printed as they come, since there may be no end to them. */
export interface Listing {
  stream: AsyncIterable<string>;
}

export interface Command {
  flags: Flag[];
  /** The most words that may follow the command's name. */
  words: number;
  run(words: string[], flags: Flags, controls: Controls): Promise<Outcome | Listing>;
}

export const SOLVING: Flag[] = ['json', 'time-limit', 'workers'];
