/** Turns a failing case into a smaller one that still fails. */

import type { Failure, Trials } from './trials.ts';

/** How many candidates may be tried in all. */
const BUDGET = 800;
/** Near a slow input every run is long, so the search for a smaller one ends after this time. */
const SLOW_SEARCH_MS = 8000;
/** Each value up to this is tried, since a fault may come and go among small values. */
const SCANNED = 12;
/** A list is cut into this many parts at most, to see which can go. */
const MOST_PARTS = 32;

export class Shrinker<Case> {
  private budget = BUDGET;
  private readonly started = performance.now();

  constructor(
    private readonly trials: Trials<Case>,
    /** The smallest failing case so far. */
    public best: Case,
    public failure: Failure,
  ) {}

  /** The first of the candidates to fail becomes the best. Gives whether one did. */
  async adopt(candidates: Case[]): Promise<boolean> {
    const isLate = this.failure.reason === 'slow' && performance.now() - this.started > SLOW_SEARCH_MS;
    if (isLate || this.budget <= 0) return false;
    const { passed, failed } = await this.trials.firstFailing(this.trials.untried(candidates));
    this.budget -= failed ? passed + 1 : passed;
    if (!failed) return false;
    this.best = failed.one;
    this.failure = failed.failure;
    return true;
  }

  /** Lowers a number of the best case, which is now `value`, as far as 1. `casesWith` gives those with another value. */
  async lower(value: number, casesWith: (value: number) => Case[]): Promise<void> {
    let passing = Math.min(SCANNED, value - 1);
    if (await this.adopt(Array.from({ length: passing }, (_, i) => casesWith(i + 1)).flat())) return;
    let failing = value;
    while (failing - passing > 1) {
      const middle = (passing + failing) >> 1;
      if (await this.adopt(casesWith(middle))) failing = middle;
      else passing = middle;
    }
  }

  /** Drops items from a list of the best case. `caseWith` gives the case that has those items instead, if there is one. */
  async shorten<Item>(items: Item[], caseWith: (items: Item[]) => Case | undefined): Promise<void> {
    let kept = items;
    const keep = async (fewer: Item[]): Promise<boolean> => {
      const candidate = caseWith(fewer);
      const fails = candidate !== undefined && (await this.adopt([candidate]));
      if (fails) kept = fewer;
      return fails;
    };
    if (!kept.length || (await keep([]))) return;
    // The shortest start that fails, as where a table has filled up.
    for (let passing = 0; kept.length - passing > 1; ) {
      const middle = (passing + kept.length) >> 1;
      if (!(await keep(kept.slice(0, middle)))) passing = middle;
    }
    for (let part = kept.length >> 1; part > 0 && kept.length <= part * MOST_PARTS; part >>= 1)
      for (let start = 0; start < kept.length; )
        if (!(await keep([...kept.slice(0, start), ...kept.slice(start + part)]))) start += part;
  }
}
