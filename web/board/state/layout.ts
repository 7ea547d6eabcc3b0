/** What stands where on a board. Nothing here alters a problem in place, or forgets a piece's type. */
import {
  compact,
  type Given,
  inOrder,
  isAmong,
  isOnBoard,
  isSame,
  keyOf,
  LISTS,
  type Problem,
  type Size,
  type Square,
  samePiece,
  sidesOf,
  sorted,
  tidied,
} from '../../text/problem.ts';
import { canSpellRegions } from '../../text/regions.ts';
import { isEqual } from './equal.ts';

export type List = (typeof LISTS)[number];
export type Layout = Omit<Problem, 'piece'>;

export const listAt = (layout: Layout, square: Square): List | undefined =>
  LISTS.find((list) => isAmong(square, layout[list]));

const keeping = (problem: Problem, keep: (square: Given) => boolean): Problem => ({
  ...problem,
  given: problem.given?.filter(keep),
  holes: problem.holes?.filter(keep),
  walls: problem.walls?.filter(keep),
});

/** Clears the square, and then puts it on the list, if there is one. */
export function withSquare(problem: Problem, square: Given, list?: List): Problem {
  const cleared = keeping(problem, (one) => !isSame(one, square));
  return compact(list ? { ...cleared, [list]: [...(cleared[list] ?? []), square] } : cleared);
}

/** Replaces the list. Whatever stood on its squares gives way. */
export function withList(problem: Problem, list: List, squares: Given[]): Problem {
  const keys = new Set(squares.map(keyOf));
  return compact({ ...keeping(problem, (one) => !keys.has(keyOf(one))), [list]: squares });
}

/** Regions are cut to the board, and go altogether from one too large for their grid. */
export function resized(problem: Problem, size: Size): Problem {
  const fits = (square: Given): boolean => isOnBoard(square, size);
  const regions = canSpellRegions(size) ? problem.regions?.map((region) => region.filter(fits)) : undefined;
  return compact({ ...keeping(problem, fits), regions, size });
}

export function regionAt({ regions = [] }: Layout, square: Square): number | undefined {
  const index = regions.findIndex((region) => isAmong(square, region));
  return index < 0 ? undefined : index;
}

/** Takes the square from its region, and then puts it in this one, which may be new. */
export function withRegionAt(problem: Problem, square: Square, region?: number): Problem {
  const regions = (problem.regions ?? []).map((squares) => squares.filter((one) => !isSame(one, square)));
  if (region !== undefined) regions[region] = [...(regions[region] ?? []), square].sort(inOrder);
  return compact({ ...problem, regions });
}

/** Those of the squares that are on the board and empty, once each. */
export function emptyAmong(layout: Layout, squares: Square[]): Square[] {
  if (!squares.length) return squares;
  const left = new Map(squares.filter((one) => isOnBoard(one, layout.size)).map((one) => [keyOf(one), one]));
  for (const list of LISTS) for (const one of layout[list] ?? []) left.delete(keyOf(one));
  return [...left.values()];
}

/** The square itself if it is on the board and is no hole or wall; else the nearest that is so. */
export function nearestOpen({ size, holes = [], walls = [] }: Layout, wanted: Square): Square | null {
  const [rows, cols] = sidesOf(size);
  const row = Math.max(1, Math.min(wanted[0], rows));
  const col = Math.max(1, Math.min(wanted[1], cols));
  if (!listAt({ size, holes, walls }, [row, col])) return [row, col];
  const closed = new Set([...holes, ...walls].map(keyOf));
  for (let distance = 1; distance < rows + cols; distance++) {
    for (let down = Math.max(-distance, 1 - row); down <= Math.min(distance, rows - row); down++) {
      for (const side of [-1, 1]) {
        const square: Square = [row + down, col + side * (distance - Math.abs(down))];
        if (isOnBoard(square, size) && !closed.has(keyOf(square))) return square;
      }
    }
  }
  return null;
}

/** Whatever the order of their lists, and however their types are spelt. */
export function isSameProblem(one: Problem | undefined, other: Problem | undefined): boolean {
  if (!one || !other || one === other) return one === other;
  const a = tidied(one);
  const b = tidied(other);
  const isSameList = (list: List): boolean =>
    a[list]?.length === b[list]?.length && (isEqual(a[list], b[list]) || isEqual(sorted(a[list]), sorted(b[list])));
  const regionsOf = ({ regions = [] }: Problem): Given[][] =>
    regions.map(sorted).sort((x, y) => inOrder(x[0] as Given, y[0] as Given));
  return (
    isEqual([a.size, a.surface, a.goal], [b.size, b.surface, b.goal]) &&
    samePiece(a.piece, b.piece) &&
    LISTS.every(isSameList) &&
    (isEqual(a.regions, b.regions) || isEqual(regionsOf(a), regionsOf(b)))
  );
}
