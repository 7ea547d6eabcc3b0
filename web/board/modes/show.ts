import { conflictsAmong } from '../../solver/attacks.ts';
import type { Mode } from './mode.ts';

/** A plain figure. The solver is asked only so that an unknown piece, or two on a square, is reported. */
export const showMode: Mode = {
  controls: () => [],
  isForWatching: true,
  addsNothing: true,
  question: ({ problem }) => problem,
  open: () => ({
    async answer({ problem }, signal) {
      await conflictsAmong(problem, { limit: 0, signal });
    },
    show: () => ({ figures: [{}] }),
  }),
};
