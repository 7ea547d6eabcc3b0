/** How long a count has left, from how its fraction has moved. Times are in ms. */

const FIRST_ESTIMATE = 1000;
const FIRST_DOUBT = 4000;
/** An estimate is withdrawn when the later half of the time has done less than this share of the work so far. */
const LEAST_SHARE = 0.15;

export class Pace {
  private readonly samples: [spent: number, fraction: number][] = [[0, 0]];

  /** Undefined while it is too early to say, and infinite once the fraction has stopped moving. */
  secondsLeft(spent: number, fraction: number): number | undefined {
    if (spent > 1.05 * (this.samples.at(-1)?.[0] ?? 0)) this.samples.push([spent, fraction]);
    const [then, before] = this.samples.findLast(([at]) => at <= spent / 2) ?? [0, 0];
    const isStalled = fraction - before <= LEAST_SHARE * fraction;
    if (isStalled || spent < FIRST_ESTIMATE) return spent < FIRST_DOUBT ? undefined : Number.POSITIVE_INFINITY;
    return ((spent - then) / 1000 / (fraction - before)) * (1 - fraction);
  }
}
