/** A method at work: one of the solver's, or the author's own. */
import type { Control } from '../../attributes.ts';
import type { Progress, StepMethod, StepOptions } from '../../solver/options.ts';
import { type Step, toldSteps } from '../../solver/steps.ts';
import { say, sentences, type Words } from '../../words/phrase.ts';
import { html, nothing } from '../lit.ts';
import { CodePane } from '../player/code-pane.ts';
import { type Goal, type Player, playerButtons, playerChoices, STEP_MS } from '../player/controls.ts';
import { attacksIn, figureOf } from '../player/figure.ts';
import { type Frame, framesOf } from '../player/frames.ts';
import { methodsFor, optionsFor, wantsLines } from '../player/methods.ts';
import { ownSteps } from '../player/own-steps.ts';
import { TreePane } from '../player/tree-pane.ts';
import type { Setup } from '../state/state.ts';
import { button, type Markup, placeInTotal, when } from '../view/widgets.ts';
import type { Display, Figure, Host, Mode, Run } from './mode.ts';
import { StreamCache } from './stream-cache.ts';

/** How far beyond the current step the steps are read, and so how far the slider reaches. */
const AHEAD = 500;
/** A step waits only so long for those after it, since an author's may be slow to come. */
const AHEAD_MS = 80;
const STEPS_KEPT = 20_000;
/** Each of matching's steps has a path, or all the pairs. */
const MATCHING_STEPS_KEPT = 2000;

/** A search for a path looks at squares that no step counts. */
function tallyOf({ position, looks, search, solutions, hasPaths }: Frame, length: number | undefined): Words {
  const counts = { position: placeInTotal(position, length), placed: search.depth };
  const tally = looks && !hasPaths ? say('steps-tally', { ...counts, looks }) : say('steps-placed', counts);
  return sentences(tally, solutions && say('steps-solutions', { count: solutions }));
}

class StepsRun implements Run, Player {
  isPlaying = false;
  private opening: Promise<StreamCache<Frame>> | undefined;
  private cache: StreamCache<Frame> | undefined;
  private methods: StepMethod[] = [];
  private options: StepOptions = {};
  /** How the search for the most that fit stands, while backtracking waits for it. */
  private proving: Progress = {};
  /** What ended the steps early. Those before it can still be played. */
  private fault: unknown;
  /** The last answer, and the part of its picture that took work. */
  private shown: { frame: Frame; attacks: Figure } | undefined;
  /** For the next answer to jump to. */
  private goal: Goal | undefined;
  private isJumping = false;
  private isCancelled = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly codePane: CodePane;
  private readonly treePane: TreePane;

  constructor(private readonly host: Host) {
    host.signal.addEventListener('abort', () => this.pause());
    this.codePane = new CodePane(host);
    this.treePane = new TreePane((position) => this.go(() => position), host.refresh);
  }

  get reached(): number {
    return this.cache?.reached ?? 0;
  }

  get length(): number | undefined {
    return this.cache?.length;
  }

  async answer(setup: Setup, signal: AbortSignal): Promise<Step | undefined> {
    const { goal } = this;
    this.goal = undefined;
    this.isJumping = Boolean(goal);
    this.isCancelled = false;
    clearTimeout(this.timer);
    this.opening ??= this.open(setup);
    const cache = await this.opening;
    if (this.isCancelled) return undefined;
    const position = await this.seek(cache, setup.position, goal, signal).catch((error) =>
      this.isCancelled ? 0 : Promise.reject(error),
    );
    if (!position) return undefined;
    this.isJumping = false;
    if (position !== setup.position) this.host.choose(() => ({ position }));
    const frame = cache.at(position);
    if (!frame) throw this.fault;
    const [attacks] = await Promise.all([
      attacksIn(frame, setup.problem, signal),
      this.readAhead(cache, position, signal),
    ]);
    signal.throwIfAborted();
    this.shown = { frame, attacks };
    if (position === cache.length || setup.readonly) this.pause();
    if (this.isPlaying) this.timer = setTimeout(() => this.advance(), STEP_MS[setup.speed ?? 'normal']);
    this.reportFault();
    return frame.step;
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { position } = setup;
    const shown = this.shown?.frame.position === position ? this.shown : undefined;
    const frame = shown?.frame ?? this.cache?.at(position);
    const common: Partial<Display> = {
      isNarration: true,
      detailLines: 1,
      steady: when(!setup.readonly, () => playerButtons(this, setup, this.host)),
      controls: playerChoices(this.options.method, this.methods, setup, has, this.host),
      panes: this.panes(frame, setup),
    };
    if (!frame) return { ...common, figures: [{}], ...this.waiting() };
    return {
      ...common,
      figures: [{ ...figureOf(frame, setup), ...shown?.attacks }],
      sentence: frame.phrase,
      detail: tallyOf(frame, this.length),
      ...(this.isJumping && {
        working: { text: say('steps-seeking') },
        actions: button(say('cancel'), this.host.answerAgain),
      }),
    };
  }

