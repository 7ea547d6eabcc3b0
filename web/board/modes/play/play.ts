/** The reader's own attempt. The best is worked out once for a problem, and conflicts never wait for it. */

import type { Control } from '../../../attributes.ts';
import { tellMoves } from '../../../narrator/moves.ts';
import { without } from '../../../narrator/squares.ts';
import { type Attack, movesOf } from '../../../solver/attacks.ts';
import type { AnyPlacement, Most } from '../../../solver/place.ts';
import { graded, nothingKnown, placeInStages } from '../../../solver/place.ts';
import { faultOf } from '../../../text/error.ts';
import { aimOf } from '../../../text/goal.ts';
import { sorted } from '../../../text/problem.ts';
import { say, sentences, type Words } from '../../../words/phrase.ts';
import { html, nothing } from '../../lit.ts';
import { copyOf, isEqual } from '../../state/equal.ts';
import type { Setup } from '../../state/state.ts';
import { when } from '../../view/widgets.ts';
import { ATTEMPTING } from '../attempt.ts';
import type { Display, Host, Mode, Run } from '../mode.ts';
import { squaresToLoad } from '../pager.ts';
import { Search } from '../search.ts';
import { Coach } from './coach.ts';
import { EmptyRegion, leavesRegionEmpty } from './empty-region.ts';
import type { Known, Standing } from './exercise.ts';
import { assess, isOutOfReach, namedTarget, taskOf, verificationOf, wantsFirst } from './exercise.ts';
import { detailFor, sentenceFor } from './progress.ts';
import { PuzzleMaker } from './puzzles.ts';
import { showSecret } from './secret.ts';

/** They stay on the board under a hint, unless that has its own use for them. */
const OWN_MARKS = { free: say('sign-free'), bare: say('sign-bare'), crossed: say('sign-crossed') };

class PlayRun implements Run {
  private search: Search<AnyPlacement> | undefined;
  private settled: Most | undefined;
  private standing: Standing | undefined;
  /** The number that the author has been told cannot be placed. */
  private warnedOf: number | undefined;
  private moves: Attack[] | undefined;
  private readonly emptyRegion: EmptyRegion;
  private readonly coach: Coach;
  private readonly maker: PuzzleMaker;

  constructor(private readonly host: Host) {
    this.coach = new Coach(host, (setup) => this.knownOf(setup).exercise);
    this.emptyRegion = new EmptyRegion(host);
    this.maker = new PuzzleMaker(host);
  }

  async answer(setup: Setup, signal: AbortSignal): Promise<unknown> {
    const { problem, attempt, revealed, hints } = setup;
    if (typeof setup.add === 'object') throw faultOf('unsupported', say('no-mixed-play'));
    const options = wantsFirst(setup) ? { lexicographic: true } : { limit: squaresToLoad(problem) };
    this.search ??= new Search(this.host, placeInStages(problem, { ...options, signal: this.host.signal }));
    this.moves ??=
      problem.piece === undefined ? undefined : await movesOf(problem.piece, { signal }).catch(() => undefined);
    const solving = this.search.outcome().catch(nothingKnown(problem));
    const [most, standing] = await Promise.all([solving, this.knownOf(setup).standing ?? this.assess(setup, signal)]);
    if (!setup.secret && leavesRegionEmpty(setup, most)) await this.emptyRegion.argue(setup);
    this.settled = most;
    this.warnIfOutOfReach(setup);
    this.coach.catchUp(setup);
    if (setup.secret && !setup.graded) return undefined;
    return { ...verificationOf(setup, standing, most), squares: copyOf(sorted(attempt)), revealed, hints };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const known = this.knownOf(setup);
    const display = setup.secret ? showSecret(setup, known, this.host) : this.showOpen(setup, known, has);
    const advice = this.coach.hint(setup);
    const hint = advice ?? this.warning(setup);
    const [figure] = hint?.figures ?? [];
    const legend = advice && { ...OWN_MARKS, ...figure?.legend };
    const atHand = [display.atHand ?? nothing, this.coach.hintButton(setup, has)];
    return {
      ...display,
      ...hint,
      figures: [{ squares: sorted(setup.attempt), ...display.figures[0], ...figure, ...(legend && { legend }) }],
      sentence: hint?.sentence ?? display.sentence,
      isHeading: Boolean(hint),
      detailLines: 1,
      rules: advice ? undefined : this.rules(setup),
      atHand: atHand.some((one) => one !== nothing) ? html`${atHand}` : undefined,
      aids: this.coach.solutionButton(setup, has),
    };
  }

