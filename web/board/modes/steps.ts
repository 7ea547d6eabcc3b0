/** A textbook method at work. */
import { mdiPause, mdiPlay } from '@mdi/js';
import type { Control } from '../../attributes.ts';
import { restOf } from '../../narrator/walk.ts';
import { TRACES } from '../../solver/abi.ts';
import { type Step, type ToldStep, toldSteps } from '../../solver/count.ts';
import type { StepMethod } from '../../solver/options.ts';
import { type Given, inOrder, type Problem, type Square } from '../../text/problem.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say, sentences } from '../../words/phrase.ts';
import { html } from '../lit.ts';
import type { Setup } from '../state/state.ts';
import { button, type Markup, menu, placeInTotal, row, stepper, when } from '../view/widgets.ts';
import type { Display, Figure, Host, Mode, Run } from './mode.ts';
import { StreamCache } from './stream-cache.ts';

/** How far beyond the current step the trace is produced, and so how far the slider reaches. */
const AHEAD = 500;
/** Enough for any board that is drawn with its crosses. */
const MOST_CROSSES = 1100;
const STEPS_KEPT = 20_000;
const PLAY_EVERY_MS = 550;

/** The pieces on the board, last first. Steps share their stacks' tails. */
interface Stack {
  top: Square;
  rest: Stack | undefined;
}

/** A step, and how things stand after it. */
interface Frame extends ToldStep {
  placed: Stack | undefined;
  looks: number;
}

async function* framesOf(problem: Problem, method: StepMethod, signal: AbortSignal): AsyncGenerator<Frame, void> {
  let placed: Stack | undefined;
  let looks: number = 0;
  for await (const told of toldSteps(problem, { method, signal })) {
    const { kind, square } = told.step;
    if (kind === 'place' || kind === 'skip') looks++;
    if (kind === 'place' && square) placed = { top: square, rest: placed };
    if (kind === 'remove') placed = placed?.rest;
    yield { ...told, placed, looks };
  }
}

/** The solver knows what a rook is, so each rook method is simply tried. Backtracking takes any piece,
 * and reports whatever else is wrong. The first that applies is the default. */
async function methodsFor(problem: Problem, signal: AbortSignal): Promise<StepMethod[]> {
  const applies = async (method: StepMethod): Promise<boolean> => {
    for await (const _ of toldSteps(problem, { method, signal })) break;
    return true;
  };
  const found = await Promise.all(
    TRACES.map((method) => method === 'backtracking' || applies(method).catch(() => false)),
  );
  return TRACES.filter((_, i) => found[i]);
}

/** The rows and columns that have no rook yet. */
function freeLines(problem: Problem, placed: Square[]): Given[] {
  const rooks = [...(problem.given ?? []), ...placed];
  return (['blue', 'green'] as const).flatMap((colour, side) => {
    const taken = new Set(rooks.map((rook) => rook[side]));
    return restOf(problem).flatMap((square): Given[] => (taken.has(square[side]) ? [] : [[...square, colour]]));
  });
}

