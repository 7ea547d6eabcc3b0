/** What an open exercise says of an attempt. */

import { tellAnswer, tellConflict } from '../../../narrator/answer.ts';
import { without } from '../../../narrator/squares.ts';
import type { Most } from '../../../solver/place.ts';
import { unknownBest } from '../../../solver/place.ts';
import type { Aim } from '../../../text/goal.ts';
import { aimOf } from '../../../text/goal.ts';
import { departureOf } from '../../../text/problem.ts';
import type { Words } from '../../../words/phrase.ts';
import { say, sentences } from '../../../words/phrase.ts';
import type { Setup } from '../../state/state.ts';
import { leavesRegionEmpty } from './empty-region.ts';
import type { Exercise, Known, Standing } from './exercise.ts';
import { isOutOfReach, isSolved, namedTarget, verificationOf, wantsFirst } from './exercise.ts';
import { noteOnLevel } from './puzzles.ts';

/** `target` is undefined while the best is not known. */
export function taskFor(target: number | undefined, setup: Setup): Words {
  const { kind } = aimOf(setup.problem);
  const task = target === undefined ? say(`${kind}-open-task`) : say(`${kind}-task`, { count: target });
  return sentences(task, wantsFirst(setup) && say('first-task'));
}

function underWay(target: number | undefined, setup: Setup): Words {
  const placed = setup.attempt.length;
  if (!placed) return taskFor(target, setup);
  return target === undefined || placed > target
    ? say('placed', { count: placed })
    : say('placed-of', { placed, count: target });
}

/** For an attempt with no conflict, toward a number that is within reach. */
type Progress = (target: number | undefined, standing: Standing, most: Most, setup: Setup) => Words;

const PROGRESS: Record<Aim['kind'], Progress> = {
  pack(target, _, most, setup) {
    const { bound } = most;
    const count = setup.attempt.length;
    if (count && count === bound && leavesRegionEmpty(setup, most)) return say('regions-most', { count });
    if (namedTarget(setup) === undefined && count === bound)
      return count ? say('solved-most', { count }) : say('pack-nothing');
    if (target === undefined || count < target) return underWay(target, setup);
    return count > target
      ? say('too-many', { excess: count - target, count: target })
      : say('solved-target', { count });
  },

  cover(target, { isIncomplete }, { bound }, setup) {
    if (isIncomplete) return underWay(target, setup);
    const count = setup.attempt.length;
    const aim = target ?? (count === bound ? bound : undefined);
    const done = tellAnswer({ added: count, optimal: true }, setup.problem);
    if (aim === undefined || !count) return done;
    return count > aim ? sentences(done, say('try-fewer', { count: aim })) : say('solved-cover', { count });
  },
};

export function sentenceFor(setup: Setup, { standing, most: known }: Known): Words | undefined {
  const { problem, attempt } = setup;
  if (!standing) return undefined;
  const [conflict] = standing.conflicts;
  if (conflict) return tellConflict(conflict, setup);
  const named = namedTarget(setup);
  if (!known && named === undefined && !attempt.length) return undefined;
  const most = known ?? unknownBest(problem);
  const { kind } = aimOf(problem);
  if (named !== undefined && isOutOfReach({ problem, target: named, most }))
    return say(`${kind}-out-of-reach`, { count: named });
  const { verdict, first } = verificationOf(setup, standing, most);
  const departure = first && departureOf(attempt, first);
  if (departure) return say('not-first', departure);
  if (verdict === 'unproved' && wantsFirst(setup) && attempt.length === most.bound) return say('first-unknown');
  return PROGRESS[kind](named ?? (most.added === most.bound ? most.bound : undefined), standing, most, setup);
}

/** `hasReplaced` says that the pieces are a solution that was shown in place of the reader's. */
export function detailFor(setup: Setup, exercise: Exercise, hasReplaced: boolean): Words | undefined {
  const { attempt, problem, target, most, standing, crossed } = exercise;
  const { conflicts, bare, free } = standing;
  if (conflicts.length || isOutOfReach(exercise)) return undefined;
  if (setup.revealed && isSolved(exercise)) return say('revealed', { hasReplaced });
  if (!attempt.length && noteOnLevel(setup.board)) return noteOnLevel(setup.board);
  if (attempt.length && bare?.length) return say('still-bare', { count: bare.length });
  if (namedTarget(setup) === undefined && target !== most.bound)
    return Number.isFinite(most.bound)
      ? say(`${aimOf(problem).kind}-unproved`, { best: target, bound: most.bound })
      : undefined;
  if (!free || !attempt.length || attempt.length >= target) return undefined;
  const count = without(free, crossed).length;
  return !count && free.length ? say('all-crossed') : say('still-free', { count });
}
