import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay } from '@mdi/js';
import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import { counted, numeral } from '../../picture/words.ts';
import { type Step, steps } from '../../solver/count.ts';
import type { StepMethod } from '../../solver/options.ts';
import { type Square, samePiece } from '../../text/problem.ts';
import { button, type Markup, menu, onValue, row, when } from '../widgets.ts';
import { Mode } from './mode.ts';

/** How far beyond the current step the trace is produced, and so how far the slider reaches. */
const AHEAD = 500;
const PLAY_EVERY_MS = 550;

const METHODS: [StepMethod, string][] = [
  ['scan', 'Scan every square'],
  ['pairing', 'Pair rows with columns'],
  ['backtracking', 'Backtracking'],
];

/** A method at work. */
export class StepsMode extends Mode {
  private readonly isRooks =
    samePiece('rook', this.setup.problem.piece) &&
    !this.setup.problem.holes &&
    !this.setup.problem.walls &&
    !this.setup.problem.given?.some((one) => one[2]);
  private readonly method = this.setup.method ?? (this.isRooks ? 'scan' : 'backtracking');
  private readonly source = steps(this.setup.problem, { method: this.method, signal: this.signal });
  private readonly trace: Step[] = [];
  private readonly placed: Square[] = [];
  private index = 0;
  private looks = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  start(): Promise<void> {
    this.signal.addEventListener('abort', () => {
      this.pause();
      void this.source.return();
    });
    this.working = { text: 'Preparing' };
    return this.goTo(0);
  }

  override controls(): Markup {
    const { index, trace } = this;
    const go = (to: number): void => {
      this.pause();
      this.run(this.goTo(to));
    };
    return html`${when(trace.length && !this.setup.readonly, () =>
      row(
        button('Step back', () => go(this.index - 1), { icon: mdiChevronLeft, disabled: !index }),
        button(this.timer ? 'Pause' : 'Play', () => this.playOrPause(), { icon: this.timer ? mdiPause : mdiPlay }),
        button('Step forward', () => go(this.index + 1), { icon: mdiChevronRight, disabled: this.isAtEnd }),
        html`<input type="range" aria-label="Step" min="0" max=${trace.length - 1} .value=${live(String(index))} @input=${onValue((value) => go(Number(value)))} @change=${onValue(() => {})}>`,
      ),
    )}${row(when(this.setup.controls.has('method') && (this.isRooks || this.method !== 'backtracking'), () => menu('Method', this.method, METHODS, (value) => this.host.reflect('method', value))))}`;
  }

  private get isAtEnd(): boolean {
    return this.trace[this.index]?.kind === 'done';
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private playOrPause(): void {
    if (this.timer) this.pause();
    else {
      this.timer = setInterval(() => this.run(this.goTo(this.index + 1)), PLAY_EVERY_MS);
      this.run(this.goTo(this.isAtEnd ? 0 : this.index + 1));
    }
    this.host.redraw();
  }

  /** Every step can be taken back: what one places, the other removes. */
  private apply({ kind, square }: Step, direction: 1 | -1): void {
    if (kind === 'place' || kind === 'skip') this.looks += direction;
    if (!square || kind === 'skip') return;
    if ((kind === 'place') === (direction === 1)) this.placed.push(square);
    else this.placed.pop();
  }

  private async goTo(wanted: number): Promise<void> {
    const { trace } = this;
    while (trace.length <= wanted + AHEAD && trace.at(-1)?.kind !== 'done') {
      const { value } = await this.source.next();
      if (!value) break;
      trace.push(value);
    }
    const target = Math.max(0, Math.min(wanted, trace.length - 1));
    while (this.index < target) this.apply(trace[++this.index] as Step, 1);
    while (this.index > target) this.apply(trace[this.index--] as Step, -1);
    if (this.isAtEnd) this.pause();
    const step = trace[target];
    if (!step) return;
    const crossed: Square[] = [];
    for (
      let i = target;
      i > target - AHEAD && (trace[i]?.kind === 'skip' || (trace[i] && this.method === 'scan'));
      i--
    ) {
      const { kind, square } = trace[i] as Step;
      if (kind === 'skip' && square) crossed.push(square);
    }
    this.figures = [{ squares: [...this.placed], marks: step.square && [step.square], crossed }];
    this.sentence = step.text;
    const total = trace.at(-1)?.kind === 'done' ? ` of ${numeral(trace.length - 1)}` : '';
    this.detail = `Step ${numeral(target)}${total}: ${counted(this.looks, 'look')}, ${numeral(this.placed.length)} placed.`;
    this.host.publish(step);
  }
}
