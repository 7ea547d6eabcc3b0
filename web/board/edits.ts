/** Changes to a problem, and their history. Nothing here alters a problem in place. */
import { type Given, isOnBoard, isSame, LISTS, type Problem, type Size, type Square, tidied } from '../text/problem.ts';

export type List = (typeof LISTS)[number];

export const listAt = (problem: Problem, square: Square): List | undefined =>
  LISTS.find((list) => problem[list]?.some((one) => isSame(one, square)));

function keeping(problem: Problem, keep: (square: Given) => boolean): Problem {
  return {
    ...problem,
    given: problem.given?.filter(keep),
    holes: problem.holes?.filter(keep),
    walls: problem.walls?.filter(keep),
  };
}

/** Clears the square, and then puts it on the list, if there is one. */
export function withSquare(problem: Problem, square: Given, list?: List): Problem {
  const cleared = keeping(problem, (one) => !isSame(one, square));
  return tidied(list ? { ...cleared, [list]: [...(cleared[list] ?? []), square] } : cleared);
}

export const resized = (problem: Problem, size: Size): Problem =>
  tidied({ ...keeping(problem, (one) => isOnBoard(one, size)), size });

const MOST_REMEMBERED = 200;

export class History<State> {
  private past: State[] = [];
  private future: State[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  remember(before: State): void {
    this.past = [...this.past.slice(1 - MOST_REMEMBERED), before];
    this.future = [];
  }

  /** Gives the state to go to, if there is one. */
  travel(direction: 'undo' | 'redo', present: State): State | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    if (from.length) to.push(present);
    return from.pop();
  }
}
