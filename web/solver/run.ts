import { faultOf } from '../text/error.ts';
import { say } from '../words/phrase.ts';
import { hold, release, rest, wake } from './memory.ts';
import { solverModule } from './module.ts';
import type { Controls, Progress } from './options.ts';
import { poolSize, RemoteSession } from './pool.ts';
import type { Figures, Output, Request } from './protocol.ts';
import { LocalSession, type Session } from './session.ts';
import { LONGEST_TIMER_MS } from './turns.ts';

/** With less time than this left, starting again in a worker would lose more than it gains. */
const WORTH_A_WORKER_MS = 100;

/** Undefined while the job has nothing to tell. */
function progressOf(
  { task, options }: Request,
  { added, score, bound, fraction }: Figures,
  last: Progress,
): Progress | undefined {
  if (task === 'count' || task === 'generate' || (task === 'arrangements' && options.offset))
    return { fraction: Math.max(fraction, last.fraction ?? 0) };
  if (task === 'best') return added || score || bound ? { added, score, bound } : undefined;
  return bound || (task === 'place' && last.bound) ? { added, bound } : undefined;
}

export class Call {
  private sessions: Session[] = [];
  private fractions: number[] = [];
  private reported: Progress = {};
  private deadline: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failure: { error: unknown } | undefined;
  private interrupt: ((error: unknown) => void) | undefined;
  private divide: ((figures: Figures) => void) | undefined;
  private readonly abort = (): void => this.fail(this.controls.signal?.reason);
  private readonly drop = (): void => {
    this.close();
    this.sessions = [];
  };

  /** With `settles`, the time limit ends the search instead of failing the call. */
  constructor(
    private readonly request: Request,
    private readonly controls: Controls,
    private readonly settles = false,
  ) {
    this.deadline = performance.now() + (controls.timeLimit ?? Number.POSITIVE_INFINITY);
  }

  /** Whether `next` will start the job from its beginning. */
  get isAtStart(): boolean {
    return !this.sessions.length;
  }

  /** The next output of each lane. There is one lane, but for a count that workers share. */
  async next(): Promise<Output[]> {
    this.check();
    wake(this.drop);
    const { signal } = this.controls;
    signal?.addEventListener('abort', this.abort);
    try {
      return await new Promise<Output[]>((resolve, reject) => {
        this.interrupt = reject;
        (this.sessions.length ? this.collect() : this.begin()).then(resolve, reject);
      });
    } finally {
      clearTimeout(this.timer);
      signal?.removeEventListener('abort', this.abort);
    }
  }

  /** Throws if the call has been aborted, or is a stream that has run out of time. */
  check(): void {
    this.controls.signal?.throwIfAborted();
    if (!this.settles && this.sessions.length && performance.now() > this.deadline) this.timeUp();
    if (this.failure) throw this.failure.error;
  }

  report(figures: Figures): void {
    const last = this.reported;
    const now = progressOf(this.request, figures, last);
    if (!now || Object.entries(now).every(([name, value]) => value === last[name as keyof Progress])) return;
    this.reported = now;
    this.controls.onProgress?.({ ...now });
  }

  /** Until `next` is called again, the job may be dropped to make room. */
  rest(bytes: number): void {
    for (const session of this.sessions) release(session);
    rest(this.drop, bytes);
  }

  close(): void {
    wake(this.drop);
    for (const session of this.sessions) {
      session.close();
      release(session);
    }
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.close();
    this.interrupt?.(error);
  }

  private timeUp(): void {
    if (this.settles) this.sessions[0]?.settle();
    else this.fail(faultOf('timeout', say('time-up', { limit: this.controls.timeLimit as number })));
  }

  private watch(lane: number, figures: Figures): void {
    try {
      // The lanes of a count hold much the same, and how many there are is not the caller's doing.
      if (!lane) hold(this.sessions[0] as Session, figures.bytes);
      this.fractions[lane] = figures.fraction;
      this.report({ ...figures, fraction: this.fractions.reduce((sum, one) => sum + one) / this.sessions.length });
      if (figures.divisible) this.divide?.(figures);
    } catch (error) {
      this.fail(error);
    }
  }

