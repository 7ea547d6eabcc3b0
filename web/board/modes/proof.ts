/** "Why is this the most?": the argument, a picture and a sentence a step. */
import { namesOf } from '../../picture/lines.ts';
import { chartOf } from '../../picture/regions.ts';
import { coverage } from '../../solver/attacks.ts';
import { type Argument, explain } from '../../solver/explain.ts';
import type { AnyPlacement } from '../../solver/place.ts';
import { NonattackError } from '../../text/error.ts';
import { type Problem, type Square, sidesOf, squareOfGiven } from '../../text/problem.ts';
import { ofArgument, reasoning, supposition } from '../reasons.ts';
import type { Setup } from '../state/state.ts';
import type { Figure } from './mode.ts';
import { canShade, figureOf, restOf, type Stage, stagesOf, without } from './walk.ts';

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

export interface Told {
  figure: Figure;
  /** What is supposed; undefined at the first step. */
  supposition: string | undefined;
  reason: string;
}

/** One step of any walk. `placed` are the reader's own pieces. */
export function tell(stages: Stage[], position: number, setup: Setup, more: string, placed?: Square[]): Told {
  const stage = stages[position - 1] as Stage;
  const [first] = stages as [Stage];
  const isLast = position > 1 && position === stages.length;
  const areRegions = namesOf(stage.argument.groups, stage.open, setup).noun === 'region';
  return {
    figure: { ...figureOf(stage, setup.problem, placed), ...(areRegions && { groups: [] }) },
    supposition: supposition(stage, setup),
    reason:
      reasoning(stage, setup, stage.from?.kind === 'patch' ? '' : stage.from ? 'more ' : more) +
      (isLast ? ` ${ofArgument.end(first, more)}` : ''),
  };
}

/** The first step also says which squares are free, and shows the answer unless there are cases to try. */
export function tellProof({ stages, striped }: Walk, position: number, answer: Square[], setup: Setup): Told {
  const told = tell(stages, position, setup, setup.problem.given ? 'more ' : '');
  if (position > 1) return told;
  const shaded = without(told.figure.shaded ?? [], striped);
  const key = ofArgument.shading(shaded.length > 0, striped.length > 0, Boolean(stages[0]?.open.length), setup);
  const isBare = stages.length > 1;
  return {
    ...told,
    figure: { ...told.figure, shaded, striped, squares: isBare ? [] : answer },
    reason: `${key} ${told.reason}`.trim(),
  };
}
