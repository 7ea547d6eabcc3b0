/** The reader's own attempt. The maximum is worked out once for a problem, and conflicts never wait for it. */
import type { Leg } from '../../picture/surface.ts';
import { type Conflict, conflictsAmong, freeSquares } from '../../solver/attacks.ts';
import { graded, type Most, nothingKnown } from '../../solver/place.ts';
import { inOrder, isSame, keyOf, type Square, sidesOf } from '../../text/problem.ts';
import type { PlayResult } from '../results.ts';
import { ofPlay } from '../sentences.ts';
import type { Control } from '../state/attributes.ts';
import { copyOf, isEqual } from '../state/equal.ts';
import { listAt } from '../state/layout.ts';
import type { Setup } from '../state/state.ts';
import { button, row, when } from '../view/widgets.ts';
import { type Exercise, type Hint, hintFor, LARGEST_SOLUTION, solutionFor, withPieces } from './advice.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { squaresToLoad } from './pager.ts';
import { legsOfConflicts } from './rays.ts';
import { Search } from './search.ts';

const LARGEST_WITH_FREE_SHOWN = 10_000;

/** What is known of one attempt, toward one number. */
interface Standing {
  of: unknown;
  conflicts: Conflict[];
  conflictLegs: Leg[];
  free: Square[] | undefined;
  hint?: Hint;
  isThinking?: boolean;
}

const taskOf = ({ attempt, add }: Setup): unknown => [attempt, add];
const sorted = (squares: Square[]): Square[] => [...squares].sort(inOrder);
const namedTarget = ({ add }: Setup): number | undefined => (typeof add === 'number' ? add : undefined);

function hintText(hint: Hint, setup: Setup): string {
  if (hint.kind === 'next') return ofPlay.onTrack(hint.square, namedTarget(setup), setup);
  const takeBack = hint.square && ofPlay.takeBack(hint.square, setup);
  if (hint.kind !== 'dead end') return takeBack ?? ofPlay.givenInConflict;
  return `${ofPlay.deadEnd(hint.reach, hint.isProved)} ${takeBack ?? ''}`.trimEnd();
}

class PlayRun implements Run {
  private search: Search | undefined;
  private settled: Most | undefined;
  private standing: Standing | undefined;
  private reveal: { solution: Square[]; hasReplaced: boolean } | undefined;

  constructor(private readonly host: Host) {}

  async answer(setup: Setup, signal: AbortSignal): Promise<PlayResult> {
    const { problem, attempt, revealed, hints } = setup;
    this.search ??= new Search(this.host, problem, { limit: squaresToLoad(problem) });
    const solving = this.search.outcome().catch(nothingKnown);
    const [most, { conflicts }] = await Promise.all([solving, this.standingOf(setup) ?? this.assess(setup, signal)]);
    this.settled = most;
    return { ...graded(attempt.length, conflicts, most), squares: copyOf(sorted(attempt)), revealed, hints };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const standing = this.standingOf(setup);
    const exercise = this.exerciseOf(setup);
    const { conflicts, conflictLegs, hint, isThinking } = standing ?? {};
    const { crossed } = setup;
    const crossedKeys = new Set(crossed.map(keyOf));
    const free = standing?.free?.filter((square) => !crossedKeys.has(keyOf(square)));
    const isSolved = !conflicts?.length && setup.attempt.length === exercise?.target;
    const disabled = !exercise || isThinking || isSolved || exercise.target > exercise.most.bound;
    const advise = (give: (exercise: Exercise, standing: Standing) => Promise<void>) => (): void =>
      standing && exercise && this.host.track(this.think(standing, give(exercise, standing)));
    const hasSolution =
      !exercise || (exercise.target > 0 && exercise.target <= Math.min(LARGEST_SOLUTION, exercise.most.squares.length));
    const controls = row(
      when(has('hint'), () =>
        button(
          'Hint',
          advise((...known) => this.giveHint(...known)),
          { disabled },
        ),
      ),
      when(has('solution'), () =>
        button(
          'Show a solution',
          advise((...known) => this.giveSolution(...known)),
          { disabled: disabled || !hasSolution },
        ),
      ),
    );
    return {
      figures: [
        {
          squares: sorted(setup.attempt),
          conflicts,
          conflictLegs,
          free,
          crossed,
          marks: hint?.square && [hint.square],
        },
      ],
      sentence: this.sentence(setup, standing),
      detail: hint ? hintText(hint, setup) : this.detail(setup, standing),
      working:
        isThinking || !exercise || this.search?.isRunning
          ? { text: isThinking ? ofPlay.thinking : ofPlay.working }
          : undefined,
      actions: this.search?.action(),
      detailLines: 1,
      controls,
    };
  }

