/** The number of ways, and each arrangement in turn. */
import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import type { Control } from '../../attributes.ts';
import { READERS, writeAdd } from '../../attributes.ts';
import { arrangements, type Count, count } from '../../solver/count.ts';
import type { ListOptions, Progress } from '../../solver/options.ts';
import { aimOf } from '../../text/goal.ts';
import type { Square } from '../../text/problem.ts';
import { readWhole } from '../../text/squares.ts';
import { say, sentences } from '../../words/phrase.ts';
import { html } from '../lit.ts';
import type { Setup } from '../state/state.ts';
import { spoken } from '../view/spoken.ts';
import { button, field, type Markup, placeInTotal, row, when } from '../view/widgets.ts';
import type { Display, Host, Mode, Run } from './mode.ts';
import { Pace } from './pace.ts';
import { StreamCache } from './stream-cache.ts';
import { chart, LONGEST_IN_FULL, tellCount, tellProgress } from './tally.ts';

/** An arrangement can be long, and listing the first few again is quick. */
const ARRANGEMENTS_KEPT = 50;
const LONGEST_TOTAL_SHOWN = 12;

const LOOK_EVERY_MS = 500;

class CountRun implements Run {
  private counting: Promise<Count | undefined> | undefined;
  private cancel = new AbortController();
  private working: Display['working'] = { text: tellProgress(0, undefined), fraction: 0 };
  private result: Count | undefined;
  private digits = '';
  private cache: StreamCache<Square[]> | undefined;
  /** The count may come before the first arrangement does. */
  private isListing = true;
  /** The last position whose arrangement was found, and how far the skip to another has got. */
  private shown: number | undefined;
  private skipped: number | undefined;

  constructor(private readonly host: Host) {
    host.signal.addEventListener('abort', () => this.cancel.abort());
  }

  answer(setup: Setup, signal: AbortSignal): Promise<Count | undefined> {
    // Any fault in listing is the count's too, unless the board is merely too large to list.
    const turning = this.turnTo(setup, signal)
      .catch(() => {})
      .then(() => {
        if (!signal.aborted) this.isListing = false;
        this.host.refresh();
      });
    this.counting ??= this.countAll(setup);
    const track = (): void => this.host.track(turning);
    void this.counting.then(track, () => {});
    return this.counting;
  }

  show(setup: Setup, has: (control: Control) => boolean): Display {
    const { result, digits } = this;
    const seeking = this.seeking(setup);
    const working = this.working ?? seeking;
    const isCancelled = !result && !working && this.cancel.signal.aborted;
    const chooseAdd = (text: string): void =>
      this.host.choose((now) => ({ add: READERS.add(text.trim() || undefined, { size: 1, base: now.base }) }));
    const { best } = aimOf(setup.problem);
    const controls = html`
      ${when(
        digits.length > LONGEST_IN_FULL,
        () => html`
        <details>
          <summary data-digits=${digits}>${spoken(say('all-digits', { count: digits.length }))}</summary>
          <p class="digits" tabindex="0">${digits}</p>
        </details>
      `,
      )}
      ${when(result?.bySize?.length, () => chart(result?.bySize ?? []))}
      ${when(!setup.readonly, () => this.turner(setup))}
      ${when(has('add'), () =>
        row(
          field(
            say('how-many'),
            setup.add === 'max' ? best : writeAdd(setup.add),
            chooseAdd,
            say('how-many-examples', { best }),
          ),
          button(say('distinct'), () => this.host.choose((now) => ({ distinct: !now.distinct })), {
            pressed: setup.distinct,
          }),
        ),
      )}
    `;
    const sentence = result ? tellCount(result, digits, setup) : isCancelled ? say('count-cancelled') : undefined;
    const squares = this.cache?.at(setup.position);
    const isBare = squares?.length === 0 && result?.ways !== 1n;
    const detail = result && sentences(setup.distinct && say('count-distinct'), isBare && say('count-bare'));
    const actions = working
      ? button(say('cancel'), () => this.cancelAll())
      : when(isCancelled, () => button(say('count-again'), () => this.countAgain()));
    return { figures: [{ squares }], sentence, detail, working, actions, controls };
  }

