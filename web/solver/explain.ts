/** Arguments for the most that fit, and hints toward it. */
import type { Problem, Square } from '../text/problem.ts';
import { requestFor } from './codec.ts';
import { type Controls, checkOptions } from './options.ts';
import { findRecord, groupsOf, recordsIn } from './output.ts';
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

/** The steps come level by level, so each belongs to the first that still awaits a part. */
async function argumentOf(output: Output): Promise<Argument> {
  const allGroups = await groupsOf(output);
  const steps: Argument[] = [];
  const parents: Argument[] = [];
  let used = 0;
  for (const { role, most, groups, patches, cases, square, squares } of recordsIn(output, 'argument')) {
    const parent = parents[steps.length - 1];
    const argument: Argument = { most, groups: allGroups.slice(used, used + groups), patches: [], cases: [] };
    used += groups;
    if (role === 'patch') parent?.patches.push({ squares: squares.toArray(), argument });
    if (role === 'case') parent?.cases.push({ square, argument });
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

/** NaHintKind, in nonattack_records.h, says what each is. */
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
  const hint = findRecord(output, 'hint');
  if (!hint) return undefined;
  const kind = hint.reason;
  const targets = hint.targets.toArray();
  if (kind === 'open') return { kind };
  if (kind === 'excluded' || kind === 'forced')
    return { kind, targets: targets as [Square], argument: await argumentOf(output) };
  const lines = await groupsOf(output);
  const families = [lines.slice(0, solution.length), lines.slice(solution.length)];
  return { kind, targets, families, about: hint.about };
}
