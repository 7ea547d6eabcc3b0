import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** From 1 to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** Chance, decided by a seed. */
export class Random {
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  oneOf<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** From 1 to `count`, in any order. */
  permutation(count: number): number[] {
    const items = upTo(count);
    for (let i = count - 1; i > 0; i--) {
      const other = this.between(0, i);
      [items[i], items[other]] = [items[other] as number, items[i] as number];
    }
    return items;
  }
}
