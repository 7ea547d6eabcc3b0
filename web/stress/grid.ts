/** Inputs for `most` and `ways`: rectangles of `.`, perhaps with holes and walls. */

import { asLines, type Inputs } from './inputs.ts';
import { type Random, upTo } from './random.ts';

type Grid = string[][];

const OPEN = '.';

const gridOf = (rows: number, cols: number, markAt: (index: number) => string): Grid =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => markAt(row * cols + col)));

const transposed = (grid: Grid): Grid => (grid[0] as string[]).map((_, col) => grid.map((row) => row[col] as string));

/** `closed` holds the marks besides `.` that a grid may have. */
export function gridInputs(longest: number, closed: string[]): Inputs<Grid> {
  const marks = [OPEN, ...closed];
  const strewn = (rows: number, cols: number, percent: number, random: Random): Grid =>
    gridOf(rows, cols, () => (closed.length && random.between(1, 100) <= percent ? random.oneOf(closed) : OPEN));

  function* gridsOf(rows: number, cols: number): Generator<Grid> {
    for (let code = 0; code < marks.length ** (rows * cols); code++)
      yield gridOf(rows, cols, (index) => marks[Math.floor(code / marks.length ** index) % marks.length] as string);
  }

  return {
    longest,

    *all() {
      for (let area = 1; area <= longest ** 2; area++)
        for (const rows of upTo(longest))
          if (area % rows === 0 && area / rows <= longest) yield* gridsOf(rows, area / rows);
    },

    shapes: [
      (side, random) => strewn(side, side, 0, random),
      (side, random) => strewn(side, side, 15, random),
      (side, random) => strewn(random.between(1, side), side, 30, random),
      (side, random) => strewn(side, random.between(1, side), 30, random),
      (side, random) => strewn(Math.min(side, 2), side, 10, random),
      (side, random) => strewn(side, side, 50, random),
      (side, random) => strewn(side, random.between(1, side), random.oneOf([0, 5, 85]), random),
    ],

    async shrink(shrinker) {
      await shrinker.shorten(shrinker.best, (rows) => (rows.length ? rows : undefined));
      await shrinker.shorten(transposed(shrinker.best), (cols) => (cols.length ? transposed(cols) : undefined));
      const { best } = shrinker;
      const all = best.flat();
      const marked = [...all.keys()].filter((index) => all[index] !== OPEN);
      await shrinker.shorten(marked, (fewer) => {
        const kept = new Set(fewer);
        return gridOf(best.length, all.length / best.length, (index) =>
          kept.has(index) ? (all[index] as string) : OPEN,
        );
      });
    },

    write: (grid) => asLines([`${grid.length} ${grid[0]?.length}`, ...grid.map((row) => row.join(''))]),
  };
}
