/** Keeps a mode's run in step with the setup, and never gives out an answer to another. */
import { type Conflict, conflictsAmong } from '../solver/attacks.ts';
import { NonattackError } from '../text/error.ts';
import type { Host, Mode, Run } from './modes/mode.ts';
import { isEqual } from './state/equal.ts';
import type { Setup } from './state/state.ts';

/** A quicker answer than this replaces the last one with no empty board in between. */
const GRACE_MS = 100;
/** Work that is quicker than this is not worth a progress bar, which would only flash. */
const SLOW_MS = 400;
const MOST_CONFLICTS_SHOWN = 1000;

interface Failure {
  error: Error;
  /** What to mark on the board. */
  conflicts: Conflict[];
}

export interface Outcome {
  run: Run;
  result?: unknown;
  failure?: Failure;
  /** Some work has taken long enough to say that it is going on. */
  isSlow?: boolean;
}

/** What the runner needs of the store. */
interface Owner extends Pick<Host, 'guard' | 'choose' | 'move' | 'setValues' | 'startAfresh' | 'warn'> {
  /** There is something new to show. */
  advanced(): void;
}

interface Job {
  mode: Mode;
  setup: Setup;
  life: AbortController;
  answering?: AbortController;
  outcome: Outcome;
}

const isSameQuestion = (job: Job, mode: Mode, setup: Setup): boolean =>
  job.mode === mode && isEqual(mode.question(job.setup), mode.question(setup));

const isSameFocus = (job: Job, setup: Setup): boolean => isEqual(job.mode.focus?.(job.setup), job.mode.focus?.(setup));

async function failureOf(thrown: unknown, { problem }: Setup, signal: AbortSignal): Promise<Failure> {
  const error = thrown instanceof Error ? thrown : new NonattackError('internal', String(thrown));
  if (!(error instanceof NonattackError)) return { error, conflicts: [] };
  if (error.code !== 'conflict') return { error, conflicts: error.squares.map((square) => [square, square]) };
  return { error, conflicts: await conflictsAmong(problem, { limit: MOST_CONFLICTS_SHOWN, signal }).catch(() => []) };
}

export class Runner {
  /** An answer may yet come quickly enough to be worth waiting for. */
  isHolding = false;
  private job: Job | undefined;

  constructor(private readonly owner: Owner) {}

  /** As much as is true of this setup, even if it has not been followed yet. */
  outcomeFor(mode: Mode, setup: Setup): Outcome {
    const { job } = this;
    if (!job || !isSameQuestion(job, mode, setup)) return this.open(mode, setup).outcome;
    return isSameFocus(job, setup) ? job.outcome : { run: job.outcome.run };
  }

  follow(mode: Mode, setup: Setup): void {
    if (!this.job || this.job.life.signal.aborted || !isSameQuestion(this.job, mode, setup)) {
      this.stop();
      this.job = this.open(mode, setup);
    }
    const { job } = this;
    const isAsked = job.answering && isSameFocus(job, setup);
    job.setup = setup;
    if (!isAsked) this.ask(job);
  }

  /** What has been found can still be read. */
  stop(): void {
    this.job?.answering?.abort();
    this.job?.life.abort();
    this.isHolding = false;
  }

  /** A job that is opened only to be drawn is never followed, but the reader may press its buttons all the same. */
  private open(mode: Mode, setup: Setup): Job {
    const { owner } = this;
    const life = new AbortController();
    const whileRunning =
      <Values extends unknown[]>(action: (...values: Values) => void) =>
      (...values: Values): void => {
        if (!life.signal.aborted) action(...values);
      };
    const host: Host = {
      signal: life.signal,
      refresh: whileRunning(owner.advanced),
      answerAgain: whileRunning(() => this.job === job && this.ask(job)),
      track: whileRunning((work) => this.attend(job, work, life.signal)),
      guard: whileRunning(owner.guard),
      choose: whileRunning(owner.choose),
      move: whileRunning(owner.move),
      setValues: whileRunning(owner.setValues),
      startAfresh: whileRunning(owner.startAfresh),
      warn: whileRunning(owner.warn),
    };
    const job: Job = { mode, setup, life, outcome: { run: mode.open(host) } };
    return job;
  }

  private ask(job: Job): void {
    job.answering?.abort();
    job.answering = new AbortController();
    job.outcome = { run: job.outcome.run, isSlow: job.outcome.isSlow };
    const { signal } = job.answering;
    this.isHolding = true;
    const grace = setTimeout(() => signal.aborted || this.report(job, {}), GRACE_MS);
    const answer = job.outcome.run.answer(job.setup, signal).finally(() => clearTimeout(grace));
    void this.attend(job, answer, signal, (result) => ({ result }));
  }

  /** Reports that the work is slow, if it is, and then its news or its failure. */
  private async attend(
    job: Job,
    work: Promise<unknown>,
    signal: AbortSignal,
    newsOf = (_: unknown) => ({}),
  ): Promise<void> {
    const slow = setTimeout(() => signal.aborted || this.report(job, { isSlow: true }), SLOW_MS);
    const news = await work.then(newsOf, async (error) => ({ failure: await failureOf(error, job.setup, signal) }));
    clearTimeout(slow);
    if (!signal.aborted) this.report(job, { ...news, isSlow: false });
  }

  private report(job: Job, news: Partial<Outcome>): void {
    job.outcome = { ...job.outcome, ...news };
    this.isHolding = false;
    this.owner.advanced();
  }
}
