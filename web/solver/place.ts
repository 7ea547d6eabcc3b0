import { NonattackError, withWords } from '../text/error.ts';
import type { Goal } from '../text/goal.ts';
import { aimOf } from '../text/goal.ts';
import { checkSquares, departureOf, type Problem, type Square, squareOfGiven } from '../text/problem.ts';
import { PROOFS } from './abi.ts';
import { type Conflict, conflictsOf } from './attacks.ts';
import { requestFor } from './codec.ts';
import { type Controls, checkOptions, type PlaceOptions, type VerifyOptions } from './options.ts';
import { arrangementOf, groupsOf, theRecord } from './output.ts';
import type { Output, Request } from './protocol.ts';
import { lazily, run } from './run.ts';
import { runWithHelp, stagesWithHelp } from './second-core.ts';
import { inStages, type Stages } from './stages.ts';

export type Proof =
  /** As many groups as pieces were added. They cover every free square, and each holds at most one piece. */
  { kind: 'groups'; groups: Square[][] } | { kind: 'formula'; text: string } | { kind: 'search'; nodes: number };

export type CoverProof =
  /** As many bare squares as pieces were added. No piece can cover two of them. */
  { kind: 'witnesses'; squares: Square[] } | Exclude<Proof, { kind: 'groups' }>;

/** Only a problem whose type says that it has a goal gets the wider answers. */
export type WithGoal = Problem & { goal: Goal };

export interface Placement<Reason = Proof> {
  added: number;
  /** The added pieces alone, sorted: the slice from `offset`, at most `limit` long. */
  squares: Square[];
  /** True only when proved. Otherwise `added` is the best found. */
  optimal: boolean;
  /** No arrangement adds more than this or, for a cover, fewer. */
  bound: number;
  /** Whether this is known to be the lexicographically first maximum arrangement. */
  lexicographic: boolean;
  method: string;
  proof?: Reason;
}

export type AnyPlacement = Placement<Proof | CoverProof>;

export type Verdict = 'illegal' | 'short' | 'maximum' | 'unproved';
export type CoverVerdict = 'illegal' | 'incomplete' | 'excess' | 'minimum' | 'unproved';

export interface Verification<Grade = Verdict> {
  verdict: Grade;
  conflicts: Conflict[];
  /** The most pieces known to fit, or the fewest known to cover. */
  best: number;
  /** For `not-first`: the lexicographically first of the best arrangements. */
  first?: Square[];
}

export type AnyVerification = Verification<Verdict | CoverVerdict | 'not-first'>;

/** For pictures: from a list of witnesses to the squares from which each can be covered. */
export const coverersOf = new WeakMap<Square[], Square[][]>();

export const DEFAULT_TIME_LIMIT_MS = 10_000;

/** Undefined if time ran out between reaching a bound and listing its groups. */
async function proofOf(output: Output): Promise<Proof | CoverProof | undefined> {
  const kind = PROOFS[output.proof];
  if (kind === 'groups') return { kind, groups: await groupsOf(output) };
  if (kind === 'witnesses') {
    const squares = await theRecord(output, 'witnesses').squares.all();
    coverersOf.set(squares, await groupsOf(output));
    return { kind, squares };
  }
  if (kind === 'formula') return withWords({ kind, text: output.formula }, JSON.parse(output.phrase));
  return kind === 'search' ? { kind, nodes: Math.max(1, output.nodes) } : undefined;
}

function placeRequest(problem: Problem, options: PlaceOptions): Request {
  checkOptions(options, 'lexicographic', 'proof', 'offset', 'limit');
  const { lexicographic = false, proof = false, offset = 0, limit } = options;
  return requestFor('place', problem, {
    lexicographic: +lexicographic,
    proof: +proof,
    offset: Math.min(offset, 2 ** 53),
    limit,
  });
}

async function placementOf(output: Output, squares: Square[], wantsProof = false): Promise<AnyPlacement> {
  const { added, bound, method } = output;
  const optimal = added === bound;
  const placement: AnyPlacement = { added, squares, optimal, bound, lexicographic: output.lexicographic === 1, method };
  const proof = wantsProof && optimal && (await proofOf(output));
  return proof ? { ...placement, proof } : placement;
}

/** Adds as many pieces as possible so that none attacks another or, for a cover, as few as will do. */
export function place(problem: WithGoal, options?: PlaceOptions): Promise<AnyPlacement>;
export function place(problem: Problem, options?: PlaceOptions): Promise<Placement>;
export async function place(problem: Problem, options: PlaceOptions = {}): Promise<AnyPlacement> {
  const request = placeRequest(problem, options);
  const { proof, timeLimit = DEFAULT_TIME_LIMIT_MS } = options;
  const output = await runWithHelp(request, { ...options, timeLimit }, aimOf(problem).sign);
  return placementOf(output, await arrangementOf(output), proof);
}

