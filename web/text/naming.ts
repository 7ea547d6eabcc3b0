/** The one place that names squares, lines and pieces for a person, as the labels around their board do. */
import { token } from '../words/phrase.ts';
import { namedLines, plainTopic, type Topic } from '../words/voice.ts';
import { pieceNamed } from './piece-names.ts';
import { type Problem, sidesOf } from './problem.ts';
import { fileName } from './squares.ts';

export const COORDINATES = ['numbers', 'algebraic', 'none'] as const;
export type Coordinates = (typeof COORDINATES)[number];

export interface Naming {
  coordinates: Coordinates;
  /** The number of the first row and column. */
  base: 0 | 1;
  /** Ranks count from the bottom, so they depend on the size. */
  problem: Problem;
}

export const rowLabel = (row: number, { coordinates, base, problem }: Naming): string =>
  String(coordinates === 'algebraic' ? sidesOf(problem.size)[0] + 1 - row : row - 1 + base);

export const colLabel = (col: number, { coordinates, base }: Naming): string =>
  coordinates === 'algebraic' ? fileName(col) : String(col - 1 + base);

/** For a voice that speaks of this board: "(2, 3)", "row 2" and "column 3"; or "c7", "rank 7" and "file c".
 * @internal */
export function topicOf(naming: Naming): Topic {
  const { piece, given, regions, goal = 'pack' } = naming.problem;
  const coordinates = naming.coordinates === 'algebraic' ? 'algebraic' : 'numbers';
  const algebraic: Topic['nameOf'] = ({ row, col }) => {
    if (col === undefined) return namedLines('row', [rowLabel(row as number, naming)]);
    if (row === undefined) return namedLines('column', [colLabel(col, naming)]);
    return token(colLabel(col, naming) + rowLabel(row, naming));
  };
  return {
    args: { piece: pieceNamed(piece), hasGiven: Boolean(given), hasRegions: Boolean(regions), goal, coordinates },
    nameOf: coordinates === 'algebraic' ? algebraic : plainTopic(naming.base).nameOf,
  };
}
