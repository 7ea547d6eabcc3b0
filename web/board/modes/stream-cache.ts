/** A skip lands this many items early, so that a few steps back need no other. */
const LEAD_IN = 10;

/** A stream that can be read at any position, from 1. It keeps only the items that it read last, and
 * starts again to go further back than those. If it `canSkip`, it also starts again to go far ahead. */
export class StreamCache<Item> {
  /** Known once the stream has ended. */
  length: number | undefined;
  /** The furthest position that has been read. */
  reached = 0;

  private source: AsyncGenerator<Item, void> | undefined;
  private stop = new AbortController();
  private readonly items = new Map<number, Item>();
  /** The positions before the source's first item, and before its next. */
  private offset = 0;
  private head = 0;
  private isPastEnd = false;
  /** Ends the wait for an item, which may never come. */
  private giveUp = (): void => {};
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly open: (signal: AbortSignal, offset: number) => AsyncGenerator<Item, void>,
    private readonly kept: number,
    life: AbortSignal,
    private readonly canSkip = false,
  ) {
    life.addEventListener('abort', () => this.interrupt());
  }

  at(position: number): Item | undefined {
    return this.items.get(position);
  }

  /** Reads `ahead` items past the position. Gives the position, or the last if there are fewer, or 0 if it has
   * skipped past the last. */
  async seek(wanted: number, ahead: number, signal: AbortSignal): Promise<number> {
    const within = (position: number): number => Math.max(1, Math.min(position, this.length ?? position));
    const isThere = (): boolean =>
      this.length === 0 || (this.items.has(within(wanted)) && this.reached >= within(wanted + ahead));
    const wind = async (): Promise<void> => {
      if (signal.aborted) return;
      const isBehind = within(wanted) <= Math.max(this.offset, this.head - this.kept);
      const isFarAhead = this.canSkip && within(wanted) > this.head + this.kept;
      if (this.stop.signal.aborted || isBehind || isFarAhead)
        this.restart(this.canSkip ? Math.max(0, within(wanted) - LEAD_IN) : 0);
      while (!isThere() && !this.isPastEnd && !signal.aborted) await this.readOne();
    };
    if (!isThere()) {
      this.turn = this.turn.then(wind, wind);
      await this.turn;
    }
    signal.throwIfAborted();
    return this.isPastEnd && !isThere() ? 0 : within(wanted);
  }

  /** Makes any winding fail with an AbortError. What has been read stays, and a later winding starts again. */
  interrupt(): void {
    this.stop.abort();
    this.giveUp();
    this.source?.return().catch(() => {});
  }

  private restart(offset: number): void {
    this.interrupt();
    this.source = undefined;
    this.stop = new AbortController();
    this.offset = offset;
    this.head = offset;
    this.isPastEnd = false;
    this.items.clear();
  }

  private async readOne(): Promise<void> {
    const { signal } = this.stop;
    signal.throwIfAborted();
    this.source ??= this.open(signal, this.offset);
    const { source } = this;
    const next = await new Promise<IteratorResult<Item>>((resolve, reject) => {
      this.giveUp = () => reject(signal.reason);
      source.next().then(resolve, reject);
    }).catch((error) => {
      this.interrupt();
      throw error;
    });
    signal.throwIfAborted();
    if (next.done && this.offset && this.head === this.offset) this.isPastEnd = true;
    else if (next.done) this.length = this.head;
    else {
      this.items.set(++this.head, next.value);
      this.items.delete(this.head - this.kept);
      this.reached = Math.max(this.reached, this.head);
    }
  }
}
