/** The kinds of line that people name, and the steps of an argument that are about one such line. */
import { chartOf } from '../picture/regions.ts';
import type { Argument } from '../solver/explain.ts';
import { keyOf, type Problem, type Square, sidesOf } from '../text/problem.ts';

export type LineNoun = 'region' | 'row' | 'column' | 'row-segment' | 'column-segment' | 'diagonal';

export interface Kind {
  noun: LineNoun;
  /** Undefined for a square that is in no line of this kind. */
  lineOf(square: Square): number | undefined;
}

export interface Line {
  kind: Kind;
  index: number;
}

/** A reader can tell these lines by their names, with none drawn. */
export const isNamed = (noun: LineNoun | undefined): noun is 'region' | 'row' | 'column' =>
  noun === 'region' || noun === 'row' || noun === 'column';

/** Rows for `side` 0, and columns for 1. One that a wall cuts may hold two pieces, so it is known by its segments. */
function whole({ walls = [] }: Problem, side: 0 | 1): Kind {
  const cut = new Set(walls.map((wall) => wall[side]));
  return { noun: side ? 'column' : 'row', lineOf: (square) => (cut.has(square[side]) ? undefined : square[side]) };
}

/** The stretches of those between walls. */
function segments({ size, walls = [] }: Problem, side: 0 | 1): Kind {
  const along = side ? 0 : 1;
  const cuts = new Map<number, number[]>();
  for (const wall of walls) cuts.set(wall[side], [...(cuts.get(wall[side]) ?? []), wall[along]]);
  return {
    noun: side ? 'column-segment' : 'row-segment',
    lineOf(square) {
      const own = cuts.get(square[side]) ?? [];
      const start = Math.max(0, ...own.filter((cut) => cut <= square[along]));
      return start === square[along] ? undefined : square[side] * sidesOf(size)[along] + start;
    },
  };
}

/** Those that are easiest to see come first. */
export function kindsOn(problem: Problem): Kind[] {
  const [, cols] = sidesOf(problem.size);
  const diagonal = (slope: number): Kind => ({
    noun: 'diagonal',
    lineOf: ([row, col]) => (problem.surface ? (((col + slope * row) % cols) + cols) % cols : col + slope * row),
  });
  return [
    { noun: 'region', lineOf: chartOf(problem.regions).at },
    whole(problem, 0),
    whole(problem, 1),
    ...(problem.walls ? [segments(problem, 0), segments(problem, 1)] : []),
    diagonal(1),
    diagonal(-1),
  ];
}

/** The line of that kind that the whole group lies in, if there is one. */
export function lineUnder(group: Square[], { lineOf }: Kind): number | undefined {
  const line = lineOf(group[0] as Square);
  return group.every((square) => lineOf(square) === line) ? line : undefined;
}

/** A group bears a line's name only if it is all that is open on that line, so what is said of the one holds of the
 * other. */
export function fillersOf(kind: Kind, groups: Square[][], open: Square[]): Square[][] {
  const sizes = new Map<number | undefined, number>();
  for (const line of open.map(kind.lineOf)) sizes.set(line, (sizes.get(line) ?? 0) + 1);
  sizes.delete(undefined);
  return groups.filter((group) => sizes.get(lineUnder(group, kind)) === group.length);
}

export function openIn({ groups, patches, cases }: Argument): Square[] {
  const all = [...groups.flat(), ...patches.flatMap(({ squares }) => squares), ...cases.map(({ square }) => square)];
  return [...new Map(all.map((square) => [keyOf(square), square])).values()];
}

/** A piece on a case's square closes every later one, so they hold one piece between them. */
function areRivals(cases: Argument['cases']): boolean {
  const keys = new Set(cases.map(({ square }) => keyOf(square)));
  return cases.every(({ argument }) => openIn(argument).every((square) => !keys.has(keyOf(square))));
}

/** The line that the step's cases fill, if the step shows that each open line of its kind needs one of the `need`
 * pieces. */
export function needyLine(argument: Argument, need: number, kinds: Kind[]): Line | undefined {
  const { groups, patches, cases } = argument;
  if (patches.length || !cases.length || groups.length !== need - 1 || !areRivals(cases)) return undefined;
  const own = cases.map(({ square }) => square);
  const lines = [own, ...groups];
  const open = openIn(argument);
  const isDisjoint = lines.flat().length === open.length;
  const kind = isDisjoint && kinds.find((one) => fillersOf(one, lines, open).length === need);
  return kind ? { kind, index: lineUnder(own, kind) as number } : undefined;
}

/** The lines of that kind that have any of the squares. */
export const linesWith = (squares: Square[], { lineOf }: Kind): number[] => [
  ...new Set(squares.flatMap((square) => lineOf(square) ?? [])),
];

/** Whether the open squares lie in just `need` lines of that kind. */
export const isTight = (kind: Kind, open: Square[], need: number): boolean =>
  open.every((square) => kind.lineOf(square) !== undefined) && linesWith(open, kind).length === need;
