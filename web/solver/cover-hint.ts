/** For the board: the reasons of covers. nonattack_records.h says what each part is. */
import type { Problem, Square } from '../text/problem.ts';
import { requestFor } from './codec.ts';
import type { Controls } from './options.ts';
import { findRecord, groupsOf, recordsIn } from './output.ts';
import type { Records } from './records.ts';
import { run } from './run.ts';

/** Why the pieces that are left cannot finish a cover, once one stands on `taken`. */
export interface Shortfall {
  reason: Records['shortfall']['reason'];
  taken: Square | undefined;
  squares: Square[];
  widest: Square;
  bare: Square[];
  /** Of each witness. */
  coverers: Square[][];
}

/** A piece on `best`, which is one of the `coverers` of the square `bare`, leaves a way to finish. */
export interface CoverStep {
  bare: Square;
  coverers: Square[];
  best: Square;
  /** The bare squares that it covers. */
  covered: Square[];
  basis: Records['coverHint']['basis'];
  refuted: Shortfall[];
}

interface Position {
  /** How many pieces may be added. */
  left: number;
  crossed?: Square[];
  /** Squares that would finish the cover, though some may be crossed out. Absent if there are none. */
  way?: Square[];
}

/** The next step, or why there is none. Neither, on a board that is too large, or where nothing was found. */
export async function reasonOfCover(
  problem: Problem,
  { left, crossed = [], way }: Position,
  options: Controls,
): Promise<{ step?: CoverStep; shortfall?: Shortfall }> {
  const list = Int32Array.from([...crossed, ...(way ? [[0, 0], ...way] : [])].flat());
  const output = await run({ ...requestFor('hint', problem, { add: left }), list }, options);
  const groups = await groupsOf(output);
  const hint = findRecord(output, 'coverHint');
  const covered = (hint && groups.shift()) ?? [];
  const shortfalls = Array.from(recordsIn(output, 'shortfall'), ({ reason, taken, widest, squares }): Shortfall => {
    const [bare = [], ...coverers] = groups.splice(0, reason === 'witnesses' ? 1 + squares.length : 1);
    return { reason, taken: hint && taken, squares: squares.toArray(), widest, bare, coverers };
  });
  if (!hint) return { shortfall: shortfalls[0] };
  const { bare, best, coverers, basis } = hint;
  return {
    step: { bare, best, coverers: coverers.toArray(), covered, basis, refuted: shortfalls },
  };
}