export const placeInStages = (problem: Problem, options: PlaceOptions): Stages<AnyPlacement> =>
  lazily(() =>
    stagesWithHelp(placeRequest(problem, options), options, aimOf(problem).sign, (request, controls) =>
      inStages(request, controls, (output, squares) =>
        placementOf(output, squares, output.done && Boolean(request.options.proof)),
      ),
    ),
  );

/** The best arrangement that is known, and a bound. */
export type Most = Pick<Placement, 'added' | 'bound' | 'squares'> & { lexicographic?: boolean };

export const unknownBest = (problem: Problem): Most => ({ ...aimOf(problem).unknown, squares: [] });

/** Nothing is known if the given pieces are in conflict, or if no method takes the board. */
export const nothingKnown =
  (problem: Problem) =>
  (error: unknown): Most => {
    if (!(error instanceof NonattackError) || (error.code !== 'conflict' && error.code !== 'limit')) throw error;
    return unknownBest(problem);
  };

/** For the board, which carries on whatever is wrong with the given pieces. */
export const mostThatFit = (problem: Problem, options: PlaceOptions): Promise<Most> =>
  place(problem, options).catch((error) =>
    error?.code === 'impossible'
      ? { ...unknownBest(problem), bound: Number.POSITIVE_INFINITY }
      : nothingKnown(problem)(error),
  );

/** What is wrong with an answer. Only a cover can be incomplete. */
export interface Faults {
  conflicts: Conflict[];
  isIncomplete?: boolean;
}

/** The verdict on an answer of `own` pieces. */
export function graded(
  problem: Problem,
  own: number,
  { conflicts, isIncomplete }: Faults,
  { added, bound }: Omit<Most, 'squares'>,
): AnyVerification {
  if (conflicts.length || isIncomplete)
    return { verdict: conflicts.length ? 'illegal' : 'incomplete', conflicts, best: added };
  const { sign, behind, optimum } = aimOf(problem);
  if (sign * own < sign * added) return { verdict: behind, conflicts, best: added };
  return { verdict: own === bound ? optimum : 'unproved', conflicts, best: own };
}

/** The verdict where a best answer must be the lexicographically first too. `most` must list all its squares. */
export function gradedByOrder(problem: Problem, own: Square[], faults: Faults, most: Most): AnyVerification {
  const verification = graded(problem, own.length, faults, most);
  if (verification.verdict !== aimOf(problem).optimum) return verification;
  if (!most.lexicographic) return { ...verification, verdict: 'unproved' };
  if (!departureOf(own, most.squares)) return verification;
  return { ...verification, verdict: 'not-first', first: most.squares.map(squareOfGiven) };
}

async function faultsOf(problem: Problem, squares: Square[], options: Controls): Promise<Faults> {
  const { faultsBy: task, wantsPeace } = aimOf(problem);
  const output = await run(requestFor(task, problem, wantsPeace ? {} : { limit: 0 }, { squares }), options);
  return {
    conflicts: wantsPeace ? await conflictsOf(output) : [],
    isIncomplete:
      task === 'free'
        ? theRecord(output, 'squares').squares.length > 0
        : task === 'check' && theRecord(output, 'attacked').unattacked > 0,
  };
}

/** Grades someone's own answer: the squares of the pieces that they added. */
export function verify(
  problem: WithGoal,
  squares: Square[],
  options?: Controls & { lexicographic?: false },
): Promise<Verification<Verdict | CoverVerdict>>;
export function verify(problem: WithGoal, squares: Square[], options: VerifyOptions): Promise<AnyVerification>;
export function verify(
  problem: Problem,
  squares: Square[],
  options?: Controls & { lexicographic?: false },
): Promise<Verification>;
export function verify(
  problem: Problem,
  squares: Square[],
  options: VerifyOptions,
): Promise<Verification<Verdict | 'not-first'>>;
export async function verify(
  problem: Problem,
  squares: Square[],
  options: VerifyOptions = {},
): Promise<AnyVerification> {
  checkOptions(options, 'lexicographic');
  const request = requestFor('place', problem, options.lexicographic ? { lexicographic: 1 } : { limit: 0 });
  checkSquares(squares, problem.size, 'squares');
  const own = squares.map(squareOfGiven);
  const asked = { ...problem };
  const started = performance.now();
  const faults = await faultsOf(asked, own, options);
  const { timeLimit } = options;
  const left =
    timeLimit === undefined
      ? DEFAULT_TIME_LIMIT_MS
      : Math.max(0, Math.round(timeLimit - (performance.now() - started)));
  const most = await run(request, { ...options, timeLimit: left }, timeLimit === undefined)
    .then(async (output) => placementOf(output, await arrangementOf(output)))
    .catch(nothingKnown(asked));
  return options.lexicographic ? gradedByOrder(asked, own, faults, most) : graded(asked, own.length, faults, most);
}