  private seeking({ position }: Setup): Display['working'] {
    if (!this.isListing || this.cache?.at(position)) return undefined;
    return { text: say('count-seeking', { position }), fraction: this.skipped || undefined };
  }

  private turner({ position }: Setup): Markup {
    const ways = this.result?.ways;
    const turn = (by: number) => (): void => this.host.choose((now) => ({ position: Math.max(1, now.position + by) }));
    const total = this.digits.length > LONGEST_TOTAL_SHOWN ? undefined : ways;
    const isListed = Boolean(this.cache?.at(position));
    const isLast = !isListed || position === this.cache?.length || BigInt(position) === ways;
    // The row is there from the start, so that the page does not jump, and goes if there is nothing to list.
    return when(this.working || this.isListing || this.cache?.reached, () =>
      row(
        button(say('previous-arrangement'), turn(-1), { icon: mdiChevronLeft, disabled: position === 1 }),
        html`<span aria-live="polite">${isListed ? spoken(placeInTotal(position, total)) : '…'}</span>`,
        button(say('next-arrangement'), turn(1), { icon: mdiChevronRight, disabled: isLast }),
        field(say('go-to-number'), '', (text) => this.host.choose(() => ({ position: Math.max(1, readWhole(text)) }))),
      ),
    );
  }

  private async turnTo({ problem, add, distinct, position }: Setup, signal: AbortSignal): Promise<void> {
    const { host } = this;
    const onProgress = ({ fraction }: Progress): void => {
      this.skipped = fraction;
      host.refresh();
    };
    this.cache ??= new StreamCache(
      (stop, offset) => arrangements(problem, { add, distinct, offset, onProgress, signal: stop } as ListOptions),
      ARRANGEMENTS_KEPT,
      host.signal,
      true,
    );
    // The position that the reader has left may be far from found.
    if (this.isListing) this.cache.interrupt();
    this.isListing = true;
    this.skipped = undefined;
    const within = (counted: Count | undefined): number =>
      Math.max(1, Math.min(position, Number(counted?.ways ?? position), Number.MAX_SAFE_INTEGER));
    this.shown = (await this.cache.seek(within(this.result), 0, signal)) || within(await this.counting);
    if (this.shown < position && !signal.aborted) host.choose(() => ({ position: this.shown }));
  }

  /** Goes back to the arrangement that was last shown. */
  private cancelAll(): void {
    const { shown } = this;
    this.cancel.abort();
    this.cache?.interrupt();
    if (shown) this.host.choose(() => ({ position: shown }));
  }

  private countAgain(): void {
    this.counting = undefined;
    this.host.answerAgain();
  }

  /** Undefined if the reader cancels it. */
  private async countAll({ problem, add, distinct }: Setup): Promise<Count | undefined> {
    const started = performance.now();
    this.cancel = new AbortController();
    const { signal } = this.cancel;
    const pace = new Pace();
    let done = 0;
    const onProgress = ({ fraction = done }): void => {
      const left = pace.secondsLeft(performance.now() - started, fraction);
      done = fraction;
      this.working = {
        text: tellProgress(fraction, left),
        fraction: left === Number.POSITIVE_INFINITY ? undefined : fraction,
      };
      this.host.refresh();
    };
    onProgress({});
    const timer = setInterval(() => onProgress({}), LOOK_EVERY_MS);
    try {
      this.result = await count(problem, { add, distinct, signal, onProgress });
      this.digits = String(this.result.ways);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearInterval(timer);
      this.working = undefined;
    }
    return this.result;
  }
}

export const countMode: Mode = {
  controls: () => ['reset'],
  question: ({ problem, add, distinct }) => [problem, add, distinct],
  focus: ({ position }) => position,
  open: (host) => new CountRun(host),
};
