/** A score as a sum that a reader can check, and how it stands to the best. */
import type { Best } from '../solver/best.ts';
import type { Square } from '../text/problem.ts';
import { type Values, valueAt } from '../text/values.ts';
import { joined, type Phrase, say, type Value, type Words } from '../words/phrase.ts';

/** A longer sum is given row by row, unless that too has more than MOST_ROWS terms. */
const MOST_TERMS = 16;
const MOST_ROWS = 40;

const total = (terms: number[]): number => terms.reduce((sum, term) => sum + term, 0);

export const scoreOf = (scored: Square[], values: Values | undefined): number =>
  total(scored.map((square) => valueAt(values, square)));

/** Such as 5 − 3 + 4 = 6. */
function equation(terms: number[]): Words {
  const signed = (term: number, i: number): Value[] =>
    i ? [term < 0 ? ' \u2212\u00a0' : ' +\u00a0', Math.abs(term)] : [term];
  return joined([...terms.flatMap(signed), ' =\u00a0', total(terms)], '');
}

/** The squares must be sorted. */
export function tellSum(scored: Square[], values: Values | undefined): Phrase {
  const count = scored.length;
  if (!count) return say('sum-of-none');
  if (!values) return say('sum-of-ones', { count });
  const terms = scored.map((square) => valueAt(values, square));
  if (count === 1) return say('sum-of-one', { score: total(terms) });
  if (count <= MOST_TERMS) return say('sum-of-squares', { sum: equation(terms) });
  const rows = new Map<number, number>();
  for (const square of scored) rows.set(square[0], (rows.get(square[0]) ?? 0) + valueAt(values, square));
  if (rows.size > MOST_ROWS || rows.size === 1) return say('sum-of-many', { count, score: total(terms) });
  return say('sum-of-rows', { count, sum: equation([...rows.values()]) });
}

/** How the solver knows, or how far it got. */
export function tellBound({ optimal, bound, method }: Best): Phrase {
  if (!optimal) return say('best-stopped', { bound });
  return say(method === 'assignment' || method === 'cut' ? `best-by-${method}` : 'best-by-bound');
}

/** For the reader's own score, from an attempt that keeps the rules. */
export function tellAgainst(own: number, { score, bound, optimal }: Best): Phrase {
  if (own === bound) return say('own-is-best');
  if (own < score) return say('own-behind', { best: score, gap: score - own, isProved: optimal });
  return say(own > score ? 'own-ahead' : 'own-level', { best: score, bound });
}
