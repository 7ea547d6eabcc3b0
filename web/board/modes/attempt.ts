import { isSame } from '../../text/problem.ts';
import { say } from '../../words/phrase.ts';
import { listAt } from '../state/layout.ts';
import type { Mode } from './mode.ts';

/** The move of a mode in which a click puts down a piece of the reader's own, or takes it up. */
export const ATTEMPTING: Mode['own'] = {
  name: say('my-piece'),
  typed: { label: say('my-pieces'), squares: ({ attempt }) => attempt, moves: (attempt) => ({ attempt }) },
  press({ problem, attempt, crossed }, square) {
    const others = attempt.filter((one) => !isSame(one, square));
    if (listAt(problem, square)) return {};
    if (others.length < attempt.length) return { attempt: others, crossed };
    return { attempt: [...others, square], crossed: crossed.filter((one) => !isSame(one, square)) };
  },
};
