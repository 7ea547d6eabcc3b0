/** Arguments for the most that fit, and hints toward it. */
import type { Problem, Square } from '../text/problem.ts';
import { groupsOf, requestFor, squareAt, squaresOf } from './codec.ts';
import { type Controls, checkOptions } from './options.ts';
import type { Output } from './protocol.ts';
import { run } from './run.ts';

/** At most `most` more pieces fit on the open squares. At the root, those are the free squares. */
export interface Argument {
  most: number;
  /** Each holds one piece at most. */
  groups: Square[][];
  /** Each holds its own argument's `most` at most. */
  patches: { squares: Square[]; argument: Argument }[];
  /** Every open square that is in neither. A piece there closes the squares in conflict with it and those of
   * the earlier cases, and then fewer than `most` more fit. */
  cases: { square: Square; argument: Argument }[];
}

const NUMBERS_A_STEP = 6;

/** The steps come level by level, so each belongs to the first that still awaits a part. */
async function argumentOf({ numbers, groups: ints }: Output): Promise<Argument> {
  const lists = await groupsOf(ints);
  const steps: Argument[] = [];
  const parents: Argument[] = [];
  for (let [at, list] = [0, 0]; at < numbers.length; at += NUMBERS_A_STEP) {
    const [[most, groups], [patches, cases], square] = [0, 1, 2].map((i) => squareAt(numbers, at / 2 + i)) as [
      Square,
      Square,
      Square,
    ];
    const parent = parents[steps.length - 1];
    const squares = parent && !square[0] ? lists[list++] : undefined;
    const argument: Argument = { most, groups: lists.slice(list, list + groups), patches: [], cases: [] };
    list += groups;
    if (squares) parent?.patches.push({ squares, argument });
    else parent?.cases.push({ square, argument });
    steps.push(argument);
    parents.push(...Array<Argument>(patches + cases).fill(argument));
  }
  return steps[0] as Argument;
}

/** Why no more pieces fit, as an argument by cases that a person can check. */
export async function explain(problem: Problem, options: Controls = {}): Promise<Argument> {
  checkOptions(options);
  return argumentOf(await run(requestFor('explain', problem), options));
}

/** For the board: why this many pieces cannot be added, which must be so. */
export const refute = async (problem: Problem, add: number, options: Controls): Promise<Argument> =>
  argumentOf(await run(requestFor('explain', problem, { add }), options));

/** src/puzzle/logic.h says what the first three are. */
export type Deduction =
  | {
      kind: 'single' | 'blocking' | 'confined';
      targets: Square[];
      /** Lines that each need a piece, and for `confined` those of a second kind. It is about the first `about` of each. */
      families: Square[][][];
      about: number;
    }
  /** Too few pieces fit with one on the square, or without. */
  | { kind: 'excluded' | 'forced'; targets: [Square]; argument: Argument }
  /** No square is in every solution. */
  | { kind: 'open' };

/** For the board: the easiest step toward as many pieces as `solution` has; undefined if none is found. */
export async function deduce(problem: Problem, solution: Square[], options: Controls): Promise<Deduction | undefined> {
  const output = await run({ ...requestFor('hint', problem), list: Int32Array.from(solution.flat()) }, options);
  const kind = output.method as Deduction['kind'] | '';
  if (!kind || kind === 'open') return kind ? { kind } : undefined;
  const targets = await squaresOf(output.squares);
  if (kind === 'excluded' || kind === 'forced')
    return { kind, targets: targets as [Square], argument: await argumentOf(output) };
  const lines = await groupsOf(output.groups);
  const families = [lines.slice(0, solution.length), lines.slice(solution.length)];
  return { kind, targets, families, about: output.numbers[0] as number };
}
