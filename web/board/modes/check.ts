/** What the given pieces attack together, the safe squares and the conflicts. */

import { tellConflict } from '../../narrator/answer.ts';
import { type Check, check, coverage } from '../../solver/attacks.ts';
import type { Square } from '../../text/problem.ts';
import { canVisit } from '../../text/problem.ts';
import type { Phrase, Words } from '../../words/phrase.ts';
import { say, sentences } from '../../words/phrase.ts';
import { isEqual } from '../state/equal.ts';
import type { Setup } from '../state/state.ts';
import type { Display, Figure, Mode, Run } from './mode.ts';
import { legsOfConflicts } from './rays.ts';

/** A piece hides its square's number. */
async function countsOn({ problem }: Setup, signal: AbortSignal): Promise<Figure> {
  if (!problem.given || !canVisit(problem)) return {};
  const counts = await coverage(problem, { signal });
  for (const [row, col] of problem.given) (counts[row - 1] as unknown[])[col - 1] = null;
  const bare: Square[] = [];
  let most = 2;
  for (const [row, line] of counts.entries())
    for (const [col, count] of line.entries()) {
      if (count === 0) bare.push([row + 1, col + 1]);
      most = Math.max(most, count ?? 0);
    }
  return { heat: { counts, least: 0, most, isOfAttackers: true }, bare };
}

function answerOf({ attacked, unattacked }: Check): Phrase {
  if (unattacked) return say('check-answer-counts', { attacked, safe: unattacked });
  return say(attacked ? 'check-all-attacked' : 'check-full');
}

function detailOf({ conflicts: [first, ...more], unattacked }: Check, isDrawn: boolean, setup: Setup): Words {
  return sentences(
    isDrawn && say('check-key', { hasSafe: unattacked > 0 }),
    first ? tellConflict(first, setup) : say('check-peace'),
    more.some(([attacker, target]) => !isEqual([target, attacker], first)) && say('check-others'),
  );
}

class CheckRun implements Run {
  private found: { result: Check; figure: Figure } | undefined;

  async answer(setup: Setup, signal: AbortSignal): Promise<Check> {
    const result = await check(setup.problem, { signal });
    const { conflicts } = result;
    const conflictLegs = await legsOfConflicts(conflicts, setup.problem, signal);
    this.found = { result, figure: { ...(await countsOn(setup, signal)), conflicts, conflictLegs } };
    return result;
  }

  show(setup: Setup): Display {
    if (!this.found) return { figures: [{}], working: { text: say('counting') }, detailLines: 2 };
    const { result, figure } = this.found;
    return {
      figures: [figure],
      sentence: setup.problem.given ? answerOf(result) : say('check-empty'),
      detail: setup.problem.given && detailOf(result, Boolean(figure.heat), setup),
      detailLines: 2,
    };
  }
}

export const checkMode: Mode = {
  controls: () => ['reset'],
  addsNothing: true,
  question: ({ problem }) => problem,
  open: () => new CheckRun(),
};
