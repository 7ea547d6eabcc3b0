import { nothing } from 'lit/html.js';
import type { Layers } from '../../picture/scene.ts';
import { nameOf, type Square } from '../../text/problem.ts';
import { algebraicName } from '../../text/squares.ts';
import type { Setup } from '../setup.ts';
import type { Markup } from '../widgets.ts';
import type { Pager } from './pager.ts';

/** What a mode may ask of the element. After its signal aborts, these do nothing. */
export interface Host {
  redraw(): void;
  /** Sets `result`, redraws, and tells the page. */
  publish(result: unknown): void;
  fail(error: unknown): void;
  /** Sets or removes an attribute, which starts the mode afresh. A bad value is only reported. */
  reflect(name: string, value: string | null): void;
  /** Replaces the reader's attempt, as a move that can be undone. */
  attempt(squares: Square[]): void;
}

/** Its `squares` must be sorted. */
export interface Figure extends Layers {
  caption?: string;
}

/** One mode's work and state, for one setup. A new one is made whenever anything changes. */
export abstract class Mode {
  /** One for each board drawn; none if the board is too large to draw. */
  figures: Figure[] = [{}];
  /** The answer, in one sentence, and what goes with it. Both are read out. */
  sentence = '';
  detail = '';
  /** Set while something long is being worked out: what is known, and perhaps the fraction done. */
  working: { text: string; fraction?: number } | undefined;
  hasFailed = false;
  protected pagers: Pager[] = [];

  constructor(
    protected readonly setup: Setup,
    protected readonly host: Host,
    protected readonly signal: AbortSignal,
  ) {}

  abstract start(): Promise<void>;

  /** What stands in the board's place when it is too large to draw. */
  lists(): Markup[] {
    return this.pagers.map((pager) =>
      pager.render((square) => this.nameOf(square), this.setup.readonly ? undefined : (work) => this.run(work)),
    );
  }

  controls(): Markup {
    return nothing;
  }

  nameOf(square: Square): string {
    return this.setup.coordinates === 'algebraic' ? algebraicName(square, this.setup.problem.size) : nameOf(square);
  }

  /** For work that a control starts. */
  protected run(work: Promise<unknown>): void {
    work.then(this.host.redraw, this.host.fail);
  }
}
