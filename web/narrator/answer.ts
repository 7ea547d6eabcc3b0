/** The best number of pieces, its proof in a sentence, and what is wrong with pieces that conflict. */
import { chartOf, sharedRegion } from '../picture/regions.ts';
import type { Conflict } from '../solver/attacks.ts';
import type { AnyPlacement } from '../solver/place.ts';
import { wordsIn } from '../text/error.ts';
import { aimOf } from '../text/goal.ts';
import type { Problem } from '../text/problem.ts';
import { type Phrase, say, type Words } from '../words/phrase.ts';
import { regionsNamed, type Telling } from './names.ts';

export function tellAnswer({ added, optimal }: Pick<AnyPlacement, 'added' | 'optimal'>, problem: Problem): Phrase {
  const { kind } = aimOf(problem);
  return added ? say(`${kind}-answer`, { count: added, isProved: optimal }) : say(`${kind}-nothing`);
}

/** Undefined if there is nothing to prove, or no proof was asked for. */
export function tellProof({ added, bound, optimal, proof }: AnyPlacement, problem: Problem): Words | undefined {
  const { kind, sign } = aimOf(problem);
  if (!optimal) return say(`${kind}-stopped`, { bound });
  if (!proof || (!added && proof.kind !== 'groups')) return undefined;
  if (proof.kind === 'formula') return wordsIn(proof);
  if (proof.kind === 'search') return say(`${kind}-searched`, { count: added + sign, positions: proof.nodes });
  if (proof.kind === 'witnesses') return say('proof-by-witnesses', { count: added });
  return added ? say('proof-by-groups', { count: added, need: added + 1 }) : say('none-free');
}

export function tellConflict(conflict: Conflict, telling: Telling): Phrase {
  const [attacker, target] = conflict;
  const region = sharedRegion(chartOf(telling.problem.regions), conflict);
  if (region === undefined) return say('conflict-attack', { attacker, target });
  return say('conflict-region', { attacker, target, region: regionsNamed([region], telling) });
}