class StepsRun implements Run {
  private opening: Promise<StreamCache<Frame>> | undefined;
  private cache: StreamCache<Frame> | undefined;
  private methods: StepMethod[] = [];
  private method: StepMethod = 'backtracking';
  private isCancelled = false;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: Host) {
    host.signal.addEventListener('abort', () => this.pause());
  }

  async answer(setup: Setup, signal: AbortSignal): Promise<Step | undefined> {
    this.isCancelled = false;
    this.opening ??= this.openCache(setup);
    const cache = await this.opening;
    if (this.isCancelled) return undefined;
    const position = await cache
      .seek(setup.position, AHEAD, signal)
      .catch((error) => (this.isCancelled ? 0 : Promise.reject(error)));
    if (!position) return undefined;
    if (position === cache.length || setup.readonly) this.pause();
    if (position < setup.position) this.host.choose(() => ({ position }));
    return cache.at(position)?.step;
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { position } = setup;
    const frame = this.cache?.at(position);
    const chooseMethod = (method: string): void => this.host.choose(() => ({ method: method as StepMethod }));
    const methods = this.methods.map((one): [string, Phrase] => [one, say(`method-${one}`)]);
    const controls = html`
      ${when(!setup.readonly, () => this.player(position))}
      ${row(when(has('method') && this.methods.length > 1, () => menu(say('method'), this.method, methods, chooseMethod)))}
    `;
    const common = { isNarration: true, detailLines: 1, controls };
    if (!frame && this.isCancelled)
      return {
        ...common,
        figures: [{}],
        sentence: say('steps-cancelled'),
        actions: button(say('try-again'), this.host.answerAgain),
      };
    if (!frame)
      return {
        ...common,
        figures: [{}],
        working: { text: say('steps-working') },
        actions: button(say('cancel'), () => this.cancel()),
      };
    const figure = this.figureOf(frame, position);
    const lines = this.method === 'pairing' ? freeLines(setup.problem, figure.squares ?? []) : [];
    const tally = say('steps-tally', {
      position: placeInTotal(position, this.cache?.length),
      looks: frame.looks,
      placed: figure.squares?.length ?? 0,
    });
    const detail = sentences(tally, lines.length && say('steps-free-lines'));
    return {
      ...common,
      figures: [{ ...figure, marks: [...lines, ...(figure.marks ?? [])] }],
      sentence: frame.phrase,
      detail,
    };
  }

  private async openCache({ problem, method }: Setup): Promise<StreamCache<Frame>> {
    const { signal } = this.host;
    this.methods = await methodsFor(problem, signal);
    this.method = this.methods.find((one) => one === method) ?? (this.methods[0] as StepMethod);
    if (method && method !== this.method)
      this.host.warn(`The method ${method} does not apply here, so ${this.method} is shown.`);
    this.cache = new StreamCache((stop) => framesOf(problem, this.method, stop), STEPS_KEPT, signal);
    return this.cache;
  }

  /** A scan keeps all its crosses; a search, those since it last moved a piece. */
  private figureOf({ step, placed }: Frame, position: number): Figure {
    const squares: Square[] = [];
    const crossed: Square[] = [];
    for (let stack = placed; stack; stack = stack.rest) squares.push(stack.top);
    for (let back = 0; back < MOST_CROSSES; back++) {
      const earlier = this.cache?.at(position - back)?.step;
      if (earlier?.kind === 'skip' && earlier.square) crossed.push(earlier.square);
      else if (!earlier || this.method !== 'scan') break;
    }
    return { squares: squares.sort(inOrder), marks: step.square && [step.square], crossed };
  }

  private player(position: number): Markup {
    const { reached = 1, length } = this.cache ?? {};
    const go = (to: (now: number) => number): void => {
      this.pause();
      this.host.choose((now) => ({ position: to(now.position) }));
    };
    const isBlank = !this.cache?.reached;
    const play = button(say(this.timer ? 'pause' : 'play'), () => this.playOrPause(), {
      icon: this.timer ? mdiPause : mdiPlay,
      disabled: isBlank,
    });
    return stepper(position, { reached, isLast: isBlank || position === length }, go, play);
  }

  private cancel(): void {
    this.isCancelled = true;
    this.pause();
    this.cache?.interrupt();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private playOrPause(): void {
    const advance = (): void =>
      this.host.choose(({ position }) => ({ position: position === this.cache?.length ? 1 : position + 1 }));
    if (this.timer) this.pause();
    else {
      this.timer = setInterval(advance, PLAY_EVERY_MS);
      advance();
    }
    this.host.refresh();
  }
}

export const stepsMode: Mode = {
  controls: () => ['method'],
  isForWatching: true,
  question: ({ problem, method }) => [problem, method],
  focus: ({ position, readonly }) => [position, readonly],
  open: (host) => new StepsRun(host),
};
