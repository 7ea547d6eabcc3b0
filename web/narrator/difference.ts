/** The first way in which a program's output differs from the judge's, in the terms of the problem. */

import type { GridJudgeName, JudgeName } from '../solver/judge.ts';
import type { verify } from '../solver/place.ts';
import type { Failure } from '../stress/trials.ts';
import { quoted, shortened } from '../text/error.ts';
import { readPookInput, readRooksInput } from '../text/judge-input.ts';
import { tokensOf } from '../text/judge-output.ts';
import { departureOf, dimensionsOf, isOnBoard, keyOf, type Problem, partingOf, type Square } from '../text/problem.ts';
import { say, sentences, token, type Words } from '../words/phrase.ts';

/** What to tell of a failure, and to draw. */
export interface Account {
  words: Words;
  /** For rooks: those of the program's squares that are on the board. */
  squares?: Square[];
  /** The squares that the words name: in the program's answer, and in the judge's. */
  blamed?: Square[];
  wanted?: Square[];
}

interface Difference extends Account {
  /** For rooks, that of `verify` where it finds the fault. */
  verdict: 'wrong' | 'illegal' | 'short' | 'not-first';
}

type Outputs = Pick<Failure, 'input' | 'expected' | 'got'>;

const wrong = (words: Words): Difference => ({ verdict: 'wrong', words });

/** The pairs that follow the count, in an output for rooks. */
export const squaresIn = (output: string): Square[] => {
  const [, ...numbers] = tokensOf(output).map(Number);
  return Array.from({ length: numbers.length >> 1 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]] as Square);
};

/** What stops the squares from being an arrangement at all. */
function misplaced({ size, given = [] }: Problem, squares: Square[]): Account | undefined {
  const off = squares.find((square) => !isOnBoard(square, size));
  if (off) {
    const hint = off.includes(0) && say('count-from-one');
    return { words: sentences(say('off-board', { square: off, ...dimensionsOf(size) }), hint) };
  }
  const givenKeys = new Set(given.map(keyOf));
  const seen = new Set<string>();
  for (const square of squares) {
    const key = keyOf(square);
    if (givenKeys.has(key)) return { words: say('rook-on-given', { square }), blamed: [square] };
    if (seen.has(key)) return { words: say('rook-twice', { square }), blamed: [square] };
    seen.add(key);
  }
  return undefined;
}

async function rooksDifference({ input, expected, got }: Outputs, grade: typeof verify): Promise<Difference> {
  const tokens = tokensOf(got);
  const stray = tokens.find((one) => !/^(0|-?[1-9]\d*)$/.test(one));
  if (stray !== undefined) return wrong(say('output-not-number', { got: quoted(stray) }));
  const count = Number(tokens[0]);
  if (tokens.length !== 1 + 2 * count) {
    const [right = ''] = tokensOf(expected);
    const numbers = { got: token(shortened(tokens[0] as string)), listed: tokens.length - 1, expected: token(right) };
    return wrong(say(String(count) === right ? 'rooks-miscounted' : 'rooks-count-wrong', numbers));
  }
  const problem = readRooksInput(input);
  const listed = squaresIn(got);
  const squares = listed.filter((square) => isOnBoard(square, problem.size));
  const fault = misplaced(problem, listed);
  if (fault) return { verdict: 'illegal', squares, ...fault };
  const { conflicts, best } = await grade(problem, squares);
  const [conflict] = conflicts;
  if (conflict) {
    const [attacker, target] = conflict;
    return { verdict: 'illegal', words: say('conflict-attack', { attacker, target }), squares, blamed: conflict };
  }
  if (count < best) return { verdict: 'short', words: say('rooks-short', { count, best }), squares };
  const first = squaresIn(expected);
  const departure = departureOf(squares, first);
  if (departure) {
    const { earlier, later } = departure;
    return {
      verdict: 'not-first',
      words: say('rooks-not-first', departure),
      squares,
      blamed: [later],
      wanted: [earlier],
    };
  }
  const { earlier, later } = partingOf(squares, first) as { earlier: Square; later: Square };
  return { verdict: 'wrong', words: say('rooks-out-of-order', { earlier, later }), squares, blamed: [earlier, later] };
}

/** The outputs must differ. `grade` is `verify`, which a page takes from the script that has the solver. */
export async function differenceOf(
  name: JudgeName | GridJudgeName,
  outputs: Outputs,
  grade: typeof verify,
): Promise<Difference> {
  const [expected, got] = [tokensOf(outputs.expected), tokensOf(outputs.got)];
  if (!got.length) return wrong(say('output-empty'));
  if (name === 'rooks') return rooksDifference(outputs, grade);
  const index = expected.findIndex((one, i) => one !== got[i]);
  if (index < 0) return wrong(say('output-goes-on', { got: quoted(got[expected.length]) }));
  const pair = { expected: quoted(expected[index]), got: quoted(got[index]) };
  if (index === got.length) return wrong(say('output-ends-early', { expected: pair.expected }));
  if (name !== 'pook') return wrong(say('output-differs', pair));
  const sides = readPookInput(outputs.input);
  const side = token(String(sides[index]));
  return wrong(say('pook-differs', { ...pair, side, position: index + 1, count: sides.length }));
}

/** What went wrong, for any kind of failure. */
export async function accountOf(
  name: JudgeName | GridJudgeName,
  failure: Failure,
  timeLimit: number,
  grade: typeof verify,
): Promise<Account> {
  if (failure.reason === 'slow') return { words: say('test-slow', { limit: timeLimit }) };
  if (failure.reason === 'crashed') return { words: say('test-crashed') };
  const difference = await differenceOf(name, failure, grade);
  return { ...difference, words: sentences(say('test-wrong'), difference.words) };
}
