/** A search for the best that a reader can watch, stop and take further. */
import type { PlaceOptions } from '../../solver/options.ts';
import { type AnyPlacement, placeInStages } from '../../solver/place.ts';
import type { Problem } from '../../text/problem.ts';
import { say } from '../../words/phrase.ts';
import { button, type Markup, when } from '../view/widgets.ts';
import type { Host } from './mode.ts';

/** How long it runs before it stops by itself. Each time that it is taken further, this doubles. */
const FIRST_SPELL_MS = 10_000;

export class Search {
  /** The best so far, with a true bound. */
  best: AnyPlacement | undefined;
  isRunning = true;
  private isFinished = false;
  private spellMs = FIRST_SPELL_MS;
  private spell: Promise<AnyPlacement> | undefined;
  private stop = (): void => {};
  private readonly stages: AsyncGenerator<[AnyPlacement, boolean], void>;
  /** A stage that is on its way. A stop does not wait for it, so the next spell takes it up. */
  private coming: Promise<IteratorResult<[AnyPlacement, boolean], void>> | undefined;

  constructor(
    private readonly host: Host,
    problem: Problem,
    options: PlaceOptions,
  ) {
    this.stages = placeInStages(problem, { ...options, signal: host.signal });
    host.signal.addEventListener('abort', () => void this.stages.return());
  }

  /** Resolves when the present spell ends. The first call starts it. */
  outcome(): Promise<AnyPlacement> {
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

  private async run(): Promise<AnyPlacement> {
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
        [this.best, this.isFinished] = stage.value as [AnyPlacement, boolean];
        this.coming = undefined;
        if (!this.isFinished) this.host.refresh();
      }
      return this.best as AnyPlacement;
    } finally {
      clearTimeout(timer);
      this.isRunning = false;
    }
  }
}
