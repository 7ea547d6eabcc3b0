/** A search tree, as the places, skips and removes so far have grown it. Nothing here is ever altered, so each
 * step keeps its own tree and shares nearly all of it with the step before. */
import { isSame, type Square } from '../../text/problem.ts';

/** A square that has been tried and left. */
export interface Branch {
  square: Square;
  /** Of the step that tried it. */
  position: number;
  isSkip: boolean;
  isSolution: boolean;
  /** How many squares were tried after it, and how many solutions it led to. */
  below: number;
  solutions: number;
  /** Those squares, if they are few enough to keep. */
  tried?: Tried;
}

/** A list of branches, the latest first. */
interface Tried {
  branch: Branch;
  rest?: Tried;
  length: number;
}

/** A piece that stands on the board, with what has been tried after it. The root has no square. */
export interface Level extends Omit<Branch, 'square' | 'isSkip'> {
  square?: Square;
  above?: Level;
  depth: number;
  /** How many branches it has had. `tried` may have dropped the earliest. */
  branches: number;
}

export const ROOT: Level = { position: 1, isSolution: false, below: 0, solutions: 0, depth: 0, branches: 0 };

const LARGEST_BRANCH_KEPT = 200;

export function* branchesIn(tried: Tried | undefined): Generator<Branch> {
  for (let link = tried; link; link = link.rest) yield link.branch;
}

/** From the last piece up to the root. */
export function* levelsOf(last: Level): Generator<Level> {
  for (let level: Level | undefined = last; level; level = level.above) yield level;
}

const linked = (rest: Tried | undefined, branch: Branch): Tried => ({ branch, rest, length: (rest?.length ?? 0) + 1 });

/** The level remembers at least its latest `kept` branches, and at most twice as many. */
function withBranch(level: Level, branch: Branch, kept: number): Level {
  const isFull = level.tried?.length === 2 * kept;
  const rest = isFull ? [...branchesIn(level.tried)].slice(0, kept).reduceRight(linked, undefined) : level.tried;
  return {
    ...level,
    tried: linked(rest, branch),
    branches: level.branches + 1,
    below: level.below + 1 + branch.below,
    solutions: level.solutions + branch.solutions,
  };
}

export const afterPlace = (last: Level, square: Square, position: number): Level => ({
  ...ROOT,
  square,
  position,
  above: last,
  depth: last.depth + 1,
});

export const afterSkip = (last: Level, square: Square, position: number, kept: number): Level =>
  withBranch(last, { square, position, isSkip: true, isSolution: false, below: 0, solutions: 0 }, kept);

export const afterSolution = (last: Level): Level => ({ ...last, isSolution: true, solutions: last.solutions + 1 });

/** A piece must stand on the square. Any that were placed after it move up a level. */
export function afterRemove(last: Level, square: Square, kept: number): Level {
  const later: Level[] = [];
  let level = last;
  for (; !isSame(level.square as Square, square); level = level.above as Level) later.push(level);
  const { position, isSolution, below, solutions } = level;
  const tried = below <= LARGEST_BRANCH_KEPT && level.tried?.length === level.branches ? level.tried : undefined;
  const branch = { square, position, isSkip: false, isSolution, below, solutions, tried };
  return later.reduceRight(
    (above, one) => ({ ...one, above, depth: above.depth + 1 }),
    withBranch(level.above as Level, branch, kept),
  );
}
