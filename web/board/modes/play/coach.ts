/** The buttons for a hint and a solution, and how far the reader has got into a hint. */

import type { Control } from '../../../attributes.ts';
import type { Square } from '../../../text/problem.ts';
import { say } from '../../../words/phrase.ts';
import { html } from '../../lit.ts';
import { isEqual } from '../../state/equal.ts';
import type { Setup } from '../../state/state.ts';
import type { Markup } from '../../view/widgets.ts';
import { button, row, stepper, when } from '../../view/widgets.ts';
import type { Host } from '../mode.ts';
import { hintFor, solutionFor } from './advice.ts';
import type { Exercise, Standing } from './exercise.ts';
import { hasSolution, isOutOfReach, isSolved, taskOf, wantsFirst } from './exercise.ts';
import type { Shown, Told } from './hint.ts';
import { shownAt, toldOf } from './hint.ts';

/** A hint for one position, and how far into it the reader is: 0 is where to look, and then come its steps. */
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

  hint(setup: Setup): Shown | undefined {
    const advice = this.adviceFor(setup);
    return advice && (advice.step ? shownAt(advice.told, advice.step, setup) : advice.told.look);
  }

  controls(setup: Setup, has: (control: Control) => boolean): Markup {
    const exercise = this.exerciseOf(setup);
    const advice = this.adviceFor(setup);
    const disabled = exercise && this.isPastHelp(exercise, setup);
    // One button throughout, so that the keyboard keeps its place.
    const hintButton = (): Markup => {
      if (!advice) return button(say('hint'), () => this.ask('hint', setup), { disabled, isWide: true });
      const { moves } = advice.told;
      if (advice.step)
        return button(say('make-move'), () => moves && this.host.move(moves), { disabled: !moves, isWide: true });
      return button(say('show-move'), () => this.turn(advice, () => 1), { isWide: true });
    };
    const buttons = row(
      // A hint leads to any of the best arrangements.
      when(has('hint') && !wantsFirst(setup), hintButton),
      when(has('solution'), () =>
        button(say('show-solution'), () => this.ask('solution', setup), {
          disabled: disabled || (exercise && !hasSolution(exercise)),
        }),
      ),
    );
    return html`${buttons}${advice && this.stepperFor(advice)}`;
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

  private stepperFor(advice: Advice): Markup {
    const reached = advice.told.stages?.length ?? 0;
    return when(advice.step && reached > 1, () => stepper(advice.step, { reached }, (to) => this.turn(advice, to)));
  }

  private turn(advice: Advice, to: (step: number) => number): void {
    advice.step = Math.min(to(advice.step), advice.told.stages?.length ?? 1);
    this.host.refresh();
  }

  /** All the steps of a hint count as one. Advice on a position that has passed is dropped. */
  private async giveHint(exercise: Exercise, setup: Setup): Promise<void> {
    const told: Told = isSolved(exercise)
      ? { move: { text: say('hint-nothing'), figure: {} } }
      : toldOf(await hintFor(exercise), exercise.target, setup);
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
