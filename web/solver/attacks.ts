import { misuse, shown } from '../text/error.ts';
import { checkPiece, checkProblem, checkSquare, type Problem, type Square, sidesOf } from '../text/problem.ts';
import { requestFor } from './codec.ts';
import { type CheckOptions, type Controls, checkOptions, type SliceOptions } from './options.ts';
import { recordsIn, theRecord } from './output.ts';
import type { Output, Request } from './protocol.ts';
import { run } from './run.ts';

export interface Attacks {
  count: number;
  /** Sorted: the slice from `offset`, at most `limit` long. */
  squares: Square[];
}

export interface Comparison {
  /** The largest of the counts. */
  count: number;
  winners: string[];
  counts: Record<string, number>;
}

export type Conflict = [attacker: Square, target: Square];

export interface Check {
  conflicts: Conflict[];
  /** Empty squares that some given piece attacks, and that none does. */
  attacked: bigint;
  unattacked: bigint;
}

export interface Ray {
  step: [rows: number, cols: number];
  steps: number;
  /** The squares attacked along it: its steps, less any holes. */
  count: number;
}

function attackRequest(problem: Problem, at: Square, { offset = 0, limit }: SliceOptions, pieces?: string[]): Request {
  const request = requestFor('attacks', problem, { offset: Math.min(offset, 2 ** 53), limit }, { pieces });
  checkSquare(at, problem.size, 'at');
  [request.options.atRow, request.options.atCol] = at;
  return request;
}

const totalsOf = (output: Output): number[] => theRecord(output, 'totals').totals.toArray().map(Number);

const attacksOf = async (output: Output): Promise<Attacks> => ({
  count: totalsOf(output)[0] as number,
  squares: await theRecord(output, 'squares').squares.all(),
});

/** What the given piece at `at` attacks, or else `problem.piece` put there. */
export async function attacks(problem: Problem, at: Square, options: SliceOptions = {}): Promise<Attacks> {
  checkOptions(options, 'offset', 'limit');
  return attacksOf(await run(attackRequest(problem, at, options), options));
}

/** For the board: what this piece would attack from `at`, ray by ray. */
export async function attacksByRay(
  problem: Problem,
  at: Square,
  piece: string,
  options: SliceOptions,
): Promise<Attacks & { rays: Ray[] }> {
  const output = await run(attackRequest(problem, at, options, [piece]), options);
  const rays = Array.from(
    recordsIn(output, 'ray'),
    ({ rowStep, colStep, steps, attacked }): Ray => ({ step: [rowStep, colStep], steps, count: attacked }),
  );
  return { ...(await attacksOf(output)), rays };
}

/** One of a piece's moves: it takes this step up to `range` times, which may be Infinity. */
export interface Attack {
  step: Ray['step'];
  range: number;
}

/** For the board: the piece's moves, as its rays from the middle of a vast board show them. */
export async function movesOf(piece: string, options: Controls): Promise<Attack[]> {
  const reach = 1e8;
  const { rays } = await attacksByRay({ size: 2 * reach + 1, piece }, [reach + 1, reach + 1], piece, {
    ...options,
    limit: 0,
  });
  const isEndless = ({ step, steps }: Ray): boolean => (steps + 1) * Math.max(...step.map(Math.abs)) > reach;
  return rays.map((ray) => ({ step: ray.step, range: isEndless(ray) ? Infinity : ray.steps }));
}

/** Which of the pieces would attack the most squares from `at`. */
export async function compare(
  problem: Problem,
  at: Square,
  pieces: string[] = ['rook', 'bishop'],
  options: Controls = {},
): Promise<Comparison> {
  checkOptions(options);
  if (!Array.isArray(pieces) || !pieces.length)
    misuse(`The pieces to compare must be a list of one or more, not ${shown(pieces)}.`);
  const distinct = [...new Set(pieces)];
  for (const piece of distinct) checkPiece(piece);
  const counts = totalsOf(await run(attackRequest(problem, at, { limit: 0 }, distinct), options));
  const count = Math.max(...counts);
  return {
    count,
    winners: distinct.filter((_, i) => counts[i] === count),
    counts: Object.fromEntries(distinct.map((piece, i) => [piece, counts[i] as number])),
  };
}

/** The attack count of `problem.piece` on each square, by rows; `null` on holes and walls. */
export const attackMap = (problem: Problem, options: Controls = {}): Promise<Rows> => rowsOf('map', problem, options);

/** How many given pieces attack each square, by rows; `null` on holes and walls. */
export const coverage = (problem: Problem, options: Controls = {}): Promise<Rows> =>
  rowsOf('coverage', problem, options);

type Rows = (number | null)[][];

async function rowsOf(task: 'map' | 'coverage', problem: Problem, options: Controls): Promise<Rows> {
  checkOptions(options);
  checkProblem(problem);
  const [, cols] = sidesOf(problem.size);
  const { counts } = theRecord(await run(requestFor(task, problem), options), 'cellCounts');
  const rows: Rows = [];
  await counts.visit((count, cell) => {
    if (cell % cols === 0) rows.push([]);
    rows.at(-1)?.push(count < 0 ? null : count);
  });
  return rows;
}

export async function conflictsOf(output: Output): Promise<Conflict[]> {
  const conflicts: Conflict[] = [];
  await theRecord(output, 'conflicts').conflicts.visit(({ attacker, target }) => conflicts.push([attacker, target]));
  return conflicts;
}

/** Which given pieces attack each other, and how many empty squares they attack. */
export async function check(problem: Problem, options: CheckOptions = {}): Promise<Check> {
  checkOptions(options, 'limit');
  const output = await run(requestFor('check', problem, { limit: options.limit }), options);
  const { attacked, unattacked } = theRecord(output, 'attacked');
  return { conflicts: await conflictsOf(output), attacked, unattacked };
}

/** For the board: the conflicts alone, which cost far less than the counts can. */
export const conflictsAmong = async (problem: Problem, options: CheckOptions): Promise<Conflict[]> =>
  conflictsOf(await run(requestFor('conflicts', problem, { limit: options.limit }), options));

/** For the board: where one more piece could stand or, for a cover, what is still bare. */
export const freeSquares = async (problem: Problem, options: Controls): Promise<Square[]> =>
  theRecord(await run(requestFor('free', problem), options), 'squares').squares.all();
