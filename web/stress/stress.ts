/** Looks for an input on which someone's solution fails, and makes it as small as it can. */

import { checkJudge, type GridJudgeName, isGridJudge, type JudgeName, judge } from '../solver/judge.ts';
import { type Controls, checkOptions, type InputOptions } from '../solver/options.ts';
import { isFault, misuse, shown } from '../text/error.ts';
import { MAX_SIDE } from '../text/problem.ts';
import { gridInputs } from './grid.ts';
import { casesOf, type Inputs } from './inputs.ts';
import { pookInputs } from './pook.ts';
import { Random } from './random.ts';
import { attackInputs } from './rook-or-bishop.ts';
import { rooksInputs } from './rooks.ts';
import { Shrinker } from './shrinker.ts';
import { type Failure, type Solution, TIME_LIMIT_MS, Trials } from './trials.ts';

export type { Failure };

export interface StressOptions extends InputOptions, Controls {
  /** For each input, in milliseconds: 2000 by default. */
  timeLimit?: number;
}

export interface StressResult {
  /** How many inputs passed: all of them, or those before the first that failed. */
  passed: number;
  failure?: Failure;
}

const TESTS = 200;
const LONGEST_ROOKS_SIDE = 100_000;
const USUAL_GRID_SIDE = 8;
const LONGEST_GRID_SIDE = 1000;
/** A fault that comes and goes among large values could be shrunk a little for thousands of rounds. */
const MOST_ROUNDS = 3;
/** How long the judge may take over one input. */
const JUDGE_MS = 20_000;

function inputsFor(name: JudgeName | GridJudgeName, { size, withHoles, withWalls }: InputOptions): Inputs<unknown> {
  if (isGridJudge(name)) {
    if (size && size > LONGEST_GRID_SIDE)
      misuse(`The size ${size} is past the limit of ${LONGEST_GRID_SIDE} for the problem ${name}.`, 'limit');
    return gridInputs(size ?? USUAL_GRID_SIDE, [...(withHoles ? 'o' : ''), ...(withWalls ? '#' : '')]);
  }
  if (withHoles || withWalls)
    misuse(`The problem ${name} has no holes or walls. Only most and ways do.`, 'unsupported');
  const longest = Math.min(size ?? MAX_SIDE, MAX_SIDE);
  if (name === 'rooks') return rooksInputs(Math.min(longest, LONGEST_ROOKS_SIDE));
  return name === 'pook' ? pookInputs(longest) : attackInputs(longest);
}

async function expectedFor(name: JudgeName | GridJudgeName, input: string, options: StressOptions): Promise<string> {
  const { piece, signal, workers } = options;
  try {
    return await judge(name, input, { piece, signal, workers, timeLimit: JUDGE_MS });
  } catch (error) {
    if (!isFault(error) || (error.code !== 'timeout' && error.code !== 'limit')) throw error;
    const sides = input.split(/\s/, 2).join(' by ');
    return misuse(`The right answer for a board of ${sides} is out of reach. Give a smaller size.`, 'limit');
  }
}

/** `stress` for a solution that can be stopped, of which `lanes` may run side by side.
 * @internal */
export async function stressInLanes(
  name: string,
  solution: Solution,
  options: StressOptions,
  lanes: number,
): Promise<StressResult> {
  checkOptions(options, 'seed', 'tests', 'piece', 'size', 'withHoles', 'withWalls');
  const { seed = 1, tests = TESTS, timeLimit = TIME_LIMIT_MS, piece, signal, onProgress } = options;
  checkJudge(name, piece);
  const inputs = inputsFor(name, options);
  const trials = new Trials({
    write: inputs.write,
    expectedFor: (input) => expectedFor(name, input, options),
    solution,
    timeLimit,
    lanes,
    signal,
  });
  const report = (passed: number, shrinking = false): void =>
    onProgress?.({ fraction: passed / tests, passed, shrinking });
  const { passed, failed } = await trials.firstFailing(casesOf(inputs, tests, new Random(seed)), report);
  if (!failed) return { passed };
  report(passed, true);
  const shrinker = new Shrinker(trials, failed.one, failed.failure);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = shrinker.failure;
    await inputs.shrink(shrinker);
    if (shrinker.failure === before) break;
  }
  return { passed, failure: shrinker.failure };
}

/** Tries `solve` on one input after another, and compares its output with that of `judge`. */
export async function stress(
  name: JudgeName | GridJudgeName,
  solve: (input: string) => string | Promise<string>,
  options: StressOptions = {},
): Promise<StressResult> {
  if (typeof solve !== 'function') misuse(`The solution must be a function from input to output, not ${shown(solve)}.`);
  const solution: Solution = async (input) => {
    try {
      return { got: String((await solve(input)) ?? '') };
    } catch (error) {
      return { got: String(error), hasCrashed: true };
    }
  };
  return stressInLanes(name, solution, options, 1);
}
