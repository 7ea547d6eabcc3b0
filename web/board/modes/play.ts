/** The reader's own attempt. The maximum is worked out once for a problem, and conflicts never wait for it. */

import type { Leg } from '../../picture/surface.ts';
import { conflictsAmong, freeSquares } from '../../solver/attacks.ts';
import { type Faults, graded, type Most, nothingKnown, signOf, unknownBest } from '../../solver/place.ts';
import { NonattackError } from '../../text/error.ts';
import { inOrder, isCover, isSame, keyOf, type Square, sidesOf, wantsPeace } from '../../text/problem.ts';
import { html } from '../lit.ts';
import { ofCover, ofPlay, ofSecret } from '../sentences.ts';
import type { Control } from '../state/attributes.ts';
import { copyOf, isEqual } from '../state/equal.ts';
import { listAt } from '../state/layout.ts';
import type { Setup } from '../state/state.ts';
import { button, type Markup, row, stepper, when } from '../view/widgets.ts';
import { type Exercise, hintFor, LARGEST_SOLUTION, solutionFor, withPieces } from './advice.ts';
import { type Shown, shownAt, type Told, toldOf } from './hint.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { squaresToLoad } from './pager.ts';
import { noteOnLevel, PuzzleMaker } from './puzzles.ts';
import { legsOfConflicts } from './rays.ts';
import { Search } from './search.ts';

const LARGEST_WITH_FREE_SHOWN = 10_000;

/** What is known of one attempt, toward one number. */
interface Standing extends Faults {
  of: unknown;
  conflictLegs: Leg[];
  free?: Square[];
  /** In its place, for a cover. */
  bare?: Square[];
  isThinking?: boolean;
}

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
const taskOf = ({ attempt, add }: Setup): unknown => [attempt, add];
const sorted = (squares: Square[]): Square[] => [...squares].sort(inOrder);
const namedTarget = ({ add }: Setup): number | undefined => (typeof add === 'number' ? add : undefined);

const isOutOfReach = ({ problem, target, most }: Exercise): boolean =>
  signOf(problem) * target > signOf(problem) * most.bound || !Number.isFinite(target);

const isSolved = ({ problem, attempt, target }: Exercise, { conflicts, isIncomplete }: Faults): boolean =>
  !conflicts.length && !isIncomplete && (isCover(problem) ? attempt.length <= target : attempt.length === target);

function hasSolution({ problem, target, most }: Exercise): boolean {
  const size = isCover(problem) ? most.added : target;
  return size > 0 && size <= Math.min(target, LARGEST_SOLUTION, most.squares.length);
}

class PlayRun implements Run {
  private search: Search | undefined;
  private settled: Most | undefined;
  private standing: Standing | undefined;
  /** A solution that was shown in place of the reader's own pieces. */
  private replacement: Square[] | undefined;
  private advice: Advice | undefined;
  private awaited: { help: Help; of: unknown } | undefined;
  /** The number that the author has been told cannot be placed. */
  private warnedOf: number | undefined;
  private readonly maker: PuzzleMaker;

  constructor(private readonly host: Host) {
    this.maker = new PuzzleMaker(host);
  }

  async answer(setup: Setup, signal: AbortSignal): Promise<unknown> {
    const { problem, attempt, revealed, hints } = setup;
    if (typeof setup.add === 'object') throw new NonattackError('unsupported', ofPlay.noMixedSet);
    this.search ??= new Search(this.host, problem, { limit: squaresToLoad(problem) });
    const solving = this.search.outcome().catch(nothingKnown(problem));
    const [most, standing] = await Promise.all([solving, this.standingOf(setup) ?? this.assess(setup, signal)]);
    this.settled = most;
    this.warnIfOutOfReach(setup);
    if (this.awaited && isEqual(this.awaited.of, taskOf(setup))) this.ask(this.awaited.help, setup);
    if (setup.secret && !setup.graded) return undefined;
    return { ...graded(problem, attempt.length, standing, most), squares: copyOf(sorted(attempt)), revealed, hints };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const standing = this.standingOf(setup);
    const exercise = this.exerciseOf(setup);
    const { conflicts, conflictLegs, bare, isThinking } = standing ?? {};
    const { crossed } = setup;
    const crossedKeys = new Set(crossed.map(keyOf));
    const free = standing?.free?.filter((square) => !crossedKeys.has(keyOf(square)));
    const advice = isEqual(this.advice?.of, positionOf(setup)) ? this.advice : undefined;
    const hint: Shown | undefined =
      advice && (advice.step ? shownAt(advice.told, advice.step, setup) : advice.told.look);
    if (setup.secret) return this.showSecret(setup, has, advice, hint);
    const isBusy = isThinking || !exercise || this.search?.isRunning;
    return {
      figures: [{ squares: sorted(setup.attempt), conflicts, conflictLegs, free, bare, crossed, ...hint?.figure }],
      sentence: this.sentence(setup, standing),
      detail: hint?.text ?? this.detail(setup, standing),
      working: this.maker.working ?? (isBusy ? { text: isThinking ? ofPlay.thinking : ofPlay.working } : undefined),
      actions: this.search?.action(),
      detailLines: 1,
      steady: this.help(setup, advice, has),
      controls: when(has('puzzle') && !isCover(setup.problem), () => this.maker.controls(setup)),
    };
  }

