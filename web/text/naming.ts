/** The one place that names squares and lines for a person, as the labels around their board do. */
import { nameOf, type Size, sidesOf } from './problem.ts';
import { fileName } from './squares.ts';

export const COORDINATES = ['numbers', 'algebraic', 'none'] as const;
export type Coordinates = (typeof COORDINATES)[number];

export interface Naming {
  coordinates: Coordinates;
  /** The number of the first row and column. */
  base: 0 | 1;
  /** Ranks count from the bottom, so they depend on the size. */
  problem: { size: Size };
}

/** A square, or with one part undefined a whole row or column. */
export type Place = [row: number | undefined, col: number | undefined];

/** How the solver's own texts name places. */
export const PLAIN: Naming = { coordinates: 'numbers', base: 1, problem: { size: 1 } };

export const rowLabel = (row: number, { coordinates, base, problem }: Naming): string =>
  String(coordinates === 'algebraic' ? sidesOf(problem.size)[0] + 1 - row : row - 1 + base);

export const colLabel = (col: number, { coordinates, base }: Naming): string =>
  coordinates === 'algebraic' ? fileName(col) : String(col - 1 + base);

/** "(2, 3)", "row 2" and "column 3"; or "c7", "rank 7" and "file c". */
export function placeName([row, col]: Place, naming: Naming): string {
  const isAlgebraic = naming.coordinates === 'algebraic';
  if (col === undefined) return `${isAlgebraic ? 'rank' : 'row'} ${rowLabel(row as number, naming)}`;
  if (row === undefined) return `${isAlgebraic ? 'file' : 'column'} ${colLabel(col, naming)}`;
  return isAlgebraic
    ? colLabel(col, naming) + rowLabel(row, naming)
    : nameOf([row - 1 + naming.base, col - 1 + naming.base]);
}

/** A text of the solver's, with the places that it names, which are given in order, named anew. */
export function renamed(text: string, places: Place[], naming: Naming): string {
  let done = '';
  let rest = text;
  for (const place of places) {
    const old = placeName(place, PLAIN);
    const at = rest.indexOf(old);
    if (at < 0) continue;
    done += rest.slice(0, at) + placeName(place, naming);
    rest = rest.slice(at + old.length);
  }
  return done + rest;
}
