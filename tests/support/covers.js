// Covers, as plainly as they can be said. Added pieces stand on the board and block rays, as given ones do.
import { Rules } from './rules.js';

export const COVERS = ['cover', 'cover-independent', 'cover-total'];

export const withPieces = (problem, squares) =>
  new Rules({ ...problem, given: [...(problem.given ?? []), ...squares] });

function bareOn(rules) {
  const wanted = rules.problem.goal === 'cover-total' ? rules.squares('empty', 'piece') : rules.squares('empty');
  return wanted.filter((square) => !rules.given.some((one) => rules.reaches(one, square)));
}

export function isCover(problem, squares) {
  const rules = withPieces(problem, squares);
  return !bareOn(rules).length && !(problem.goal === 'cover-independent' && rules.conflicts().length);
}

/** Every cover of any size, in lexicographic order. */
export function* covers(problem, rest = new Rules(problem).squares('empty'), chosen = []) {
  if (isCover(problem, chosen)) yield chosen;
  for (const [i, square] of rest.entries()) yield* covers(problem, rest.slice(i + 1), [...chosen, square]);
}

/** For each bare square, the places in `open` from which one more piece would cover it. */
export function needsOf(problem) {
  const rules = new Rules(problem);
  const open = problem.goal === 'cover-independent' ? rules.free() : rules.squares('empty');
  const meets = (from, square) =>
    rules.key(from) === rules.key(square) ? problem.goal !== 'cover-total' : rules.reaches(from, square);
  const bare = bareOn(rules);
  return { open, bare, needs: bare.map((square) => open.flatMap((from, i) => (meets(from, square) ? [i] : []))) };
}

export function areWitnesses(problem, squares) {
  const { bare, needs } = needsOf(problem);
  const lists = squares.map((square) => needs[bare.findIndex((one) => String(one) === String(square))]);
  return lists.every(Boolean) && new Set(lists.flat()).size === lists.flat().length;
}
