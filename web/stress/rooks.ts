/** Inputs for the rook problem. The given rooks have a row and a column each, and may be listed in any order. */

import type { Square } from '../text/problem.ts';
import { asLines, type Inputs } from './inputs.ts';
import { type Random, upTo } from './random.ts';
import type { Shrinker } from './shrinker.ts';

interface Board {
  side: number;
  given: Square[];
}

const AXES = [0, 1] as const;
/** With more rooks than this, they are not moved one by one. */
const MOST_MOVED = 4;

function* boardsWith(side: number, count: number, given: Square[] = []): Generator<Board> {
  if (given.length === count) return yield { side, given };
  const [rows = [], cols = []] = AXES.map((axis) =>
    upTo(side).filter((line) => given.every((one) => one[axis] !== line)),
  );
  for (const row of rows) for (const col of cols) yield* boardsWith(side, count, [...given, [row, col]]);
}

function scattered(side: number, count: number, random: Random): Board {
  const cols = random.permutation(side);
  const rows = random.permutation(side).slice(0, Math.min(side, count));
  return { side, given: rows.map((row, i) => [row, cols[i] as number]) };
}

/** The rooks on a smaller board, with their lines in the same order. Each line goes as near as it can to `wanted`. */
function squeezed(given: Square[], side: number, wanted: (line: number) => number): Board {
  const [rows, cols] = AXES.map((axis) => {
    const moved = new Map<number, number>();
    let last = 0;
    for (const line of Int32Array.from(given, (one) => one[axis]).sort()) {
      const highest = side - (given.length - moved.size - 1);
      last = Math.min(highest, Math.max(last + 1, wanted(line)));
      moved.set(line, last);
    }
    return moved;
  });
  return { side, given: given.map(([row, col]) => [rows?.get(row), cols?.get(col)] as Square) };
}

/** It keeps either the rooks' distances from the far edges, or from the near ones, or else the number of free rows. */
function resized({ side: old, given }: Board, side: number): Board[] {
  const [most, asFree] = [given.slice(0, side), given.slice(0, Math.max(0, side - (old - given.length)))];
  const same = (line: number): number => line;
  return [
    squeezed(most, side, same),
    squeezed(most, side, (line) => line - (old - side)),
    squeezed(asFree, side, same),
  ];
}

async function lowerRook(shrinker: Shrinker<Board>, index: number, axis: 0 | 1): Promise<void> {
  const { side, given } = shrinker.best;
  const rook = given[index] as Square;
  await shrinker.lower(rook[axis], (line) => {
    const moved: Square = axis ? [rook[0], line] : [line, rook[1]];
    const isTaken = given.some((one) => one[axis] === line);
    return isTaken ? [] : [{ side, given: given.map((one) => (one === rook ? moved : one)) }];
  });
}

export const rooksInputs = (longest: number): Inputs<Board> => ({
  longest,

  *all() {
    for (let side = 1; side <= longest; side++)
      for (let count = 0; count <= side; count++) yield* boardsWith(side, count);
  },

  shapes: [
    (side) => ({ side, given: [] }),
    (side, random) => scattered(side, random.between(1, side), random),
    (side, random) => scattered(side, side, random),
    (side, random) => ({ side, given: [[side, random.between(1, side)]] }),
    (side, random) => scattered(side, side - random.between(0, Math.min(side, 2)), random),
    (side, random) => scattered(side, random.between(1, 4), random),
    (side, random) => ({ side, given: [[random.between(1, side), side]] }),
    (side, random) => ({ side, given: upTo(random.between(1, side)).map((row) => [row, side + 1 - row]) }),
    (side, random) => scattered(side, Math.ceil(side / 2), random),
  ],

  async shrink(shrinker) {
    const { side, given } = shrinker.best;
    await shrinker.shorten(given, (fewer) => ({ side, given: fewer }));
    await shrinker.lower(side, (smaller) => resized(shrinker.best, smaller));
    const { length } = shrinker.best.given;
    for (let index = 0; index < length && length <= MOST_MOVED; index++)
      for (const axis of AXES) await lowerRook(shrinker, index, axis);
  },

  write: ({ side, given }) => asLines([`${side} ${given.length}`, ...given.map((one) => one.join(' '))]),
});
