/** "Why is this the most?": the argument, as slides. */

import { tellAnswer } from '../../narrator/answer.ts';
import { slidesOf } from '../../narrator/argument.ts';
import type { Slide, Slides } from '../../narrator/slides.ts';
import { canShade, restOf, without } from '../../narrator/squares.ts';
import { stagesFrom, walkOf } from '../../narrator/walk.ts';
import { chartOf } from '../../picture/regions.ts';
import { coverage } from '../../solver/attacks.ts';
import { type Argument, explain } from '../../solver/explain.ts';
import type { AnyPlacement } from '../../solver/place.ts';
import { NonattackError } from '../../text/error.ts';
import type { Naming } from '../../text/naming.ts';
import { areaOf, type Problem, type Square, squareOfGiven } from '../../text/problem.ts';
import { say, sentences } from '../../words/phrase.ts';

/** A reader waits for it. */
export const ARGUING_MS = 4000;
const LARGEST_ARGUED = 4096;
/** A formula's one sentence is clearer than more steps than this. */
const LONGEST_BESIDE_FORMULA = 12;

/** Slides that are yet to be put in the board's own names for its squares. */
export type Proof = (naming: Naming) => Slides;

export function withoutArgument(error: unknown): undefined {
  if (!(error instanceof NonattackError) || (error.code !== 'limit' && error.code !== 'timeout')) throw error;
}

/** Of the squares that are not free, those that no given piece attacks or shares a region with. */
async function stripedOn(problem: Problem, free: Square[], signal: AbortSignal): Promise<Square[]> {
  if (!problem.given || !canShade(problem)) return [];
  const attackers = await coverage(problem, { signal });
  const { at } = chartOf(problem.regions);
  const taken = new Set(problem.given.map((one) => at(squareOfGiven(one)) ?? -1));
  return restOf(problem, free).filter(
    (square) => !attackers[square[0] - 1]?.[square[1] - 1] && !taken.has(at(square) ?? -2),
  );
}

async function argumentFor(
  problem: Problem,
  { added, proof }: AnyPlacement,
  signal: AbortSignal,
): Promise<Argument | undefined> {
  const argued =
    areaOf(problem.size) <= LARGEST_ARGUED &&
    (await explain(problem, { signal, timeLimit: ARGUING_MS }).catch(withoutArgument));
  if (argued) return argued;
  return canShade(problem) && proof?.kind === 'groups'
    ? { most: added, groups: proof.groups, patches: [], cases: [] }
    : undefined;
}

/** Undefined if there is nothing to draw. */
export async function proofOfMost(
  problem: Problem,
  best: AnyPlacement,
  signal: AbortSignal,
): Promise<Proof | undefined> {
  const argument = await argumentFor(problem, best, signal);
  if (!argument) return undefined;
  const need = best.added + 1;
  const first = walkOf(argument, { need }, { problem });
  if (best.proof?.kind === 'formula' && stagesFrom(first).length > LONGEST_BESIDE_FORMULA) return undefined;
  const striped = await stripedOn(problem, first.open, signal);
  const isAlone = !first.parts.length;
  const answer = tellAnswer(best, problem);
  const premise = say('suppose-fit', { count: need });
  const framing = {
    opening: isAlone ? answer : sentences(answer, say('argument-suppose', { need })),
    premise,
    conclusion: sentences(best.added && say('most-proved', { need, most: best.added, isMore: Boolean(problem.given) })),
    ending: { squares: best.squares, legend: { squares: say('sign-answer') } },
  };
  /** It tells apart the two reasons for a square not to be free, and shows the answer if nothing is to be tried. */
  const asFirst = ({ figure, ...words }: Slide): Slide => ({
    ...words,
    figure: {
      ...figure,
      squares: isAlone ? best.squares : [],
      shaded: without(figure.shaded ?? [], striped),
      striped,
      legend: {
        ...figure.legend,
        shaded: say('sign-attacked'),
        striped: say('sign-attacking'),
        squares: say('sign-answer'),
      },
    },
  });
  return (naming) => {
    const { length, at } = slidesOf(first, framing, { ...naming, attempt: undefined });
    return { length, at: (index) => (index ? at(index) : asFirst(at(0) as Slide)) };
  };
}
