/** Problems to typed arrays. */
import { pastLimit } from '../text/error.ts';
import { GOALS } from '../text/goal.ts';
import { checkProblem, type Given, type Problem, type Square, sidesOf, squaresIn, typeOf } from '../text/problem.ts';
import { say } from '../words/phrase.ts';
import { HOLE, SURFACES, WALL } from './abi.ts';
import type { Request } from './protocol.ts';

const MAX_TYPES = 1000;
const encoder = new TextEncoder();

interface Extras {
  /** Pieces for the task's list, by name. */
  pieces?: string[];
  /** More pieces of the problem's own type, to stand beside the given ones. */
  squares?: Square[];
}

/** A region's number is the place of its first square, which is below the number of squares. */
function regionTriples(regions: Square[][] = []): Int32Array {
  const triples = new Int32Array(3 * squaresIn(regions));
  let at = 0;
  for (const region of regions) {
    const number = at / 3;
    for (const [row, col] of region) {
      triples.set([row, col, number], at);
      at += 3;
    }
  }
  return triples;
}

/** Checks the problem and copies it, so that the caller may change it at once. */
export function requestFor(
  task: Request['task'],
  problem: Problem,
  options: Request['options'] = {},
  { pieces = [], squares = [] }: Extras = {},
): Request {
  checkProblem(problem);
  const types = new Map<string, number>();
  const indexOf = (piece: string): number => {
    if (!types.has(piece)) types.set(piece, types.size);
    if (types.size > MAX_TYPES) pastLimit(say('solver-past-types', { limit: MAX_TYPES }));
    return types.get(piece) as number;
  };
  const { given = [], holes = [], walls = [] } = problem;
  const piece = problem.piece === undefined ? -1 : indexOf(problem.piece);
  const marks = new Int32Array(3 * (given.length + squares.length + holes.length + walls.length));
  let at = 0;
  const put = (list: Given[], value?: number): void => {
    for (const one of list) {
      marks[at++] = one[0];
      marks[at++] = one[1];
      marks[at++] = value ?? (one[2] === undefined && piece >= 0 ? piece : indexOf(typeOf(problem, one)));
    }
  };
  put(given);
  put(squares);
  put(holes, HOLE);
  put(walls, WALL);
  const list = Int32Array.from(pieces, indexOf);
  const [rows, cols] = sidesOf(problem.size);
  const names = encoder.encode([...types.keys(), ''].join('\0'));
  const regions = regionTriples(problem.regions);
  const surface = SURFACES.indexOf(problem.surface ?? 'flat');
  const goal = GOALS.indexOf(problem.goal ?? 'pack');
  return { task, pieces: names, marks, list, regions, options: { ...options, rows, cols, piece, surface, goal } };
}
