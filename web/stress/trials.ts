/** Runs a solution on cases, and holds its output against the judge's. */

import { LONGEST_TIMER_MS } from '../solver/turns.ts';
import { isSameOutput } from '../text/judge-output.ts';

export interface Failure {
  input: string;
  expected: string;
  /** The output. For a crash it is the error instead, and for a slow run it is empty. */
  got: string;
  reason: 'wrong' | 'crashed' | 'slow';
}

/** A solution that crashes resolves too. To reject is to say that it cannot be tested at all. */
export type Solution = (input: string, stop: AbortSignal) => Promise<{ got: string; hasCrashed?: boolean }>;

interface Bench<Case> {
  write(one: Case): string;
  expectedFor(input: string): Promise<string>;
  solution: Solution;
  /** For each run, in milliseconds. */
  timeLimit: number;
  /** How many runs may be under way at once. */
  lanes: number;
  signal?: AbortSignal;
}

interface Finding<Case> {
  /** How many cases came before the failing one. */
  passed: number;
  failed?: { one: Case; failure: Failure };
}

/** For each input, unless the caller gives another. */
export const TIME_LIMIT_MS = 2000;
/** Longer inputs are seldom made twice, and would fill the memory. */
const LONGEST_REMEMBERED = 10_000;

export class Trials<Case> {
  private readonly cleared = new Set<string>();

  constructor(private readonly bench: Bench<Case>) {}

  /** The cases that are not known to pass, each once. */
  untried(cases: Case[]): Case[] {
    const byInput = new Map(cases.map((one) => [this.bench.write(one), one]));
    return [...byInput].flatMap(([input, one]) => (this.cleared.has(input) ? [] : [one]));
  }

  /** The first in the order given, whichever lane ends first, so that a run can be repeated. */
  async firstFailing(cases: Iterable<Case>, onPass?: (passed: number) => void): Promise<Finding<Case>> {
    const { lanes, write } = this.bench;
    const coming = cases[Symbol.iterator]();
    const running: { one: Case; input: string; stop: AbortController; outcome: Promise<Failure | undefined> }[] = [];
    try {
      for (let passed = 0; ; passed++) {
        while (running.length < lanes) {
          const { done, value: one } = coming.next();
          if (done) break;
          const stop = new AbortController();
          const input = write(one);
          const outcome = this.failureOn(input, stop);
          // A later run may reject before its turn to be read.
          outcome.catch(() => {});
          running.push({ one, input, stop, outcome });
        }
        const [first] = running;
        if (!first) return { passed };
        const failure = await first.outcome;
        if (failure) return { passed, failed: { one: first.one, failure } };
        if (first.input.length <= LONGEST_REMEMBERED) this.cleared.add(first.input);
        running.shift();
        onPass?.(passed + 1);
      }
    } finally {
      for (const { stop } of running) stop.abort();
    }
  }

  private async failureOn(input: string, stop: AbortController): Promise<Failure | undefined> {
    const expected = await this.bench.expectedFor(input);
    const ended = await this.timed(input, stop);
    if (!ended) return { input, expected, got: '', reason: 'slow' };
    const { got, hasCrashed } = ended;
    if (hasCrashed) return { input, expected, got, reason: 'crashed' };
    return isSameOutput(got, expected) ? undefined : { input, expected, got, reason: 'wrong' };
  }

  /** Undefined if it passes the time limit. */
  private async timed(input: string, stop: AbortController): Promise<Awaited<ReturnType<Solution>> | undefined> {
    const { solution, timeLimit, signal } = this.bench;
    signal?.throwIfAborted();
    stop.signal.throwIfAborted();
    const halt = (): void => stop.abort();
    const halted = new Promise<undefined>((resolve) => stop.signal.addEventListener('abort', () => resolve(undefined)));
    const timer = setTimeout(halt, Math.min(timeLimit, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', halt);
    try {
      const started = performance.now();
      const ended = await Promise.race([halted, solution(input, stop.signal)]);
      signal?.throwIfAborted();
      // A function that keeps the thread keeps the timer waiting too.
      return performance.now() - started > timeLimit ? undefined : ended;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', halt);
    }
  }
}
