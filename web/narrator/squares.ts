/** Lists of squares, as pictures need them. */
import { areaOf, keyOf, type Problem, type Square, sidesOf } from '../text/problem.ts';

const LARGEST_SHADED = 10_000;

export const canShade = ({ size }: Problem): boolean => areaOf(size) <= LARGEST_SHADED;

export function without(squares: Square[], ...lists: (Problem['given'] | undefined)[]): Square[] {
  const keys = new Set(lists.flatMap((list) => list?.map(keyOf) ?? []));
  return squares.filter((square) => !keys.has(keyOf(square)));
}

/** None on a board too large to shade. */
export function squaresOf(problem: Problem): Square[] {
  const [rows, cols] = sidesOf(problem.size);
  return Array.from({ length: canShade(problem) ? rows * cols : 0 }, (_, i) => [
    Math.floor(i / cols) + 1,
    (i % cols) + 1,
  ]);
}

/** The empty squares that are in none of the lists; none on a board too large to shade. */
export const restOf = (problem: Problem, ...lists: Square[][]): Square[] =>
  without(squaresOf(problem), problem.given, problem.holes, problem.walls, ...lists);
