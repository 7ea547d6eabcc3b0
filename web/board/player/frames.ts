/** How things stand after each step. This knows no method: the solver's steps and an author's are alike here. */
import type { ListingName, Step } from '../../solver/steps.ts';
import { inTurn } from '../../solver/turns.ts';
import { areaOf, type Size, type Square } from '../../text/problem.ts';
import type { Words } from '../../words/phrase.ts';
import { afterPlace, afterRemove, afterSkip, afterSolution, type Level, ROOT } from './search.ts';

/** Enough for any board that is drawn whole with its crosses. */
export const MOST_CROSSES = 1024;
const BRANCHES_KEPT_ON_LARGE_BOARDS = 32;

export interface Told {
  step: Step;
  phrase: Words;
  listing?: ListingName;
}

export interface Frame extends Told {
  position: number;
  search: Level;
  looks: number;
  solutions: number;
  /** The last that a step gave. */
  vars: Step['vars'];
  /** Where the last piece that moved was taken from, if this step places the next. */
  lifted?: Square;
  /** There has been an augmenting path, so pieces move aside and rule out no square. */
  hasPaths: boolean;
}

export const isSolution = ({ kind, path }: Step): boolean => kind === 'found' && !path;

function searchAfter(last: Level, step: Step, position: number, kept: number): Level {
  const { kind, square } = step;
  if (isSolution(step)) return afterSolution(last);
  if (!square) return last;
  if (kind === 'place') return afterPlace(last, square, position);
  if (kind === 'skip') return afterSkip(last, square, position, kept);
  return kind === 'remove' ? afterRemove(last, square, kept) : last;
}

/** It gives the event loop its turns, however fast the steps come. */
export async function* framesOf(steps: AsyncIterable<Told>, size: Size): AsyncGenerator<Frame, void> {
  const kept = areaOf(size) <= MOST_CROSSES ? MOST_CROSSES : BRANCHES_KEPT_ON_LARGE_BOARDS;
  let last: Frame | undefined;
  let inHand: Square | undefined;
  for await (const { step, phrase, listing } of steps) {
    const { kind, square } = step;
    const position = (last?.position ?? 0) + 1;
    const frame: Frame = {
      step,
      phrase,
      listing,
      position,
      search: searchAfter(last?.search ?? ROOT, step, position, kept),
      looks: (last?.looks ?? 0) + Number(kind === 'place' || kind === 'skip'),
      solutions: (last?.solutions ?? 0) + Number(isSolution(step)),
      vars: step.vars ?? last?.vars,
      lifted: kind === 'place' ? inHand : undefined,
      hasPaths: Boolean(last?.hasPaths || step.path),
    };
    if (kind === 'place' || kind === 'remove') inHand = kind === 'remove' ? square : undefined;
    last = frame;
    yield await inTurn(() => frame);
  }
}
