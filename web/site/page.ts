/** The explorer's own elements, and the state that its board holds. */
import type { NonattackBoard } from '../board/element.ts';
import { ATTRIBUTES } from '../board/setup.ts';
import type * as api from '../index.ts';
import { messageOf } from '../text/error.ts';
import { LISTS } from '../text/problem.ts';
import { type Attributes, attributesOf } from './link.ts';

/** The page uses the same script as any author would, rather than a second copy of the solver. */
export const { Nonattack } = globalThis as unknown as { Nonattack: typeof api };

export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;
export const board = byId<NonattackBoard>('board');

/** Shown under the page's toolbar until the next thing happens. */
export function tell(message: string, isFault = false): void {
  byId('message').textContent = message;
  byId('message').classList.toggle('fault', isFault);
}

/** Runs something the visitor asked for, and reports what goes wrong. */
export async function attempt(action: () => unknown, prefix = ''): Promise<void> {
  try {
    await action();
  } catch (error) {
    tell(prefix + messageOf(error), true);
  }
}

const USED_ONLY_IN: Record<string, string | undefined> = {
  at: 'attacks',
  attempt: 'play',
  add: 'count',
  method: 'steps',
  proof: 'place',
  lexicographic: 'place',
};

/** The board as it stands, as attributes. The explorer's own controls are no part of that. */
export function currentState(): Attributes {
  const { problem } = board;
  const mode = board.getAttribute('mode') ?? 'place';
  const state = problem ? attributesOf(problem, Number(board.getAttribute('base') ?? 1)) : {};
  for (const name of ATTRIBUTES) {
    const value = board.getAttribute(name);
    if (
      value === null ||
      [...LISTS, 'size', 'piece', 'controls'].includes(name) ||
      (USED_ONLY_IN[name] ?? mode) !== mode
    )
      continue;
    state[name] = value;
  }
  const rivals = board.getAttribute('piece')?.split(' ').slice(1) ?? [];
  if (mode === 'attacks' && state.piece) state.piece = [state.piece, ...rivals].join(' ');
  return state;
}
