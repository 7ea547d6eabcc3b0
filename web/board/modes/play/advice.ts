/** Hints and solutions for a reader's attempt. */

import { canShade, without } from '../../../narrator/squares.ts';
import type { CoverStep, Shortfall } from '../../../solver/cover-hint.ts';
import { reasonOfCover } from '../../../solver/cover-hint.ts';
import type { Argument, Deduction } from '../../../solver/explain.ts';
import { deduce, refute } from '../../../solver/explain.ts';
import type { Controls } from '../../../solver/options.ts';
import type { Most } from '../../../solver/place.ts';
import { mostThatFit } from '../../../solver/place.ts';
import { type Aim, aimOf } from '../../../text/goal.ts';
import { isAmong, keyOf, type Problem, type Square, withPieces } from '../../../text/problem.ts';
import { ARGUING_MS, withoutArgument } from '../proof.ts';
import type { Exercise } from './exercise.ts';
import { LARGEST_SOLUTION } from './exercise.ts';

/** A reader waits for advice, so each search that it needs is kept short. */
const SEARCH_MS = 2000;

export type Hint =
  /** With no square, only given pieces are in conflict. */
  | { kind: 'conflict'; square: Square | undefined }
  /** A piece too many; and a square to try, where none is forced or no reason was found. */
  | { kind: 'surplus' | 'open' | 'next'; square: Square }
  | { kind: 'wrong cross'; square: Square; shortfall?: Shortfall }
  | ({ kind: 'cover' } & CoverStep)
  | ({
      kind: 'dead end';
      square: Square | undefined;
      isEnough: boolean;
      reach: number;
      isProved: boolean;
    } & Refutation)
  | Exclude<Deduction, { kind: 'open' }>;

/** Why the pieces that are left cannot be added, or cannot cover. */
interface Refutation {
  argument?: Argument;
  shortfall?: Shortfall;
}

/** What differs between goals. */
interface Adviser {
  /** `finish` completes the attempt, though it may use squares that are crossed out. */
  nextStep(finish: Square[], exercise: Exercise): Promise<Hint>;
  refute(rest: Problem, left: number, controls: Controls): Promise<Refutation>;
}

const ADVISERS: Record<Aim['kind'], Adviser> = {
  pack: { nextStep: nextInPacking, refute: async (...claim) => ({ argument: await refute(...claim) }) },
  cover: { nextStep: nextInCover, refute: (rest, left, controls) => reasonOfCover(rest, { left }, controls) },
};

/** The best that can be added to these pieces. No search is needed if they are part of the best. */
async function completion(kept: Square[], { problem, most, signal }: Exercise): Promise<Most> {
  const squares = without(most.squares, kept);
  if (squares.length + kept.length === most.added)
    return { squares, added: squares.length, bound: most.bound - kept.length };
  return mostThatFit(withPieces(problem, kept), { signal, timeLimit: SEARCH_MS, limit: LARGEST_SOLUTION });
}

/** The latest piece whose going helps most. If no single one helps, the latest that is in the way. */
async function pieceToTakeBack(
  reach: number,
  exercise: Exercise,
): Promise<{ square: Square | undefined; isEnough: boolean }> {
  const { attempt, target, most, problem } = exercise;
  const { sign } = aimOf(problem);
  let choice: Square | undefined;
  let best = reach;
  for (const square of [...attempt].reverse()) {
    const { added, bound } = await completion(
      attempt.filter((other) => other !== square),
      exercise,
    );
    if (sign * (attempt.length - 1 + added) > sign * best) {
      choice = square;
      best = attempt.length - 1 + added;
    }
    if (sign * best >= sign * target || added !== bound) break;
  }
  const square = choice ?? attempt.findLast((one) => !isAmong(one, most.squares));
  return { square, isEnough: sign * best >= sign * target };
}

/** For an exercise that is not solved yet. */
export async function hintFor(exercise: Exercise): Promise<Hint> {
  const { attempt, target, problem } = exercise;
  const { conflicts } = exercise.standing;
  const { sign, kind } = aimOf(problem);
  const inConflict = new Set(conflicts.flat().map(keyOf));
  if (conflicts.length) return { kind: 'conflict', square: attempt.findLast((own) => inConflict.has(keyOf(own))) };
  if (sign > 0 && attempt.length > target) return { kind: 'surplus', square: attempt.at(-1) as Square };
  const { added, bound, squares } = await completion(attempt, exercise);
  const reach = attempt.length + added;
  const left = target - attempt.length;
  if (sign * (reach - target) >= 0) return ADVISERS[kind].nextStep(squares.slice(0, left), exercise);
  const isProved = added === bound;
  const controls = { signal: exercise.signal, timeLimit: ARGUING_MS };
  const rest = withPieces(problem, attempt);
  const isArguable = isProved && left > 0 && canShade(rest);
  const why = isArguable ? await ADVISERS[kind].refute(rest, left, controls).catch(withoutArgument) : undefined;
  return { kind: 'dead end', ...(await pieceToTakeBack(reach, exercise)), reach, isProved, ...why };
}

const lastAmong = (crossed: Square[], squares: Square[]): Square | undefined =>
  crossed.findLast((square) => isAmong(square, squares));

async function nextInCover(way: Square[], { problem, attempt, crossed, target, signal }: Exercise): Promise<Hint> {
  const position = { left: target - attempt.length, crossed, way };
  const controls = { signal, timeLimit: ARGUING_MS };
  const { step, shortfall } =
    (await reasonOfCover(withPieces(problem, attempt), position, controls).catch(withoutArgument)) ?? {};
  if (step) return { kind: 'cover', ...step };
  if (shortfall) return { kind: 'wrong cross', square: lastAmong(crossed, way) as Square, shortfall };
  return { kind: 'next', square: (without(way, crossed)[0] ?? way[0]) as Square };
}

/** To the solver, the squares that are crossed out are holes. */
async function nextInPacking(finish: Square[], { problem, attempt, crossed, signal }: Exercise): Promise<Hint> {
  const rest = { ...withPieces(problem, attempt), holes: [...(problem.holes ?? []), ...crossed] };
  const wrong = lastAmong(crossed, finish);
  const other = wrong && (await mostThatFit(rest, { signal, timeLimit: SEARCH_MS, limit: finish.length }));
  if (other && other.bound < finish.length) return { kind: 'wrong cross', square: wrong };
  const solution = other && other.added >= finish.length ? other.squares : finish;
  const isKnown = canShade(problem) && (!other || solution !== finish);
  const found = isKnown
    ? await deduce(rest, solution, { signal, timeLimit: ARGUING_MS }).catch(withoutArgument)
    : undefined;
  return !found || found.kind === 'open' ? { kind: found?.kind ?? 'next', square: solution[0] as Square } : found;
}

/** Keeps the reader's pieces, and their order, if they can be completed. */
export async function solutionFor(exercise: Exercise): Promise<Square[]> {
  const { attempt, standing, target, most, problem, first } = exercise;
  if (first) return first;
  const rest = standing.conflicts.length ? undefined : await completion(attempt, exercise);
  const isEnough = rest && aimOf(problem).sign * (attempt.length + rest.added - target) >= 0;
  return (isEnough ? [...attempt, ...rest.squares] : most.squares).slice(0, target);
}
