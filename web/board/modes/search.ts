/** A search for the best that a reader can watch, stop and take further. */
import type { Stages } from '../../solver/stages.ts';
import { say } from '../../words/phrase.ts';
import { button, type Markup, when } from '../view/widgets.ts';
import type { Host } from './mode.ts';

/** How long it runs before it stops by itself. Each time that it is taken further, this doubles. */
const FIRST_SPELL_MS = 10_000;

export class Search<Result> {
  /** The best so far, with a true bound. */
  best: Result | undefined;
  isRunning = true;
  private isFinished = false;
  private spellMs = FIRST_SPELL_MS;
  private spell: Promise<Result> | undefined;
  private stop = (): void => {};
  /** A stage that is on its way. A stop does not wait for it, so the next spell takes it up. */
  private coming: Promise<IteratorResult<[Result, boolean], void>> | undefined;

  constructor(
    private readonly host: Host,
    /** They must end when the host's signal aborts. */
    private readonly stages: Stages<Result>,
  ) {
    host.signal.addEventListener('abort', () => void this.stages.return());
  }

  /** Resolves when the present spell ends. The first call starts it. */
  outcome(): Promise<Result> {
    this.spell ??= this.run();
    return this.spell;
  }

  /** Stop, or Search further. */
  action(): Markup {
    const searchFurther = (): void => {
      this.spell = undefined;
      this.spellMs = 2 * this.spellMs;
      this.host.answerAgain();
    };
    const [name, act] = this.isRunning ? [say('stop'), () => this.stop()] : [say('search-further'), searchFurther];
    return when(this.best && !this.isFinished, () => button(name, act));
  }

  private async run(): Promise<Result> {
    this.isRunning = true;
    let isStopped = false;
    const stopped = new Promise<void>((resolve) => {
      this.stop = () => {
        isStopped = true;
        resolve();
      };
    });
    const timer = setTimeout(this.stop, this.spellMs);
    try {
      while (!this.isFinished && !(isStopped && this.best)) {
        this.coming ??= this.stages.next();
        const stage = await (this.best ? Promise.race([this.coming, stopped]) : this.coming);
        if (!stage) break;
        [this.best, this.isFinished] = stage.value as [Result, boolean];
        this.coming = undefined;
        if (!this.isFinished) this.host.refresh();
      }
      return this.best as Result;
    } finally {
      clearTimeout(timer);
      this.isRunning = false;
    }
  }
}
