/** The buttons for a hint and a solution, and how far the reader has got into a hint. */

import type { Control } from '../../../attributes.ts';
import type { Square } from '../../../text/problem.ts';
import { say } from '../../../words/phrase.ts';
import { isEqual } from '../../state/equal.ts';
import type { Setup } from '../../state/state.ts';
import type { Markup } from '../../view/widgets.ts';
import { button, when } from '../../view/widgets.ts';
import type { Display, Host } from '../mode.ts';
import { showSlide, type Turn } from '../slideshow.ts';
import { hintFor, solutionFor } from './advice.ts';
import type { Exercise, Standing } from './exercise.ts';
import { hasSolution, isOutOfReach, isSolved, taskOf, wantsFirst } from './exercise.ts';
import type { Told } from './hint.ts';
import { toldOf } from './hint.ts';

/** A hint for one position, and how far into it the reader is: 0 is where to look, and then come its slides. */
interface Advice {
  of: unknown;
  told: Told;
  step: number;
}

type Help = 'hint' | 'solution';

const positionOf = ({ attempt, add, crossed, base, coordinates }: Setup): unknown => [
  attempt,
  add,
  crossed,
  base,
  coordinates,
];

export class Coach {
  private advice: Advice | undefined;
  private awaited: { help: Help; of: unknown } | undefined;
  private readonly pondered = new Set<Standing | undefined>();
  /** A solution that was shown in place of the reader's own pieces. */
  private replacement: Square[] | undefined;

  constructor(
    private readonly host: Host,
    private readonly exerciseOf: (setup: Setup) => Exercise | undefined,
  ) {}

  isThinkingAbout(standing: Standing | undefined): boolean {
    return this.pondered.has(standing);
  }

  hasReplaced({ attempt }: Setup): boolean {
    return isEqual(this.replacement, attempt);
  }

  /** Gives the help that was asked for before the position had been worked out. */
  catchUp(setup: Setup): void {
    if (this.awaited && isEqual(this.awaited.of, taskOf(setup))) this.ask(this.awaited.help, setup);
  }

  hint(setup: Setup): Display | undefined {
    const advice = this.adviceFor(setup);
    if (!advice) return undefined;
    const { look, slides } = advice.told;
    return look && !advice.step ? showSlide([look], 1) : showSlide(slides, advice.step, this.turnerOf(advice));
  }

  /** One button throughout, so that the finger and the keyboard keep their place. */
  hintButton(setup: Setup, has: (control: Control) => boolean): Markup {
    const advice = this.adviceFor(setup);
    const moves = advice?.told.moves;
    // A hint leads to any of the best arrangements.
    return when(has('hint') && !wantsFirst(setup), () => {
      if (!advice)
        return button(say('hint'), () => this.ask('hint', setup), { disabled: this.isOff(setup), isWide: true });
      if (!advice.step) return button(say('show-move'), () => this.turnerOf(advice)(() => 1), { isWide: true });
      return button(say('make-move'), () => moves && this.host.move(moves), { disabled: !moves, isWide: true });
    });
  }

  solutionButton(setup: Setup, has: (control: Control) => boolean): Markup {
    const exercise = this.exerciseOf(setup);
    const disabled = this.isOff(setup) || (exercise && !hasSolution(exercise));
    return when(has('solution'), () => button(say('show-solution'), () => this.ask('solution', setup), { disabled }));
  }

  private isOff(setup: Setup): boolean | undefined {
    const exercise = this.exerciseOf(setup);
    return exercise && this.isPastHelp(exercise, setup);
  }

  private adviceFor(setup: Setup): Advice | undefined {
    return isEqual(this.advice?.of, positionOf(setup)) ? this.advice : undefined;
  }

  /** A button that greyed out would tell that a secret attempt is right. */
  private isPastHelp(exercise: Exercise, { secret }: Setup): boolean {
    return this.isThinkingAbout(exercise.standing) || isOutOfReach(exercise) || (!secret && isSolved(exercise));
  }

  private ask(help: Help, setup: Setup): void {
    const exercise = this.exerciseOf(setup);
    this.awaited = exercise ? undefined : { help, of: taskOf(setup) };
    if (!exercise || this.isPastHelp(exercise, setup) || (help === 'solution' && !hasSolution(exercise))) return;
    const work = help === 'hint' ? this.giveHint(exercise, setup) : this.giveSolution(exercise, setup);
    this.pondered.add(exercise.standing);
    this.host.track(work.finally(() => this.pondered.delete(exercise.standing)));
  }

  private turnerOf(advice: Advice): Turn {
    return (to) => {
      advice.step = to(advice.step);
      this.host.refresh();
    };
  }

  /** All the steps of a hint count as one. Advice on a position that has passed is dropped. */
  private async giveHint(exercise: Exercise, setup: Setup): Promise<void> {
    const told: Told = isSolved(exercise)
      ? { slides: [{ text: say('hint-nothing'), figure: {} }] }
      : toldOf(await hintFor(exercise), exercise, setup);
    const advice = { of: positionOf(setup), told, step: told.look ? 0 : 1 };
    this.host.choose((now) => {
      if (!isEqual(positionOf(now), advice.of)) return {};
      this.advice = advice;
      return { hints: now.hints + 1 };
    });
  }

  private async giveSolution(exercise: Exercise, setup: Setup): Promise<void> {
    const solution = await solutionFor(exercise);
    if (this.exerciseOf(setup)?.standing !== exercise.standing) return;
    this.replacement = exercise.attempt.some((square, i) => square !== solution[i]) ? solution : undefined;
    // In this order, the solution is never on the board without the flag.
    this.host.choose(() => ({ revealed: true }));
    this.host.move({ attempt: solution });
    this.host.choose(({ secret }) => ({ graded: secret }));
  }
}
