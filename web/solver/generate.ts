/** Puzzles with exactly one solution. */
import { misuse, shown } from '../text/error.ts';
import { checkChoice, checkKeys, compact, inOrder, type Problem, type Size, type Square } from '../text/problem.ts';
import { CLUES, LEVELS } from './abi.ts';
import { requestFor } from './codec.ts';
import { type Controls, checkOptions } from './options.ts';
import { arrangementOf, groupsOf } from './output.ts';
import { run } from './run.ts';

export type Clues = (typeof CLUES)[number];
export type Level = (typeof LEVELS)[number];

/** The controls may stand here, or follow as a second argument. */
export interface PuzzleRequest extends Controls {
  size: Size;
  piece: string;
  /** `'regions'` are N connected ones that fill N by N. */
  clues: Clues;
  /** By the deepest reasoning that solving needs. The default is `'medium'`. */
  level?: Level;
  /** One seed gives one puzzle within a release. Without it, each call gives another. */
  seed?: number;
}

export interface Puzzle {
  problem: Problem;
  /** Its one maximum arrangement, sorted. */
  solution: Square[];
  /** The level that it needs. That is lower than the one asked for if no such puzzle was found. */
  level: Level;
}

/** Makes a board with exactly one maximum arrangement, which reasoning alone can find. */
export async function generate(request: PuzzleRequest, options: Controls = {}): Promise<Puzzle> {
  checkKeys(request, 'request', [
    'size',
    'piece',
    'clues',
    'level',
    'seed',
    'signal',
    'onProgress',
    'timeLimit',
    'workers',
  ]);
  checkOptions(options);
  const { size, piece, clues, level = 'medium', seed = Math.floor(Math.random() * 2 ** 53), ...controls } = request;
  checkOptions(controls);
  if (!Number.isSafeInteger(seed) || seed < 0) misuse(`The seed must be a whole number from 0, not ${shown(seed)}.`);
  checkChoice(clues, 'clues', CLUES);
  checkChoice(level, 'level', LEVELS);
  const codes = { clues: CLUES.indexOf(clues), level: LEVELS.indexOf(level), seed };
  const output = await run(requestFor('generate', { size, piece }, codes), { ...controls, ...options });
  const lists = (await groupsOf(output)).sort(([a = [0, 0]], [b = [0, 0]]) => inOrder(a, b));
  return {
    problem: compact({ size, piece, [clues]: clues === 'regions' ? lists : lists[0] }),
    solution: await arrangementOf(output),
    level: LEVELS[output.level] as Level,
  };
}
