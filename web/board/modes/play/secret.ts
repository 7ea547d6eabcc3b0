/** A secret exercise, which is graded only once it is handed in. Nothing here gives its number away. */

import { tellConflict } from '../../../narrator/answer.ts';
import type { AnyVerification } from '../../../solver/place.ts';
import { say, sentences } from '../../../words/phrase.ts';
import type { Setup } from '../../state/state.ts';
import { button, when } from '../../view/widgets.ts';
import type { Display, Host } from '../mode.ts';
import type { Exercise, Known } from './exercise.ts';
import { isSolved, namedTarget, verificationOf } from './exercise.ts';
import { taskFor } from './progress.ts';

/** Where the author has named the number, a sound attempt is held against that, and not against the best. */
function gradeOf(exercise: Exercise, setup: Setup): AnyVerification['verdict'] | 'enough' | 'other' {
  const { verdict } = verificationOf(setup, exercise.standing, exercise.most);
  if (namedTarget(setup) === undefined || verdict === 'illegal' || verdict === 'incomplete') return verdict;
  return isSolved(exercise) ? 'enough' : 'other';
}

export function showSecret(setup: Setup, { standing, exercise }: Known, host: Host): Display {
  const { attempt, crossed, readonly, revealed, graded: isGraded } = setup;
  const { conflicts, conflictLegs, bare } = standing ?? {};
  const grade = isGraded && exercise && gradeOf(exercise, setup);
  const handIn = (): void => host.choose(() => ({ graded: true }));
  return {
    figures: [{ conflicts, conflictLegs, crossed, bare: grade ? bare : [] }],
    sentence: taskFor(namedTarget(setup), setup),
    detail: sentences(
      attempt.length && say('placed', { count: attempt.length }),
      conflicts?.[0] && tellConflict(conflicts[0], setup),
      grade && say(`verdict-${grade}`),
      grade && revealed && say('revealed', { hasReplaced: false }),
    ),
    working: isGraded && !grade ? { text: say('thinking') } : undefined,
    atHand: when(!readonly, () => button(say('check-answer'), handIn, { disabled: isGraded })),
  };
}
