/** Which inputs a solution meets, and in what order: each of the smallest, and then ever larger ones. */

import type { Random } from './random.ts';
import type { Shrinker } from './shrinker.ts';

/** All that `stress` knows of one problem's inputs. */
export interface Inputs<Case> {
  /** The longest side that a case may have. */
  longest: number;
  /** Every case, the smallest first. */
  all(): Iterable<Case>;
  /** Ways to make a case of about that side and no more, each of which tends to bring out a kind of fault. */
  shapes: ((side: number, random: Random) => Case)[];
  /** Tries smaller cases than the shrinker's, each kind of change once. It is called again if that gains anything. */
  shrink(shrinker: Shrinker<Case>): Promise<void>;
  write(one: Case): string;
}

export const asLines = (lines: (string | number)[]): string => `${lines.join('\n')}\n`;

/** The share of the tests that goes to the smallest cases. */
const EXHAUSTIVE_SHARE = 1 / 3;
/** Of the other tests, the shares in which the side grows by steps up to MODEST_SIDE, and then by ratios. The rest
 * have the longest side. */
const STEPPED_SHARE = 0.45;
const GEOMETRIC_SHARE = 0.48;
const FIRST_SIDE = 3;
const MODEST_SIDE = 40;

/** Tables and number types end at a power of 2 or 10, so a third of the large sides are moved up to one, or beside it. */
function nearPower(side: number, random: Random): number {
  if (random.between(1, 3) > 1) return side;
  const base = random.oneOf([2, 10]);
  const power = base ** Math.ceil(Math.log(side) / Math.log(base));
  return power > 2 * side ? side : power + random.between(-1, 1);
}

/** `progress` runs from 0 to 1. */
function sideAt(progress: number, longest: number, random: Random): number {
  const modest = Math.min(MODEST_SIDE, longest);
  if (progress < STEPPED_SHARE)
    return Math.min(longest, Math.round(FIRST_SIDE + ((modest - FIRST_SIDE) * progress) / STEPPED_SHARE));
  const power = (progress - STEPPED_SHARE) / GEOMETRIC_SHARE;
  if (power >= 1) return longest;
  if (modest === longest) return random.between(Math.ceil(longest / 2), longest);
  return Math.min(longest, nearPower(Math.round(modest * (longest / modest) ** power), random));
}

/** Exactly `tests` cases. The shapes take turns, so that each meets small, middling and the longest sides. */
export function* casesOf<Case>(inputs: Inputs<Case>, tests: number, random: Random): Generator<Case> {
  const { shapes, longest } = inputs;
  let left = tests;
  for (const one of inputs.all()) {
    yield one;
    left--;
    if (left <= tests * (1 - EXHAUSTIVE_SHARE)) break;
  }
  for (let turn = 1; turn <= left; turn++) {
    const shape = shapes[turn % shapes.length] as (typeof shapes)[number];
    yield shape(sideAt(turn / left, longest, random), random);
  }
}
