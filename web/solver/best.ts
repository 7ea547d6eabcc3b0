import { invalid, quoted } from '../text/error.ts';
import { keyOf, type Problem, type Square, sidesOf, withPieces } from '../text/problem.ts';
import { checkValues, SCORES, type Score, type Values } from '../text/values.ts';
import { say } from '../words/phrase.ts';
import { coverage } from './attacks.ts';
import { requestFor } from './codec.ts';
import { type BestOptions, type Controls, checkOptions, codeOf } from './options.ts';
import { arrangementOf } from './output.ts';
import { DEFAULT_TIME_LIMIT_MS } from './place.ts';
import type { Output, Request } from './protocol.ts';
import { lazily, run } from './run.ts';
import { inStages, type Stages } from './stages.ts';

export interface Best {
  score: number;
  /** No arrangement scores more than this. */
  bound: number;
  /** True only when proved. Otherwise `score` is the best found. */
  optimal: boolean;
  added: number;
  /** The added pieces alone, sorted. */
  squares: Square[];
  method: string;
}

function byCell(values: Values, { size }: Problem): Int32Array {
  checkValues(values, size);
  const [rows, cols] = sidesOf(size);
  const list = new Int32Array(rows * cols);
  for (const [row, line] of values.entries()) list.set(line, row * cols);
  return list;
}

function bestRequest(problem: Problem, options: BestOptions): Request {
  const add = options?.add;
  if (add !== undefined && !(Number.isInteger(add) && add >= 0))
    invalid(say('score-needs-whole', { value: quoted(add) }));
  checkOptions(options, 'add', 'score', 'values', 'peaceful');
  const { score = 'occupied', values, peaceful = true } = options;
  const request = requestFor('best', problem, {
    add: codeOf(add ?? 'any'),
    score: SCORES.indexOf(score),
    mayAttack: +!peaceful,
  });
  return values === undefined ? request : { ...request, list: byCell(values, problem) };
}

const bestOf = ({ score, bound, added, method }: Output, squares: Square[]): Best => ({
  score,
  bound,
  optimal: score === bound,
  added,
  squares,
  method,
});

/** Adds pieces so that the sum of some squares' values is as high as it can be. */
export async function best(problem: Problem, options: BestOptions = {}): Promise<Best> {
  const request = bestRequest(problem, options);
  const output = await run(request, { ...options, timeLimit: options.timeLimit ?? DEFAULT_TIME_LIMIT_MS }, true);
  return bestOf(output, await arrangementOf(output));
}

export const bestInStages = (problem: Problem, options: BestOptions): Stages<Best> =>
  lazily(() => inStages(bestRequest(problem, options), options, bestOf));

/** The squares whose values make up the score of these added pieces. Both lists are sorted. */
export async function scoredSquares(
  problem: Problem,
  added: Square[],
  score: Score,
  controls: Controls,
): Promise<Square[]> {
  if (score === 'occupied') return added;
  const board = withPieces(problem, added);
  const taken = new Set(board.given?.map(keyOf));
  const scored: Square[] = [];
  for (const [row, line] of (await coverage(board, controls)).entries())
    for (const [col, attackers] of line.entries()) {
      const square: Square = [row + 1, col + 1];
      const counts = attackers !== null && attackers > 0 === (score === 'attacked');
      if (counts && !taken.has(keyOf(square))) scored.push(square);
    }
  return scored;
}
