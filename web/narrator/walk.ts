/** An argument as a row of pictures, each with what it assumes. No DOM and no solver. */

import type { Layers } from '../picture/scene.ts';
import type { Argument } from '../solver/explain.ts';
import type { Label } from '../text/annotations.ts';
import type { Problem, Square } from '../text/problem.ts';
import { inOrder, keyOf, sidesOf } from '../text/problem.ts';

export interface Stage {
  argument: Argument;
  /** How it follows from the stage above: as the index-th of so many cases or patches. */
  from?: { kind: 'case' | 'patch'; index: number; count: number; above: Stage };
  /** How many pieces its open squares would have to hold. */
  need: number;
  /** The pieces that are supposed, in order, and the squares that have been tried and have failed. */
  supposed: Square[];
  tried: Square[];
  open: Square[];
  /** How many later patches are just like this one, and are not shown. */
  alike: number;
}

export function openIn({ groups, patches, cases }: Argument): Square[] {
  const all = [...groups.flat(), ...patches.flatMap(({ squares }) => squares), ...cases.map(({ square }) => square)];
  return [...new Map(all.map((square) => [keyOf(square), square])).values()];
}

/** The same for two patches if one is the other, moved. */
function likeness({ squares, argument }: Argument['patches'][number]): string {
  const [[top, left]] = squares as [Square];
  const isSquare = (value: unknown): value is Square => Array.isArray(value) && typeof value[0] === 'number';
  const moved = (_: string, value: unknown): unknown =>
    isSquare(value) ? `${value[0] - top},${value[1] - left}` : value;
  const groups = [...argument.groups].sort(([a], [b]) => inOrder(a as Square, b as Square));
  return JSON.stringify({ ...argument, groups }, moved);
}

/** In the order of telling. */
export function stagesOf(argument: Argument, start: Pick<Stage, 'need'> & Partial<Stage>): Stage[] {
  const stage: Stage = { supposed: [], tried: [], alike: 0, ...start, argument, open: openIn(argument) };
  const { supposed, tried } = stage;
  const { patches, cases } = argument;
  const looks = patches.map(likeness);
  const inPatches = patches.flatMap(({ argument: inner }, index) => {
    const from = { kind: 'patch', index, count: patches.length, above: stage } as const;
    const alike = looks.filter((look) => look === looks[index]).length - 1;
    return looks.indexOf(looks[index] as string) < index
      ? []
      : stagesOf(inner, { from, need: inner.most + 1, supposed, tried, alike });
  });
  const inCases = cases.flatMap(({ square, argument: inner }, index) =>
    stagesOf(inner, {
      from: { kind: 'case', index, count: cases.length, above: stage },
      need: stage.need - 1,
      supposed: [...supposed, square],
      tried: [...tried, ...cases.slice(0, index).map((earlier) => earlier.square)],
    }),
  );
  return [stage, ...inPatches, ...inCases];
}

const LARGEST_SHADED = 10_000;

export const canShade = ({ size }: Problem): boolean => sidesOf(size)[0] * sidesOf(size)[1] <= LARGEST_SHADED;

export function without(squares: Square[], ...lists: (Problem['given'] | undefined)[]): Square[] {
  const keys = new Set(lists.flatMap((list) => list?.map(keyOf) ?? []));
  return squares.filter((square) => !keys.has(keyOf(square)));
}

/** The empty squares that are in none of the lists; none on a board too large to shade. */
export function restOf(problem: Problem, ...lists: Square[][]): Square[] {
  const [rows, cols] = sidesOf(problem.size);
  const all = Array.from(
    { length: canShade(problem) ? rows * cols : 0 },
    (_, i): Square => [Math.floor(i / cols) + 1, (i % cols) + 1],
  );
  return without(all, problem.given, problem.holes, problem.walls, ...lists);
}

/** What the last supposed piece closes, of the squares that were still open. */
export const closedBy = ({ from, open, supposed, tried }: Stage): Square[] =>
  from?.kind === 'case' ? without(from.above.open, open, supposed, tried) : [];

/** `placed` are the reader's own pieces. */
export function figureOf(stage: Stage, problem: Problem, placed: Square[] = []): Layers {
  const { argument, supposed, tried, open } = stage;
  const { groups, patches, cases } = argument;
  return {
    squares: [...placed, ...supposed].sort(inOrder),
    marks: stage.from?.kind === 'patch' ? [] : supposed.slice(-1),
    groups,
    tints: 'full',
    patches: stage.from?.kind === 'patch' ? [open] : patches.map(({ squares }) => squares),
    labels: [
      ...patches.map(({ squares: [first], argument: { most } }): Label => [...(first as Square), `≤${most}`]),
      ...cases.map(({ square }, i): Label => [...square, String(i + 1)]),
    ],
    shaded: restOf(problem, open, placed, supposed, closedBy(stage)),
    striped: closedBy(stage),
    crossed: tried,
  };
}