  private rules({ problem }: Setup): Words {
    const { walls, holes } = problem;
    return sentences(
      this.moves && tellMoves(this.moves),
      walls && this.moves?.some(({ range }) => range > 1) && say('rule-walls'),
      holes && say('rule-holes'),
      aimOf(problem).coversOwn && say('rule-cover'),
    );
  }

  private warning(setup: Setup): Display | undefined {
    const { settled } = this;
    const isDue =
      settled && !setup.secret && !setup.attempt.length && !setup.crossed.length && leavesRegionEmpty(setup, settled);
    return isDue ? this.emptyRegion.show(setup, settled) : undefined;
  }

  private showOpen(setup: Setup, known: Known, has: (control: Control) => boolean): Display {
    const { crossed, problem } = setup;
    const { standing, exercise } = known;
    const { conflicts, conflictLegs, bare, free } = standing ?? {};
    const isThinking = this.coach.isThinkingAbout(standing);
    const isBusy = isThinking || !exercise || this.search?.isRunning;
    return {
      figures: [{ conflicts, conflictLegs, free: free && without(free, crossed), bare, crossed }],
      sentence: sentenceFor(setup, known),
      detail: exercise && detailFor(setup, exercise, this.coach.hasReplaced(setup)),
      working: this.maker.working ?? (isBusy ? { text: say(isThinking ? 'thinking' : 'play-working') } : undefined),
      actions: this.search?.action(),
      controls: when(has('puzzle') && aimOf(problem).hasPuzzles, () => this.maker.controls(setup)),
    };
  }

  /** Advice can be given from the best so far, even while the search goes on. */
  private knownOf(setup: Setup): Known {
    const { problem, attempt, crossed } = setup;
    const most = this.search?.best ?? this.settled;
    const standing = isEqual(this.standing?.of, taskOf(setup)) ? this.standing : undefined;
    if (!most || !standing) return { most, standing };
    const target = namedTarget(setup) ?? graded(problem, attempt.length, standing, most).best;
    const first = wantsFirst(setup) && most.lexicographic && most.squares.length === target ? most.squares : undefined;
    return {
      most,
      standing,
      exercise: { problem, attempt, crossed, standing, target, most, first, signal: this.host.signal },
    };
  }

  private async assess(setup: Setup, signal: AbortSignal): Promise<Standing> {
    const standing = await assess(setup, signal);
    signal.throwIfAborted();
    this.standing = standing;
    this.host.refresh();
    return standing;
  }

  /** A secret exercise cannot tell its reader. */
  private warnIfOutOfReach(setup: Setup): void {
    const exercise = setup.secret && this.knownOf(setup).exercise;
    if (!exercise || !isOutOfReach(exercise) || exercise.target === this.warnedOf) return;
    this.warnedOf = exercise.target;
    this.host.warn(`No attempt can be right: it cannot be done with ${namedTarget(setup) ?? 'any number'}.`);
  }
}

export const playMode: Mode = {
  controls: ({ secret }) => (secret ? ['cross', 'undo', 'reset'] : ['cross', 'hint', 'solution', 'undo', 'reset']),
  own: ATTEMPTING,
  reset: (moves) => ({ ...moves, attempt: [], crossed: [] }),
  question: (setup) => [setup.problem, wantsFirst(setup)],
  focus: (setup) => [taskOf(setup), setup.revealed, setup.hints, setup.secret, setup.graded],
  open: (host) => new PlayRun(host),
};