  /** A secret exercise cannot tell its reader. */
  private warnIfOutOfReach(setup: Setup): void {
    const exercise = setup.secret && this.exerciseOf(setup);
    if (!exercise || !isOutOfReach(exercise) || exercise.target === this.warnedOf) return;
    this.warnedOf = exercise.target;
    this.host.warn(`No attempt can be right: it cannot be done with ${namedTarget(setup) ?? 'any number'}.`);
  }

  /** Nothing here gives the number away, unless the author has added hints. */
  private showSecret(setup: Setup, has: (control: Control) => boolean, advice?: Advice, hint?: Shown): Display {
    const { attempt, crossed, problem, readonly } = setup;
    const standing = this.standingOf(setup);
    const exercise = this.exerciseOf(setup);
    const { conflicts, conflictLegs } = standing ?? {};
    const isGraded = setup.graded;
    const handIn = (): void => this.host.choose(() => ({ graded: true }));
    const verdict =
      isGraded && standing && exercise && graded(problem, attempt.length, standing, exercise.most).verdict;
    const target = namedTarget(setup);
    const isByTarget = target !== undefined && verdict && verdict !== 'illegal' && verdict !== 'incomplete';
    const grade = isByTarget ? (isSolved(exercise, standing) ? 'enough' : 'other') : verdict;
    return {
      figures: [
        {
          squares: sorted(attempt),
          conflicts,
          conflictLegs,
          crossed,
          bare: verdict ? standing.bare : [],
          ...hint?.figure,
        },
      ],
      sentence: ofSecret.task(target, setup),
      detail: hint?.text ?? ofSecret.standing(conflicts?.[0], grade || undefined, setup),
      working: isGraded && !verdict ? { text: ofPlay.thinking } : undefined,
      detailLines: 1,
      steady: html`${row(when(!readonly, () => button('Check my answer', handIn, { disabled: isGraded })))}${this.help(setup, advice, has)}`,
    };
  }

  private help(setup: Setup, advice: Advice | undefined, has: (control: Control) => boolean): Markup {
    const exercise = this.exerciseOf(setup);
    const disabled = this.isPastHelp(setup);
    // One button throughout, so that the keyboard keeps its place.
    const hintButton = (): Markup => {
      if (!advice) return button('Hint', () => this.ask('hint', setup), { disabled, isWide: true });
      const { moves } = advice.told;
      if (advice.step)
        return button('Make the move', () => moves && this.host.move(moves), { disabled: !moves, isWide: true });
      return button('Show the move', () => this.turn(advice, () => 1), { isWide: true });
    };
    const buttons = row(
      when(has('hint'), hintButton),
      when(has('solution'), () =>
        button('Show a solution', () => this.ask('solution', setup), {
          disabled: disabled || (exercise && !hasSolution(exercise)),
        }),
      ),
    );
    return html`${buttons}${advice && this.stepperFor(advice)}`;
  }

  /** A button that greyed out would tell that a secret attempt is right. */
  private isPastHelp(setup: Setup): boolean {
    const standing = this.standingOf(setup);
    const exercise = this.exerciseOf(setup);
    if (!standing || !exercise) return false;
    return standing.isThinking || isOutOfReach(exercise) || (!setup.secret && isSolved(exercise, standing));
  }

  /** Help that is asked for before the position has been worked out is given once it has. */
  private ask(help: Help, setup: Setup): void {
    const standing = this.standingOf(setup);
    const exercise = this.exerciseOf(setup);
    this.awaited = standing && exercise ? undefined : { help, of: taskOf(setup) };
    if (!standing || !exercise || this.isPastHelp(setup) || (help === 'solution' && !hasSolution(exercise))) return;
    const work = help === 'hint' ? this.giveHint(exercise, standing, setup) : this.giveSolution(exercise, standing);
    this.host.track(this.think(standing, work));
  }

  private stepperFor(advice: Advice): Markup {
    const reached = advice.told.stages?.length ?? 0;
    return when(advice.step && reached > 1, () => stepper(advice.step, { reached }, (to) => this.turn(advice, to)));
  }

  private turn(advice: Advice, to: (step: number) => number): void {
    advice.step = Math.min(to(advice.step), advice.told.stages?.length ?? 1);
    this.host.refresh();
  }

  /** Advice can be given from the best so far, even while the search goes on. */
  private get most(): Most | undefined {
    return this.search?.best ?? this.settled;
  }

  private standingOf(setup: Setup): Standing | undefined {
    return isEqual(this.standing?.of, taskOf(setup)) ? this.standing : undefined;
  }