  go(to: (now: number) => number): void {
    this.pause();
    this.host.choose((now) => ({ position: to(now.position) }));
  }

  jump(goal: Goal): void {
    this.pause();
    this.goal = goal;
    this.host.answerAgain();
  }

  playOrPause(): void {
    if (this.isPlaying) this.pause();
    else if (this.length !== 1) {
      this.isPlaying = true;
      this.advance();
    }
    this.host.refresh();
  }

  private advance(): void {
    this.host.choose(({ position }) => ({ position: position === this.length ? 1 : position + 1 }));
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.isPlaying = false;
  }

  private cancel(): void {
    this.isCancelled = true;
    this.pause();
    this.cache?.interrupt();
  }

  private async open(setup: Setup): Promise<StreamCache<Frame>> {
    const { signal, warn } = this.host;
    if (!setup.steps) {
      this.methods = await methodsFor(setup.problem, signal);
      this.options = optionsFor(setup, this.methods, warn);
    }
    const kept = this.options.method === 'matching' ? MATCHING_STEPS_KEPT : STEPS_KEPT;
    this.cache = new StreamCache((stop) => this.frames(setup, stop), kept, signal);
    return this.cache;
  }

  private async *frames({ problem, steps, base }: Setup, signal: AbortSignal): AsyncGenerator<Frame, void> {
    const onProgress = (progress: Progress): void => {
      this.proving = progress;
      this.host.refresh();
    };
    try {
      const told = steps ? ownSteps(steps, problem) : toldSteps(problem, { ...this.options, signal, onProgress }, base);
      yield* framesOf(told, problem.size);
    } catch (error) {
      signal.throwIfAborted();
      this.fault = error;
    }
  }

  /** Gives the position or, with a goal, the next that meets it. If the steps end first, it gives their last. */
  private async seek(
    cache: StreamCache<Frame>,
    from: number,
    goal: Goal | undefined,
    signal: AbortSignal,
  ): Promise<number> {
    if (!goal) return cache.seek(from, 0, signal);
    for (let wanted = from + 1; ; wanted++) {
      const position = await cache.seek(wanted, 0, signal);
      if (position < wanted || goal((cache.at(position) as Frame).step)) return position;
    }
  }

  private readAhead(cache: StreamCache<Frame>, position: number, signal: AbortSignal): Promise<unknown> {
    const reading = cache.seek(position, AHEAD, signal).catch(() => {});
    const late = (): void => {
      this.host.refresh();
      this.reportFault();
    };
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(void reading.then(late)), AHEAD_MS);
      void reading.then(resolve).then(() => clearTimeout(timer));
    });
  }

  private reportFault(): void {
    if (this.fault) this.host.track(Promise.reject(this.fault));
  }

  private waiting(): Partial<Display> {
    if (this.isCancelled)
      return { sentence: say('steps-cancelled'), actions: button(say('try-again'), this.host.answerAgain) };
    const cancel = button(say('cancel'), () => this.cancel());
    const { added, bound } = this.proving;
    if (!added || !bound) return { working: { text: say('steps-working') }, actions: cancel };
    const lookFor = button(say('steps-look-for', { count: added }), () => this.host.choose(() => ({ add: added })));
    return { working: { text: say('steps-proving', { added, bound }) }, actions: html`${lookFor}${cancel}` };
  }

  private panes(frame: Frame | undefined, setup: Setup): Markup {
    const code = this.codePane.render(frame, setup, Boolean(this.options.all));
    const tree = when(setup.tree, () => this.treePane.render(frame?.search, setup));
    return when(
      wantsLines(setup) || code !== nothing || setup.tree,
      () => html`<div class="panes">${code}${tree}</div>`,
    );
  }
}

export const stepsMode: Mode = {
  controls: () => ['method'],
  isForWatching: true,
  question: (setup) => [
    setup.problem,
    setup.steps ?? [setup.method, setup.add, setup.all, setup.base, wantsLines(setup)],
  ],
  focus: ({ position, readonly }) => [position, readonly],
  open: (host) => new StepsRun(host),
};
