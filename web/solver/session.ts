import { asFailure, hasSpareInstance, Job, makeSpareInstance } from './job.ts';
import type { Figures, Output, Request } from './protocol.ts';
import { inTurn, SLICE_MS } from './turns.ts';

/** A job in progress, on this thread or another. */
export interface Session {
  /** The answer, or a stream's next batch. Need not settle once the session is closed. */
  next(): Promise<Output>;
  /** Asks `place` for its best so far. */
  settle(): void;
  close(): void;
}

export type Watcher = (figures: Figures) => void;

/** A small job gets this many steps however slow the machine, so it never starts a worker. */
const FIRST_STEPS = 20;

/** Runs a job on this thread, a slice at a time. */
export class LocalSession implements Session {
  private job: Job | undefined;
  private state: 'open' | 'settling' | 'closed' = 'open';

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly request: Request,
    private readonly watch: Watcher,
  ) {}

  /** Works for one slice. Gives the output if there is one by then, and otherwise the figures. */
  async slice(): Promise<Output | Figures | undefined> {
    try {
      for (;;) {
        const result = await inTurn(() =>
          this.job || hasSpareInstance() || this.state === 'closed' ? this.work() : 'no instance',
        );
        if (result !== 'no instance') return result;
        await makeSpareInstance(this.module);
      }
    } catch (error) {
      this.close();
      throw asFailure(error);
    }
  }

  async next(): Promise<Output> {
    for (;;) {
      const result = await this.slice();
      if (!result) return new Promise(() => {});
      if ('done' in result) return result;
      this.watch(result);
    }
  }

  settle(): void {
    if (this.state === 'open') this.state = 'settling';
  }

  close(): void {
    this.state = 'closed';
    this.job?.destroy();
    this.job = undefined;
  }

  private work(): Output | Figures | undefined {
    if (this.state === 'closed') return undefined;
    const leastSteps = this.job ? 1 : FIRST_STEPS;
    this.job ??= new Job(this.request);
    if (this.state === 'settling') this.job.settle();
    const output = this.job.work(performance.now() + SLICE_MS, leastSteps);
    if (!output) return this.job.figures();
    if (output.done) this.close();
    return output;
  }
}
