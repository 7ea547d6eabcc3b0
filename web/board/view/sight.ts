/** Asks the solver what a piece on a square attacks, or what attacks that square. */
import type { Sight } from '../../picture/sight.ts';
import { attacks, conflictsAmong } from '../../solver/attacks.ts';
import { type Given, isAmong, isSame, type Problem, type Square, withPieces } from '../../text/problem.ts';
import { legsOfConflicts } from '../modes/rays.ts';

export interface Glance {
  /** With every piece that is drawn as a given one, and with no regions, since sharing one is no attack. */
  problem: Problem;
  square: Square;
  /** What would go on the square, if it is empty. */
  piece?: string;
  /** The piece may stand where it is attacked, so its own attacks matter there too. */
  mayBeAttacked: boolean;
}

/** Any piece will do to find out what attacks a square. */
const TARGET = 'pawn';

async function attacksOn(square: Square, problem: Problem, signal: AbortSignal): Promise<Sight['attacks']> {
  const withTarget = withPieces(problem, [[...square, TARGET]]);
  const conflicts = await conflictsAmong(withTarget, { signal });
  const onSquare = conflicts.filter(([, target]) => isSame(target, square));
  return problem.surface ? legsOfConflicts(onSquare, withTarget, signal) : onSquare;
}

export async function sightOf({ problem, square, piece, mayBeAttacked }: Glance, signal: AbortSignal): Promise<Sight> {
  const attackedIn = async (one: Problem): Promise<Square[]> => (await attacks(one, square, { signal })).squares;
  if (isAmong(square, problem.given)) return { attacked: await attackedIn(problem), attacks: [] };
  const incoming = await attacksOn(square, problem, signal);
  if (!piece || (incoming.length && !mayBeAttacked)) return { attacked: [], attacks: incoming };
  const imagined: Given = [...square, piece];
  return { attacked: await attackedIn(withPieces(problem, [imagined])), imagined, attacks: incoming };
}