  private exerciseOf(setup: Setup): Exercise | undefined {
    const { problem, attempt, crossed } = setup;
    const { most } = this;
    const standing = this.standingOf(setup);
    if (!most || !standing) return undefined;
    const { conflicts } = standing;
    const target = namedTarget(setup) ?? graded(problem, attempt.length, standing, most).best;
    return { problem, attempt, crossed, conflicts, target, most, signal: this.host.signal };
  }

  private async assess(setup: Setup, signal: AbortSignal): Promise<Standing> {
    const problem = withPieces(setup.problem, setup.attempt);
    const [rows, cols] = sidesOf(problem.size);
    const conflicts = wantsPeace(problem) ? await conflictsAmong(problem, { signal }) : [];
    const isListed = isCover(problem) || rows * cols <= LARGEST_WITH_FREE_SHOWN;
    const listed = isListed ? await freeSquares(problem, { signal }) : undefined;
    const open = isCover(problem) ? { bare: listed, isIncomplete: Boolean(listed?.length) } : { free: listed };
    const conflictLegs = await legsOfConflicts(conflicts, problem, signal);
    signal.throwIfAborted();
    this.standing = { of: taskOf(setup), conflicts, conflictLegs, ...open };
    this.host.refresh();
    return this.standing;
  }

  private sentence(setup: Setup, standing: Standing | undefined): string | undefined {
    if (!standing) return undefined;
    const [conflict] = standing.conflicts;
    if (conflict) return ofPlay.conflict(conflict, setup);
    const target = namedTarget(setup);
    if (!this.most && target === undefined && !setup.attempt.length) return undefined;
    const most = this.most ?? unknownBest(setup.problem);
    const isFewest = most.added === most.bound || (!standing.isIncomplete && setup.attempt.length === most.bound);
    if (standing.bare)
      return ofCover.progress(target ?? (isFewest ? most.bound : undefined), standing.bare.length, most, setup);
    return target === undefined ? ofPlay.towardMost(most, setup) : ofPlay.towardTarget(target, most, setup);
  }

  private detail(setup: Setup, standing: Standing | undefined): string | undefined {
    const { attempt } = setup;
    const exercise = this.exerciseOf(setup);
    if (!exercise || exercise.conflicts.length || isOutOfReach(exercise)) return undefined;
    const { target, most } = exercise;
    if (setup.revealed && standing && isSolved(exercise, standing))
      return ofPlay.revealed(isEqual(this.replacement, attempt));
    if (!attempt.length && noteOnLevel(setup.board)) return noteOnLevel(setup.board);
    if (attempt.length && standing?.bare?.length) return ofCover.bare(standing.bare.length);
    if (namedTarget(setup) === undefined && target !== most.bound)
      return (standing?.bare ? ofCover : ofPlay).unproved(target, most.bound);
    return standing?.free && attempt.length && attempt.length < target ? ofPlay.free(standing.free.length) : undefined;
  }

  private async think(standing: Standing, work: Promise<void>): Promise<void> {
    standing.isThinking = true;
    await work.finally(() => {
      standing.isThinking = false;
    });
  }

  /** All the steps of a hint count as one. Advice on a position that has passed is dropped. */
  private async giveHint(exercise: Exercise, standing: Standing, setup: Setup): Promise<void> {
    const told: Told = isSolved(exercise, standing)
      ? { move: { text: ofSecret.nothingToHint, figure: {} } }
      : toldOf(await hintFor(exercise), exercise.target, setup);
    const advice = { of: positionOf(setup), told, step: told.look ? 0 : 1 };
    this.host.choose((now) => {
      if (!isEqual(positionOf(now), advice.of)) return {};
      this.advice = advice;
      return { hints: now.hints + 1 };
    });
  }

  private async giveSolution(exercise: Exercise, standing: Standing): Promise<void> {
    const solution = await solutionFor(exercise);
    if (this.standing !== standing) return;
    this.replacement = exercise.attempt.some((square, i) => square !== solution[i]) ? solution : undefined;
    // In this order, the solution is never on the board without the flag.
    this.host.choose(() => ({ revealed: true }));
    this.host.move({ attempt: solution });
    this.host.choose(({ secret }) => ({ graded: secret }));
  }
}

export const playMode: Mode = {
  controls: ({ secret }) => (secret ? ['cross', 'reset'] : ['cross', 'hint', 'solution', 'reset']),
  own: {
    name: 'My piece',
    typed: { label: 'My pieces', squares: ({ attempt }) => attempt, moves: (attempt) => ({ attempt }) },
    press({ problem, attempt, crossed }, square) {
      const others = attempt.filter((one) => !isSame(one, square));
      if (listAt(problem, square)) return {};
      if (others.length < attempt.length) return { attempt: others, crossed };
      return { attempt: [...others, square], crossed: crossed.filter((one) => !isSame(one, square)) };
    },
  },
  reset: (moves) => ({ ...moves, attempt: [], crossed: [] }),
  question: ({ problem }) => problem,
  focus: (setup) => [taskOf(setup), setup.revealed, setup.hints, setup.secret, setup.graded],
  open: (host) => new PlayRun(host),
};
