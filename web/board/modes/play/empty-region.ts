/** A puzzle of regions in which some region must stay empty. A reader expects a piece in each, so is told at once. */

import { slidesOf } from '../../../narrator/argument.ts';
import { canShade } from '../../../narrator/squares.ts';
import { walkOf } from '../../../narrator/walk.ts';
import { chartOf } from '../../../picture/regions.ts';
import { type Argument, refute } from '../../../solver/explain.ts';
import type { Most } from '../../../solver/place.ts';
import { type Problem, squareOfGiven } from '../../../text/problem.ts';
import { say } from '../../../words/phrase.ts';
import type { Setup } from '../../state/state.ts';
import type { Display, Host } from '../mode.ts';
import { ARGUING_MS, withoutArgument } from '../proof.ts';
import { showSlide, type Turn } from '../slideshow.ts';
import { namedTarget } from './exercise.ts';

/** How many regions have no given piece. */
function regionsToFill({ regions, given = [] }: Problem): number {
  const { names, at } = chartOf(regions);
  return names.length - new Set(given.flatMap((one) => at(squareOfGiven(one)) ?? [])).size;
}

/** An author who names a number asks for no piece in each region. */
export const leavesRegionEmpty = (setup: Setup, { bound }: Most): boolean =>
  namedTarget(setup) === undefined && bound < regionsToFill(setup.problem);

export class EmptyRegion {
  private arguing: Promise<Argument | undefined> | undefined;
  private argument: Argument | undefined;
  private position = 1;

  constructor(private readonly host: Host) {}

  async argue({ problem }: Setup): Promise<void> {
    if (!canShade(problem)) return;
    const controls = { signal: this.host.signal, timeLimit: ARGUING_MS };
    this.arguing ??= refute(problem, regionsToFill(problem), controls).catch(withoutArgument);
    this.argument = await this.arguing;
  }

  /** The news and its reason, which stand in place of the task until the reader starts. */
  show(setup: Setup, { added }: Most): Display {
    const opening = say('regions-unfilled');
    const conclusion = say('regions-instead', { count: added });
    if (!this.argument) return { figures: [{}], sentence: opening, detail: conclusion };
    const first = walkOf(this.argument, { need: regionsToFill(setup.problem) }, setup);
    const slides = slidesOf(first, { opening, premise: say('regions-suppose'), conclusion, ending: {} }, setup);
    const turn: Turn = (to) => {
      this.position = to(this.position);
      this.host.refresh();
    };
    return showSlide(slides, this.position, setup.readonly ? undefined : turn);
  }
}
