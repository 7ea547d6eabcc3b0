/** What is known of a reader's attempt. */

import type { Leg } from '../../../picture/scene.ts';
import { conflictsAmong, freeSquares } from '../../../solver/attacks.ts';
import type { AnyVerification, Faults, Most } from '../../../solver/place.ts';
import { graded, gradedByOrder } from '../../../solver/place.ts';
import { aimOf } from '../../../text/goal.ts';
import { areaOf, departureOf, type Problem, type Square, withPieces } from '../../../text/problem.ts';
import type { Setup } from '../../state/state.ts';
import { legsOfConflicts } from '../rays.ts';

const LARGEST_WITH_FREE_SHOWN = 10_000;
export const LARGEST_SOLUTION = 10_000;

/** What the attempt itself shows, which never waits for the best to be found. */
export interface Standing extends Faults {
  /** Its `taskOf`. */
  of: unknown;
  conflictLegs: Leg[];
  /** One of these, as the goal's `openSquares` says. */
  free?: Square[];
  bare?: Square[];
}

/** An attempt, once there is a number to hold it against. */
export interface Exercise {
  problem: Problem;
  /** In the order of placing. */
  attempt: Square[];
  crossed: Square[];
  standing: Standing;
  /** How many pieces to place. */
  target: number;
  /** The best for the problem alone. */
  most: Most;
  /** The one right answer, if the exercise asks for the lexicographically first and that is known. */
  first?: Square[];
  signal: AbortSignal;
}

/** As much as has been worked out for a setup. */
export interface Known {
  standing?: Standing;
  most?: Most;
  exercise?: Exercise;
}

/** A number that the author has named need not be the best, so it has no first arrangement to find. */
export const wantsFirst = (setup: Setup): boolean => setup.lexicographic && namedTarget(setup) === undefined;

export function verificationOf(setup: Setup, standing: Standing, most: Most): AnyVerification {
  const { problem, attempt } = setup;
  return wantsFirst(setup)
    ? gradedByOrder(problem, attempt, standing, most)
    : graded(problem, attempt.length, standing, most);
}

export const taskOf = ({ attempt, add }: Setup): unknown => [attempt, add];
export const namedTarget = ({ add }: Setup): number | undefined => (typeof add === 'number' ? add : undefined);

export async function assess(setup: Setup, signal: AbortSignal): Promise<Standing> {
  const problem = withPieces(setup.problem, setup.attempt);
  const { wantsPeace, openSquares } = aimOf(problem);
  const conflicts = wantsPeace ? await conflictsAmong(problem, { signal }) : [];
  const areFaults = openSquares === 'bare';
  const open =
    areFaults || areaOf(problem.size) <= LARGEST_WITH_FREE_SHOWN ? await freeSquares(problem, { signal }) : undefined;
  const conflictLegs = await legsOfConflicts(conflicts, problem, signal);
  return {
    of: taskOf(setup),
    conflicts,
    conflictLegs,
    [openSquares]: open,
    isIncomplete: areFaults && Boolean(open?.length),
  };
}

export const isOutOfReach = ({ problem, target, most }: Pick<Exercise, 'problem' | 'target' | 'most'>): boolean =>
  aimOf(problem).sign * target > aimOf(problem).sign * most.bound || !Number.isFinite(target);

export const isSolved = ({ problem, attempt, target, standing, first }: Exercise): boolean =>
  !standing.conflicts.length &&
  !standing.isIncomplete &&
  aimOf(problem).meets(attempt.length, target) &&
  !(first && departureOf(attempt, first));

/** Whether the best that is known, cut down to the target, is one to show. */
export function hasSolution({ problem, target, most }: Exercise): boolean {
  const size = Math.min(target, most.added);
  const isWhole = aimOf(problem).sign * (most.added - target) >= 0;
  return isWhole && size > 0 && size <= Math.min(LARGEST_SOLUTION, most.squares.length);
}
