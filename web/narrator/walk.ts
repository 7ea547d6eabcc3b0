/** An argument as the stages in which a person would tell it, each with what it assumes. No DOM and no solver. */

import type { Argument } from '../solver/explain.ts';
import { inOrder, type Square } from '../text/problem.ts';
import { isNamed, isTight, type Kind, kindsOn, type Line, linesWith, needyLine, openIn } from './lines.ts';
import type { Telling } from './names.ts';

export interface Stage {
  argument: Argument;
  /** How it follows from the stage above: as the index-th of so many cases or patches, or after moves that had no
   * alternative. */
  from?: { kind: 'case' | 'patch' | 'forced'; index: number; count: number; above: Stage };
  /** How many pieces its open squares would have to hold. */
  need: number;
  open: Square[];
  /** The pieces that are supposed, in order, and the squares that have been tried and have failed. */
  supposed: Square[];
  tried: Square[];
  /** The line that needs a piece, if its cases are that line's squares. */
  needy?: Line;
  /** If that line has one square: the move there, and those that are forced in the same way after it. */
  run: { line: Line; square: Square }[];
  /** How many later patches are just like this one, and are left out. */
  alike: number;
  parts: Stage[];
}

type Start = Pick<Stage, 'need'> & Partial<Stage>;

/** The same for two patches if one is the other, moved. */
function likeness({ squares, argument }: Argument['patches'][number]): string {
  const [[top, left]] = squares as [Square];
  const isSquare = (value: unknown): value is Square => Array.isArray(value) && typeof value[0] === 'number';
  const moved = (_: string, value: unknown): unknown =>
    isSquare(value) ? `${value[0] - top},${value[1] - left}` : value;
  const groups = [...argument.groups].sort(([a], [b]) => inOrder(a as Square, b as Square));
  return JSON.stringify({ ...argument, groups }, moved);
}

function inPatches(above: Stage, kinds: Kind[]): Stage[] {
  const { argument, supposed, tried } = above;
  const looks = argument.patches.map(likeness);
  return argument.patches.flatMap(({ argument: inner }, index) => {
    if (looks.indexOf(looks[index] as string) < index) return [];
    const from = { kind: 'patch', index, count: looks.length, above } as const;
    const alike = looks.filter((look) => look === looks[index]).length - 1;
    return stageOf(inner, { from, need: inner.most + 1, supposed, tried, alike }, kinds);
  });
}

function inCases(above: Stage, kinds: Kind[]): Stage[] {
  const { cases } = above.argument;
  return cases.map(({ square, argument }, index) => {
    const from = { kind: cases.length > 1 ? 'case' : 'forced', index, count: cases.length, above } as const;
    const tried = [...above.tried, ...cases.slice(0, index).map((earlier) => earlier.square)];
    return stageOf(argument, { from, need: above.need - 1, supposed: [...above.supposed, square], tried }, kinds);
  });
}

/** One picture must show why each move of a run is forced, so its lines all need a piece from the start, and only
 * those with names, which need no drawing, can be of several kinds. */
function runFrom({ argument, need, open, needy }: Stage, kinds: Kind[]): { run: Stage['run']; after: Argument } {
  const areNamed = isNamed(needy?.kind.noun);
  const usable = kinds.filter(
    (kind) => kind === needy?.kind || (areNamed && isNamed(kind.noun) && isTight(kind, open, need)),
  );
  const run: Stage['run'] = [];
  let after = argument;
  let line = needy;
  while (line && after.cases.length === 1 && (areNamed || !run.length)) {
    const [only] = after.cases as [Argument['cases'][number]];
    run.push({ line, square: only.square });
    after = only.argument;
    line = needyLine(after, need - run.length, usable);
  }
  return { run, after };
}

function stageOf(argument: Argument, start: Start, kinds: Kind[]): Stage {
  const needy = needyLine(argument, start.need, kinds);
  const open = openIn(argument);
  const stage: Stage = { supposed: [], tried: [], alike: 0, ...start, argument, open, needy, run: [], parts: [] };
  const { run, after } = runFrom(stage, kinds);
  stage.run = run;
  if (run.length) {
    const from = { kind: 'forced', index: 0, count: 1, above: stage } as const;
    const supposed = [...stage.supposed, ...run.map(({ square }) => square)];
    stage.parts = [stageOf(after, { from, need: stage.need - run.length, supposed, tried: stage.tried }, kinds)];
  } else {
    stage.parts = [...inPatches(stage, kinds), ...inCases(stage, kinds)];
  }
  return stage;
}

/** The first stage. Without pictures, only lines that have names can be spoken of. */
export const walkOf = (
  argument: Argument,
  start: Start,
  { problem, medium }: Pick<Telling, 'problem' | 'medium'>,
): Stage =>
  stageOf(
    argument,
    start,
    kindsOn(problem).filter(({ noun }) => !medium || isNamed(noun)),
  );

/** A stage and all below it, in the order of telling. */
export const stagesFrom = (stage: Stage): Stage[] => [stage, ...stage.parts.flatMap(stagesFrom)];

/** The pieces that are supposed since the stage above. */
export const newestIn = ({ from, supposed }: Stage): Square[] => supposed.slice(from?.above.supposed.length ?? 0);

/** The lines that the stage shows to need a piece: its one, or those of its run. */
export const needyLines = ({ needy, run }: Stage): Line[] =>
  run.length || !needy ? run.map(({ line }) => line) : [needy];

/** For a stage with nothing left to try: a line that the stage above showed to need a piece, and that has neither one
 * nor an open square now. */
export function starvedLine(stage: Stage): Line | undefined {
  const { from, open, parts } = stage;
  if (!from || parts.length) return undefined;
  for (const { kind } of needyLines(from.above)) {
    const alive = linesWith([...open, ...newestIn(stage)], kind);
    const index = linesWith(from.above.open, kind).find((line) => !alive.includes(line));
    if (index !== undefined) return { kind, index };
  }
  return undefined;
}
