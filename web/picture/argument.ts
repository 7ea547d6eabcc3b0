import type { Argument } from '../solver/explain.ts';
import type { Square } from '../text/problem.ts';

/** All its groups, if it has no cases, so that one picture can show it. */
export function groupsAlone({ groups, patches, cases }: Argument): Square[][] | undefined {
  const inner = patches.map(({ argument }) => groupsAlone(argument));
  return cases.length || inner.includes(undefined) ? undefined : [...groups, ...(inner as Square[][][]).flat()];
}
