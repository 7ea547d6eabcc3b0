/** Inputs for the pook problem: lists of sides. A list of several shows what a program keeps from one to the next. */

import { asLines, type Inputs } from './inputs.ts';
import { upTo } from './random.ts';

/** The greatest T in CodeChef's POOK. */
const MOST_SIDES = 100_000;
/** With more sides than this, they are not lowered one by one. */
const MOST_LOWERED = 4;

/** The lists of `count` sides up to `longest` that add up to `sum`. */
function* listsOf(count: number, sum: number, longest: number): Generator<number[]> {
  if (!count && !sum) yield [];
  for (const first of count ? upTo(Math.min(sum, longest)) : [])
    for (const rest of listsOf(count - 1, sum - first, longest)) yield [first, ...rest];
}

export const pookInputs = (longest: number): Inputs<number[]> => ({
  longest,

  *all() {
    for (let sum = 1; ; sum++) for (const count of upTo(sum)) yield* listsOf(count, sum, longest);
  },

  shapes: [
    (side) => [side],
    (side, random) => upTo(random.between(2, 10)).map(() => random.between(1, side)),
    (side) => upTo(Math.min(side, 1000)),
    (side, random) => upTo(20).map(() => Math.min(side, random.oneOf([1, 2, 3, 4, side]))),
    (side) => upTo(Math.min(side, 100)).map((step) => side + 1 - step),
    (side) => [side, side],
    (side, random) => upTo(Math.min(side, MOST_SIDES)).map(() => random.between(1, side)),
  ],

  async shrink(shrinker) {
    await shrinker.shorten(shrinker.best, (fewer) => (fewer.length ? fewer : undefined));
    const sides = shrinker.best;
    const greatest = sides.reduce((one, other) => Math.max(one, other));
    await shrinker.lower(greatest, (cap) => [sides.map((side) => Math.min(side, cap))]);
    for (let index = 0; index < sides.length && sides.length <= MOST_LOWERED; index++) {
      const { best } = shrinker;
      await shrinker.lower(best[index] as number, (side) => [best.map((own, i) => (i === index ? side : own))]);
    }
  },

  write: (sides) => asLines([sides.length, sides.join('\n')]),
});
