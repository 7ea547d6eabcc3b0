import type { Check, Comparison } from '../solver/attacks.ts';
import type { Best } from '../solver/best.ts';
import type { Count } from '../solver/count.ts';
import type { CoverProof, CoverVerdict, Placement, Verification } from '../solver/place.ts';
import type { Step } from '../solver/steps.ts';
import type { Square } from '../text/problem.ts';

export interface PlayResult extends Verification {
  /** The reader's pieces, sorted. */
  squares: Square[];
  /** Whether a solution has been shown for this problem. */
  revealed: boolean;
  /** How many hints have been taken for it. */
  hints: number;
}

export type BoardResult = Placement | Comparison | (number | null)[][] | Count | Step | PlayResult;

/** What `result` is besides: in the modes `check` and `best`, with a cover for the goal, or in `play` with `lexicographic`. */
export type CoverResult =
  Check | Best | Placement<CoverProof> | (Omit<PlayResult, 'verdict'> & { verdict: CoverVerdict | 'not-first' });
