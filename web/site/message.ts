import { causeOf } from '../text/error.ts';
import type { Words } from '../words/phrase.ts';
import { byId } from './by-id.ts';
import { write } from './language.ts';
import { onBoardChange } from './page.ts';

export type Offer = [label: Words, action: () => unknown];

/** A place for telling the visitor something. What it says is usually about the board as it is, and so goes when that changes. */
export class Message {
  constructor(
    private readonly element: HTMLElement,
    { outlastsBoard = false } = {},
  ) {
    if (!outlastsBoard) onBoardChange(() => this.clear());
  }

  clear(): void {
    this.element.replaceChildren();
  }

  tell(words: Words, offers: Offer[] = [], isFault = false): void {
    const buttons = offers.map(([label, action]) =>
      write(
        Object.assign(document.createElement('button'), { type: 'button', onclick: () => this.attempt(action) }),
        label,
      ),
    );
    this.element.replaceChildren(write(document.createElement('span'), words), ...buttons);
    this.element.classList.toggle('fault', isFault);
  }

  /** Runs something that the visitor asked for, and reports what goes wrong. */
  async attempt(action: () => unknown, wordsFor = (cause: Words): Words => cause): Promise<void> {
    this.clear();
    try {
      await action();
    } catch (error) {
      this.tell(wordsFor(causeOf(error)), [], true);
    }
  }
}

/** Under the toolbar. */
export const message = new Message(byId('message'));
