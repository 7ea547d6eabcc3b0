import { NonattackError } from '../text/error.ts';
import { checkSquares, type Problem, type Square } from '../text/problem.ts';
import { PROOFS } from './abi.ts';
import { type Conflict, conflictsOf } from './attacks.ts';
import { groupsOf, requestFor, squaresOf } from './codec.ts';
import { type Controls, checkOptions, type PlaceOptions } from './options.ts';
import type { Output, Request } from './protocol.ts';
import { Call, run } from './run.ts';

export type Proof =
  /** As many groups as pieces were added. They cover every free square, and each holds at most one piece. */
  { kind: 'groups'; groups: Square[][] } | { kind: 'formula'; text: string } | { kind: 'search'; nodes: number };

export interface Placement {
  added: number;
  /** The added pieces alone, sorted: the slice from `offset`, at most `limit` long. */
  squares: Square[];
  /** True only when proved. Otherwise `added` is the best found. */
  optimal: boolean;
  /** No arrangement adds more than this. */
  bound: number;
  /** Whether this is known to be the lexicographically first maximum arrangement. */
  lexicographic: boolean;
  method: string;
  proof?: Proof;
}

export interface Verification {
  verdict: 'illegal' | 'short' | 'maximum' | 'unproved';
  conflicts: Conflict[];
  /** The most pieces known to fit. */
  best: number;
}

const DEFAULT_TIME_LIMIT_MS = 10_000;

/** Undefined if time ran out between reaching a bound and listing its groups. */
async function proofOf(output: Output): Promise<Proof | undefined> {
  const kind = PROOFS[output.proof];
  if (kind === 'groups') return { kind, groups: await groupsOf(output.groups) };
  if (kind === 'formula') return { kind, text: output.formula };
  return kind === 'search' ? { kind, nodes: Math.max(1, output.nodes) } : undefined;
}

function placeRequest(problem: Problem, options: PlaceOptions, reportEvery?: number): Request {
  checkOptions(options, 'lexicographic', 'proof', 'offset', 'limit');
  const { lexicographic = false, proof = false, offset = 0, limit } = options;
  return requestFor('place', problem, {
    lexicographic: +lexicographic,
    proof: +proof,
    offset: Math.min(offset, 2 ** 53),
    limit,
    reportEvery,
  });
}

async function placementOf(output: Output, squares: Square[], wantsProof = false): Promise<Placement> {
  const { added, bound, method } = output;
  const optimal = added === bound;
  const placement: Placement = { added, squares, optimal, bound, lexicographic: output.lexicographic === 1, method };
  const proof = wantsProof && optimal && (await proofOf(output));
  return proof ? { ...placement, proof } : placement;
}

/** Adds as many pieces as possible, so that none attacks another. */
export async function place(problem: Problem, options: PlaceOptions = {}): Promise<Placement> {
  const request = placeRequest(problem, options);
  const { proof, timeLimit = DEFAULT_TIME_LIMIT_MS } = options;
  const output = await run(request, { ...options, timeLimit }, true);
  return placementOf(output, await squaresOf(output.squares), proof);
}

/** Work units between the stages of a search: a fifth of a second or so. */
const STAGE = 60e6;

/** Sorts as numbers, which is far quicker than as squares. A board that is searched is small enough for that. */
function sortedSquares(ints: Int32Array): Promise<Square[]> {
  const keys = Float64Array.from(
    { length: ints.length / 2 },
    (_, i) => (ints[2 * i] as number) * 2 ** 26 + (ints[2 * i + 1] as number),
  ).sort();
  return squaresOf(
    ints.map((_, i) => (i % 2 ? (keys[i >> 1] as number) % 2 ** 26 : (keys[i >> 1] as number) / 2 ** 26)),
  );
}

/** For the board: the best so far, time after time, and whether it is the last. The search goes on only
 * as far as it is read, and ends as `place` would with no time limit. */
export async function* placeInStages(
  problem: Problem,
  options: PlaceOptions,
): AsyncGenerator<[Placement, boolean], void> {
  const call = new Call(placeRequest(problem, options, STAGE), options);
  try {
    for (let squares: Square[] = []; ; ) {
      const [output] = (await call.next()) as [Output];
      if (output.done) {
        call.close();
        return yield [await placementOf(output, await squaresOf(output.squares), options.proof), true];
      }
      if (output.squares.length) squares = await sortedSquares(output.squares);
      yield [await placementOf(output, squares), false];
    }
  } finally {
    call.close();
  }
}

/** The best arrangement that is known, and a bound. */
export type Most = Pick<Placement, 'added' | 'bound' | 'squares'>;

/** Nothing is known if the given pieces are in conflict, or if no method takes the board. */
export function nothingKnown(error: unknown): Most {
  if (!(error instanceof NonattackError) || (error.code !== 'conflict' && error.code !== 'limit')) throw error;
  return { added: 0, bound: Number.POSITIVE_INFINITY, squares: [] };
}

/** For the board, which carries on whatever is wrong with the given pieces. */
export const mostThatFit = (problem: Problem, options: PlaceOptions): Promise<Most> =>
  place(problem, options).catch(nothingKnown);

/** The verdict on an answer of `own` pieces. */
export function graded(own: number, conflicts: Conflict[], { added, bound }: Omit<Most, 'squares'>): Verification {
  const best = Math.max(added, conflicts.length ? 0 : own);
  if (conflicts.length) return { verdict: 'illegal', conflicts, best };
  if (own < best) return { verdict: 'short', conflicts, best };
  return { verdict: own === bound ? 'maximum' : 'unproved', conflicts, best };
}

/** Grades someone's own answer: the squares of the pieces that they added. */
export async function verify(problem: Problem, squares: Square[], options: Controls = {}): Promise<Verification> {
  checkOptions(options);
  const request = requestFor('place', problem, { limit: 0 });
  checkSquares(squares, problem.size, 'squares');
  const own = squares.length;
  const started = performance.now();
  const conflicts = await conflictsOf(await run(requestFor('conflicts', problem, {}, { squares }), options));
  const { timeLimit } = options;
  const left =
    timeLimit === undefined
      ? DEFAULT_TIME_LIMIT_MS
      : Math.max(0, Math.round(timeLimit - (performance.now() - started)));
  const most = await run(request, { ...options, timeLimit: left }, timeLimit === undefined).catch(nothingKnown);
  return graded(own, conflicts, most);
}
