/** Inputs for "rook or bishop": a side, and a square. */

import { asLines, type Inputs } from './inputs.ts';
import { upTo } from './random.ts';

type Attack = [side: number, row: number, col: number];

const middleOf = (side: number): number => Math.ceil(side / 2);
const oddOf = (side: number): number => side - ((side + 1) % 2);
const evenOf = (side: number): number => Math.max(1, side - (side % 2));

/** The square keeps its place by the near edges, the far ones or the centre. Only an odd side has a centre. */
function resized([old, ...square]: Attack, side: number): Attack[] {
  const on = (own: number, shift: number): Attack =>
    [own, ...square.map((line) => Math.max(1, Math.min(own, line - shift)))] as Attack;
  const alike = (old - side) % 2 ? side - 1 : side;
  return [on(side, 0), on(side, old - side), ...(alike ? [on(alike, (old - alike) / 2)] : [])];
}

export const attackInputs = (longest: number): Inputs<Attack> => ({
  longest,

  *all() {
    for (let side = 1; side <= longest; side++)
      for (const row of upTo(side)) for (const col of upTo(side)) yield [side, row, col];
  },

  shapes: [
    (side, random) => [side, random.between(1, side), random.between(1, side)],
    (side) => [oddOf(side), middleOf(side), middleOf(side)],
    (side, random) => [side, random.oneOf([1, side]), random.oneOf([1, side])],
    (side, random) => [side, side, random.between(1, side)],
    (side) => [evenOf(side), middleOf(evenOf(side)), middleOf(evenOf(side))],
    (side, random) => [side, random.between(1, side), side],
    (side, random) => [oddOf(side), middleOf(side), Math.max(1, middleOf(side) - random.between(0, 1))],
    (side, random) => [side, Math.min(side, middleOf(side) + 1), Math.min(side, middleOf(side) + random.between(0, 1))],
    (side, random) => [side, ...Array(2).fill(random.between(1, side))] as Attack,
  ],

  async shrink(shrinker) {
    const start = shrinker.best;
    await shrinker.lower(start[0], (side) => resized(start, side));
    const [side, row, col] = shrinker.best;
    await shrinker.lower(row, (line) => [[side, line, col]]);
    await shrinker.lower(col, (line) => [[side, shrinker.best[1], line]]);
  },

  write: (attack) => asLines([attack.join(' ')]),
});
