import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import { html } from 'lit/html.js';
import { counted, nounFor, numeral, plural } from '../../picture/words.ts';
import { arrangements, type Count, count } from '../../solver/count.ts';
import type { Square } from '../../text/problem.ts';
import { button, field, type Markup, row, when } from '../widgets.ts';
import { Mode } from './mode.ts';

const LONGEST_IN_FULL = 24;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function roughly(digits: string): string {
  const power = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('');
  return `About ${digits.charAt(0)}.${digits.slice(1, 4)} × 10${power} ways`;
}

function timeLeft(fraction: number, spentMs: number): string {
  if (!fraction || spentMs < 1000) return '';
  const seconds = (spentMs / 1000 / fraction) * (1 - fraction);
  const [unit, length] = (
    [
      ['day', 86_400],
      ['hour', 3600],
      ['minute', 60],
    ] as const
  ).find(([, one]) => seconds > 2 * one) ?? ['second', 1];
  return `, about ${counted(Math.ceil(seconds / length), unit)} left`;
}

/** The number of ways, and each arrangement in turn. */
export class CountMode extends Mode {
  private result: Count | undefined;
  private digits = '';
  private cancel: AbortController | undefined;
  private readonly source = arrangements(this.setup.problem, { add: this.setup.add, signal: this.signal });
  private readonly seen: Square[][] = [];
  private index = -1;
  private hasEnded = false;

  start(): Promise<void> {
    this.signal.addEventListener('abort', () => {
      this.cancel?.abort();
      void this.source.return();
    });
    // Any fault here is the count's too, unless the board is merely too large to list.
    this.turnTo(0).then(
      () => (this.result || this.cancel?.signal.aborted) && this.host.redraw(),
      () => {},
    );
    return this.countAll();
  }

  override controls(): Markup {
    const { controls, readonly, add } = this.setup;
    const turn = (by: number) => (): void => this.run(this.turnTo(this.index + by));
    const isLast =
      this.index + 1 >= this.seen.length && (this.hasEnded || BigInt(this.seen.length) === this.result?.ways);
    const total = this.digits && this.digits.length <= 12 ? ` of ${numeral(this.result?.ways ?? 0)}` : '';
    return html`${when(this.digits.length > LONGEST_IN_FULL, () => html`<details><summary>All ${numeral(this.digits.length)} digits</summary><p class="digits" tabindex="0">${this.digits}</p></details>`)}${when(
      !readonly,
      () =>
        html`${row(
          when(!this.result && this.cancel, () =>
            this.working
              ? button('Cancel', () => this.cancel?.abort())
              : button('Count again', () => this.run(this.countAll())),
          ),
        )}${when(this.seen.length, () =>
          row(
            button('Previous arrangement', turn(-1), { icon: mdiChevronLeft, disabled: !this.index }),
            html`<span aria-live="polite">${numeral(this.index + 1)}${total}</span>`,
            button('Next arrangement', turn(1), { icon: mdiChevronRight, disabled: isLast }),
          ),
        )}`,
    )}${row(when(controls.has('add'), () => field('How many pieces', String(add), (value) => this.host.reflect('add', value.trim() || null), 'max, any or 5')))}`;
  }

  private async turnTo(index: number): Promise<void> {
    if (index >= this.seen.length) {
      const { value } = await this.source.next();
      if (value) this.seen.push(value);
      else this.hasEnded = true;
    }
    this.index = Math.min(index, this.seen.length - 1);
    this.figures = [{ squares: this.seen[this.index] }];
  }

  private async countAll(): Promise<void> {
    const { problem, add } = this.setup;
    const started = performance.now();
    this.cancel = new AbortController();
    const { signal } = this.cancel;
    this.sentence = '';
    this.working = { text: 'Counting', fraction: 0 };
    const onProgress = ({ fraction = 0 }): void => {
      this.working = {
        text: `${Math.floor(100 * fraction)}% counted${timeLeft(fraction, performance.now() - started)}`,
        fraction,
      };
      if (fraction < 1) this.host.redraw();
    };
    try {
      this.result = await count(problem, { add, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
      this.working = undefined;
      this.sentence = 'The count was cancelled.';
      return this.host.redraw();
    }
    const { ways, added } = this.result;
    const noun = nounFor(problem.piece);
    this.digits = String(ways);
    const howMany =
      this.digits.length > LONGEST_IN_FULL ? roughly(this.digits) : ways ? counted(ways, 'way') : 'No way';
    this.sentence = `${howMany} to ${problem.given ? 'add' : 'place'} ${added === undefined ? `any number of ${plural(noun)}` : counted(added, noun)}.`;
    this.host.publish(this.result);
  }
}