  private collect(): Promise<Output[]> {
    const left = this.deadline - performance.now();
    clearTimeout(this.timer);
    if (left <= 0) this.timeUp();
    else if (left <= LONGEST_TIMER_MS) this.timer = setTimeout(() => this.timeUp(), left);
    return Promise.all(this.sessions.map((session) => session.next()));
  }

  /** A small job ends in its first slice, here. One that does not starts again in the pool. */
  private async begin(): Promise<Output[]> {
    const asked = performance.now();
    const module = await solverModule();
    // A first call is not charged for loading the solver.
    this.deadline += performance.now() - asked;
    this.check();
    const local = new LocalSession(module, this.request, (figures) => this.watch(0, figures));
    this.sessions = [local];
    const first = await local.slice();
    if (this.failure || !first) throw this.failure?.error;
    // A search that is only reporting has a long way to go.
    if ('done' in first && (first.done || !this.request.options.reportEvery)) return [first];
    const workers = Math.min(this.controls.workers ?? Number.POSITIVE_INFINITY, poolSize());
    if (!workers || this.deadline - performance.now() < WORTH_A_WORKER_MS)
      return 'done' in first ? [first] : this.collect();
    if (first.divisible || workers === 1) return this.spread(module, workers, first.maximum);
    return new Promise((resolve, reject) => {
      this.divide = ({ maximum }) => {
        this.divide = undefined;
        this.spread(module, workers, maximum).then(resolve, reject);
      };
      this.spread(module, 1).then(resolve, reject);
    });
  }

  private spread(module: WebAssembly.Module, lanes: number, maximum?: Int32Array): Promise<Output[]> {
    const list = maximum?.length ? maximum : this.request.list;
    this.close();
    this.fractions = Array<number>(lanes).fill(0);
    this.sessions = this.fractions.map((_, lane) => {
      const request = { ...this.request, list, options: { ...this.request.options, lane, lanes } };
      return new RemoteSession(module, request, (figures) => this.watch(lane, figures));
    });
    return this.collect();
  }
}

/** Runs a job that has one answer, and gives each lane's output. */
export async function runLanes(request: Request, controls: Controls, settles = false): Promise<[Output, ...Output[]]> {
  const call = new Call(request, controls, settles);
  try {
    const outputs = (await call.next()) as [Output, ...Output[]];
    call.report(outputs[0]);
    return outputs;
  } finally {
    call.close();
  }
}

export const run = async (request: Request, controls: Controls, settles = false): Promise<Output> =>
  (await runLanes(request, controls, settles))[0];

/** Runs a stream, a batch at a time and only as far as it is read. If its job has been dropped
 * meanwhile, it starts again and passes over what has been read. */
export async function* stream<T>(
  request: Request,
  controls: Controls,
  itemsOf: (batch: Output) => Iterable<T>,
): AsyncGenerator<T, void> {
  const call = new Call(request, controls);
  try {
    let made = 0;
    let read = 0;
    for (let done = false; !done; ) {
      if (call.isAtStart) made = 0;
      const [batch] = (await call.next()) as [Output];
      done = batch.done;
      if (done) call.close();
      else call.rest(batch.bytes);
      for (const item of itemsOf(batch)) {
        call.check();
        made++;
        if (made <= read) continue;
        read++;
        yield item;
      }
    }
  } finally {
    call.close();
  }
}

/** Takes its copy of the problem now, but reports any fault when it is first read, as a promise would. */
export function lazily<T>(start: () => AsyncGenerator<T, void>): AsyncGenerator<T, void> {
  try {
    return start();
  } catch (error) {
    return (async function* () {
      yield await Promise.reject(error);
    })();
  }
}
