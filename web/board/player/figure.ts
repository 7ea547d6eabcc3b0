/** A frame as a picture. */
import { canShade, restOf, without } from '../../narrator/squares.ts';
import { DETAIL_UP_TO, type Leg, type Margins, type Strip } from '../../picture/scene.ts';
import { freeSquares } from '../../solver/attacks.ts';
import { linksOf, type Step } from '../../solver/steps.ts';
import type { Arrow, Mark } from '../../text/annotations.ts';
import { isFault } from '../../text/error.ts';
import { type Problem, type Square, sidesOf, sorted, withPieces } from '../../text/problem.ts';
import type { Figure } from '../modes/mode.ts';
import { legsOfConflicts } from '../modes/rays.ts';
import type { Setup } from '../state/state.ts';
import { type Frame, MOST_CROSSES } from './frames.ts';
import { branchesIn, levelsOf } from './search.ts';

const MOST_STRIPS = 3;
const AXES = [
  { pointer: 'row', index: /^(.+)\[(?:row|r)\]$/ },
  { pointer: 'col', index: /^(.+)\[(?:col|column|c)\]$/ },
];

const piecesOf = ({ search }: Frame): Square[] =>
  sorted([...levelsOf(search)].flatMap(({ square }) => (square ? [square] : [])));

/** The squares that each piece on the board was tried on before, and those tried for the next. */
function crossesOf({ search }: Frame): Square[] {
  const crosses: Square[] = [];
  for (const { tried } of levelsOf(search)) {
    for (const { square } of branchesIn(tried)) crosses.push(square);
    if (crosses.length > MOST_CROSSES) break;
  }
  return crosses;
}

/** A path's last link comes into the matching, the one before leaves it, and so on by turns. */
const arrowsOf = (path: Square[]): Arrow[] =>
  linksOf(path).map((link, i) => [...link, (path.length - i) % 2 ? 'red' : 'green']);

function marginsOf(vars: NonNullable<Step['vars']>, { problem, base }: Setup): Margins | undefined {
  const sides = sidesOf(problem.size);
  if (Math.max(...sides) > DETAIL_UP_TO) return undefined;
  return AXES.map(({ pointer, index }, axis) => {
    const strips = Object.entries(vars).flatMap(([key, values]): Strip[] => {
      const name = index.exec(key)?.[1];
      if (!name || !Array.isArray(values)) return [];
      // An array that counts from 1 has an item to spare at its start.
      return [{ name, values: values.slice(values.length - 1 === sides[axis] ? base : 0).map(String) }];
    });
    const at = vars[pointer];
    return { strips: strips.slice(0, MOST_STRIPS), pointer, at: typeof at === 'number' ? at + 1 - base : undefined };
  }) as Margins;
}

/** All that can be drawn at once. */
export function figureOf(frame: Frame, setup: Setup): Figure {
  const { square, by, path = [], groups, marks = [], arrows = [], labels } = frame.step;
  const { given = [] } = setup.problem;
  const squares = piecesOf(frame);
  const ends = path.length > 1 ? ([path[0], path.at(-1)] as Square[]) : [];
  const here = square && !by ? [square] : [];
  return {
    squares,
    lifted: frame.lifted,
    groups,
    marks: [...without(marks as Square[], here), ...without(ends, here).map((end): Mark => [...end, 'green']), ...here],
    arrows: [...arrowsOf(path), ...arrows],
    texts: labels,
    crossed: frame.hasPaths ? [] : without(crossesOf(frame), squares, given),
    conflicts: square && by && [[by, square]],
    margins: frame.vars && marginsOf(frame.vars, setup),
  };
}

/** A ray ends at a square only if a piece stands there. Either of the two may be the attacker. */
const legsOfSkip = (square: Square, by: Square, problem: Problem, signal: AbortSignal): Promise<Leg[]> =>
  legsOfConflicts(linksOf([by, square, by]), withPieces(problem, [square]), signal);

/** What the solver must be asked for: the squares that are ruled out, and an attack's way round joined edges. An
 * author's pieces may be in conflict, and then there is neither. */
export async function attacksIn(frame: Frame, problem: Problem, signal: AbortSignal): Promise<Figure> {
  if (!problem.piece || !canShade(problem)) return {};
  const { square, by } = frame.step;
  const pieces = piecesOf(frame);
  const standing = withPieces(problem, frame.hasPaths ? [] : pieces);
  try {
    return {
      shaded: restOf(standing, await freeSquares(standing, { signal }), pieces),
      conflictLegs: square && by && (await legsOfSkip(square, by, standing, signal)),
    };
  } catch (error) {
    if (isFault(error)) return {};
    throw error;
  }
}
