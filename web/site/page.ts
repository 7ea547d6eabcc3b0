/** The explorer's own elements, and the state that its board holds. */
import type { NonattackBoard } from '../board/element.ts';
import { INSIDE } from '../board/inside.ts';
import type { Attributes } from '../board/state/attributes.ts';
import type * as api from '../index.ts';
import { messageOf } from '../text/error.ts';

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

/** The board as it stands, as attributes. The explorer's own controls are no part of that. */
export function currentState(): Attributes {
  const { controls: _, ...state } = board[INSIDE].describe();
  return state;
}
