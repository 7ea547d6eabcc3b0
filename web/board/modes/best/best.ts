/** The best score. The board shows the solver's arrangement until the reader starts one of their own. */
import type { Control } from '../../../attributes.ts';
import { tellConflict } from '../../../narrator/answer.ts';
import { scoreOf, tellAgainst, tellBound, tellSum } from '../../../narrator/score.ts';
import { type Conflict, conflictsAmong } from '../../../solver/attacks.ts';
import { type Best, bestInStages, scoredSquares } from '../../../solver/best.ts';
import type { BestOptions } from '../../../solver/options.ts';
import { type Square, sorted, withPieces } from '../../../text/problem.ts';
import { type Phrase, say, sentences, type Words } from '../../../words/phrase.ts';
import { isEqual } from '../../state/equal.ts';
import type { Setup } from '../../state/state.ts';
import { button } from '../../view/widgets.ts';
import { ATTEMPTING } from '../attempt.ts';
import type { Display, Figure, Host, Mode, Run } from '../mode.ts';
import { legsOfConflicts } from '../rays.ts';
import { Search } from '../search.ts';
import { scoreControls } from './controls.ts';

const MOST_CONFLICTS = 1000;

/** Some added pieces, worked out. */
interface Scored extends Figure {
  squares: Square[];
  scored: Square[];
  conflicts?: Conflict[];
}

/** The solver refuses an `add` that is no number. */
const optionsOf = ({ values, score, add, peaceful }: Setup): BestOptions => ({
  values,
  score,
  add: add === 'max' || add === 'any' ? undefined : (add as number),
  peaceful,
});

async function scoredOf(squares: Square[], { problem, score }: Setup, signal: AbortSignal): Promise<Scored> {
  return { squares, scored: await scoredSquares(problem, squares, score, { signal }) };
}

async function attemptOf(setup: Setup, signal: AbortSignal): Promise<Scored> {
  const scored = await scoredOf(sorted(setup.attempt), setup, signal);
  if (!setup.peaceful) return scored;
  const board = withPieces(setup.problem, setup.attempt);
  const conflicts = await conflictsAmong(board, { limit: MOST_CONFLICTS, signal });
  return { ...scored, conflicts, conflictLegs: await legsOfConflicts(conflicts, board, signal) };
}

function taskOf(setup: Setup, hasBest: boolean): Words {
  const { score, peaceful, problem, readonly, attempt } = setup;
  const { add } = optionsOf(setup);
  return sentences(
    add === undefined ? score === 'occupied' && say('score-any-number') : say('score-exactly', { count: add }),
    say(peaceful ? 'score-at-peace' : 'score-no-peace'),
    problem.regions && say('score-regions'),
    say(`score-of-${score}`),
    hasBest && !readonly && !attempt.length && say('score-try'),
  );
}

/** Undefined if the attempt has as many pieces as it should. */
function tellMissing({ length }: Square[], setup: Setup): Phrase | undefined {
  const missing = (optionsOf(setup).add ?? length) - length;
  if (!missing) return undefined;
  return say(missing > 0 ? 'own-too-few' : 'own-too-many', { count: Math.abs(missing) });
}

/** Shading would hide the colours of regions, so among those the squares are marked instead. */
function withScoredShown(figure: Figure = {}, { problem }: Setup): Figure {
  const meaning = say('sign-scored');
  if (!problem.regions) return { ...figure, legend: { scored: meaning } };
  return { ...figure, scored: undefined, marks: figure.scored, legend: { marks: meaning } };
}

const progressOf = (best: Best | undefined): Phrase =>
  best ? say('best-searching', { bound: best.bound }) : say('solving');

class BestRun implements Run {
  private search: Search<Best> | undefined;
  /** The solver's best so far, once it can be drawn. */
  private found: (Scored & { best: Best }) | undefined;
  private own: (Scored & { attempt: Square[] }) | undefined;

  constructor(private readonly host: Host) {}

  private async *stages(setup: Setup): ReturnType<typeof bestInStages> {
    const { signal } = this.host;
    for await (const stage of bestInStages(setup.problem, { ...optionsOf(setup), signal })) {
      const [best] = stage;
      const scored = best.squares === this.found?.squares ? this.found : await scoredOf(best.squares, setup, signal);
      this.found = { ...scored, best };
      yield stage;
    }
  }

  private async assess(setup: Setup, signal: AbortSignal): Promise<void> {
    const { attempt } = setup;
    const own = attempt.length ? { ...(await attemptOf(setup, signal)), attempt } : undefined;
    signal.throwIfAborted();
    this.own = own;
    if (own) this.host.refresh();
  }

  async answer(setup: Setup, signal: AbortSignal): Promise<Best> {
    this.search ??= new Search(this.host, this.stages(setup));
    const [best] = await Promise.all([this.search.outcome(), this.assess(setup, signal)]);
    return { ...best };
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { search, found } = this;
    const { values, attempt } = setup;
    const showBest = (): void => this.host.move({ attempt: [] });
    const {
      figures: [figure],
      ...told
    } = attempt.length ? this.showOwn(setup) : this.showBest(setup);
    return {
      ...told,
      figures: [{ ...withScoredShown(figure, setup), values }],
      detailLines: 3,
      rules: taskOf(setup, Boolean(found)),
      working: (search?.isRunning ?? true) ? { text: progressOf(found?.best) } : undefined,
      actions: search?.action(),
      atHand: has('solution') ? button(say('show-best'), showBest, { disabled: !attempt.length }) : undefined,
      controls: scoreControls(setup, has, this.host),
    };
  }

  private showBest({ values }: Setup): Display {
    if (!this.found) return { figures: [{}] };
    const { best, squares, scored } = this.found;
    return {
      figures: [{ squares, scored }],
      sentence: say('best-answer', { score: best.score, isProved: best.optimal }),
      detail: sentences(tellSum(scored, values), !this.search?.isRunning && tellBound(best)),
    };
  }

  private showOwn(setup: Setup): Display {
    const { own, found } = this;
    const { attempt, values } = setup;
    if (!own || !isEqual(own.attempt, attempt)) return { figures: [{ squares: sorted(attempt) }] };
    const [conflict] = own.conflicts ?? [];
    if (conflict)
      return { figures: [{ ...own, scored: [] }], sentence: say('own-void'), detail: tellConflict(conflict, setup) };
    const score = scoreOf(own.scored, values);
    return {
      figures: [own],
      sentence: say('own-score', { score }),
      detail: sentences(
        tellSum(own.scored, values),
        tellMissing(attempt, setup) ?? (found && tellAgainst(score, found.best)),
      ),
    };
  }
}

export const bestMode: Mode = {
  controls: () => ['values', 'solution', 'undo', 'reset'],
  own: ATTEMPTING,
  question: (setup) => [setup.problem, optionsOf(setup)],
  focus: ({ attempt }) => attempt,
  open: (host) => new BestRun(host),
};