  /** Advice can be given from the best so far, even while the search goes on. */
  private get most(): Most | undefined {
    return this.search?.best ?? this.settled;
  }

  private standingOf(setup: Setup): Standing | undefined {
    return isEqual(this.standing?.of, taskOf(setup)) ? this.standing : undefined;
  }

  private exerciseOf(setup: Setup): Exercise | undefined {
    const { problem, attempt } = setup;
    const [{ most }, standing] = [this, this.standingOf(setup)];
    if (!most || !standing) return undefined;
    const { conflicts } = standing;
    const target = namedTarget(setup) ?? graded(attempt.length, conflicts, most).best;
    return { problem, attempt, conflicts, target, most, signal: this.host.signal };
  }

  private async assess(setup: Setup, signal: AbortSignal): Promise<Standing> {
    const problem = withPieces(setup.problem, setup.attempt);
    const [rows, cols] = sidesOf(problem.size);
    const conflicts = await conflictsAmong(problem, { signal });
    const free = rows * cols <= LARGEST_WITH_FREE_SHOWN ? await freeSquares(problem, { signal }) : undefined;
    const conflictLegs = await legsOfConflicts(conflicts, problem, signal);
    signal.throwIfAborted();
    this.standing = { of: taskOf(setup), conflicts, conflictLegs, free };
    this.host.refresh();
    return this.standing;
  }

  private sentence(setup: Setup, standing: Standing | undefined): string | undefined {
    if (!standing) return undefined;
    const [conflict] = standing.conflicts;
    if (conflict) return ofPlay.conflict(conflict, setup);
    const target = namedTarget(setup);
    if (!this.most && target === undefined && !setup.attempt.length) return undefined;
    const most = this.most ?? { added: 0, bound: Number.POSITIVE_INFINITY, squares: [] };
    return target === undefined ? ofPlay.towardMost(most, setup) : ofPlay.towardTarget(target, most, setup);
  }

  private detail(setup: Setup, standing: Standing | undefined): string | undefined {
    const { attempt } = setup;
    const exercise = this.exerciseOf(setup);
    if (!exercise || exercise.conflicts.length || exercise.target > exercise.most.bound) return undefined;
    const { target, most } = exercise;
    if (this.reveal && isEqual(this.reveal.solution, attempt)) return ofPlay.revealed(this.reveal.hasReplaced);
    if (namedTarget(setup) === undefined && target < most.bound) return ofPlay.unproved(target, most.bound);
    return standing?.free && attempt.length && attempt.length < target ? ofPlay.free(standing.free.length) : undefined;
  }

  private async think(standing: Standing, work: Promise<void>): Promise<void> {
    standing.isThinking = true;
    await work.finally(() => {
      standing.isThinking = false;
    });
  }

  /** Asking twice about one position is one hint. Advice on a position that has passed is dropped. */
  private async giveHint(exercise: Exercise, standing: Standing): Promise<void> {
    if (standing.hint) return;
    standing.hint = await hintFor(exercise);
    this.host.choose((now) => (this.standingOf(now) === standing ? { hints: now.hints + 1 } : {}));
  }

  private async giveSolution(exercise: Exercise, standing: Standing): Promise<void> {
    const solution = await solutionFor(exercise);
    if (this.standing !== standing) return;
    this.reveal = { solution, hasReplaced: exercise.attempt.some((square, i) => square !== solution[i]) };
    // In this order, the solution is never on the board without the flag.
    this.host.choose(() => ({ revealed: true }));
    this.host.move({ attempt: solution });
  }
}

export const playMode: Mode = {
  controls: () => ['cross', 'hint', 'solution', 'reset'],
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
  focus: (setup) => [taskOf(setup), setup.revealed, setup.hints],
  open: (host) => new PlayRun(host),
};
