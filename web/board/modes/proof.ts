/** "Why is this the most?": the argument, a picture and a sentence a step. */

import type { ToldStage } from '../../narrator/argument.ts';
import { tellStage } from '../../narrator/argument.ts';
import type { Stage } from '../../narrator/walk.ts';
import { canShade, restOf, stagesOf, without } from '../../narrator/walk.ts';
import { chartOf } from '../../picture/regions.ts';
import { coverage } from '../../solver/attacks.ts';
import { type Argument, explain } from '../../solver/explain.ts';
import type { AnyPlacement } from '../../solver/place.ts';
import { NonattackError } from '../../text/error.ts';
import { type Problem, type Square, sidesOf, squareOfGiven } from '../../text/problem.ts';
import { say, sentences } from '../../words/phrase.ts';
import type { Setup } from '../state/state.ts';

/** A reader waits for it. */
export const ARGUING_MS = 4000;
const LARGEST_ARGUED = 4096;
/** A formula's one sentence is clearer than more steps than this. */
const LONGEST_BESIDE_FORMULA = 12;

export interface Walk {
  stages: Stage[];
  /** Of the squares that are not free, those that no given piece attacks or shares a region with. */
  striped: Square[];
}

export function withoutArgument(error: unknown): undefined {
  if (!(error instanceof NonattackError) || (error.code !== 'limit' && error.code !== 'timeout')) throw error;
}

async function stripedOn(problem: Problem, free: Square[], signal: AbortSignal): Promise<Square[]> {
  if (!problem.given || !canShade(problem)) return [];
  const attackers = await coverage(problem, { signal });
  const { at } = chartOf(problem.regions);
  const taken = new Set(problem.given.map((one) => at(squareOfGiven(one)) ?? -1));
  return restOf(problem, free).filter(
    (square) => !attackers[square[0] - 1]?.[square[1] - 1] && !taken.has(at(square) ?? -2),
  );
}

/** Undefined if there is nothing to draw. */
export async function walkFor(
  problem: Problem,
  { added, proof }: AnyPlacement,
  signal: AbortSignal,
): Promise<Walk | undefined> {
  const [rows, cols] = sidesOf(problem.size);
  const plain: Argument | false = proof?.kind === 'groups' && {
    most: added,
    groups: proof.groups,
    patches: [],
    cases: [],
  };
  const argued =
    rows * cols <= LARGEST_ARGUED && (await explain(problem, { signal, timeLimit: ARGUING_MS }).catch(withoutArgument));
  const argument = argued || (canShade(problem) && plain);
  if (!argument) return undefined;
  const stages = stagesOf(argument, { need: added + 1 });
  if (proof?.kind === 'formula' && stages.length > LONGEST_BESIDE_FORMULA) return undefined;
  return { stages, striped: await stripedOn(problem, stages[0]?.open ?? [], signal) };
}

/** The first step also says which squares are free, and shows the answer unless there are cases to try. */
export function tellWalk({ stages, striped }: Walk, position: number, answer: Square[], setup: Setup): ToldStage {
  const told = tellStage(stages, position, { ...setup, attempt: undefined });
  if (position > 1) return told;
  const shaded = without(told.figure.shaded ?? [], striped);
  const hasRest = shaded.length + striped.length > 0 && stages[0]?.open.length;
  const isBare = stages.length > 1;
  return {
    ...told,
    figure: { ...told.figure, shaded, striped, squares: isBare ? [] : answer },
    reason: sentences(
      shaded.length && say('shaded-key'),
      striped.length && say('striped-key'),
      hasRest && say('rest-free'),
      told.reason,
    ),
  };
}
