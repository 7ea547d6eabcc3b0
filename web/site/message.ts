import { messageOf } from '../text/error.ts';
import { byId, onBoardChange } from './page.ts';

export type Offer = [label: string, action: () => unknown];

/** A place for telling the visitor something. What it says is about the board as it is, so it goes when that changes. */
export class Message {
  constructor(private readonly element: HTMLElement) {
    onBoardChange(() => this.clear());
  }

  clear(): void {
    this.element.replaceChildren();
  }

  say(text: string, offers: Offer[] = [], isFault = false): void {
    const buttons = offers.map(([textContent, action]) =>
      Object.assign(document.createElement('button'), {
        type: 'button',
        textContent,
        onclick: () => this.attempt(action),
      }),
    );
    this.element.replaceChildren(text, ...buttons);
    this.element.classList.toggle('fault', isFault);
  }

  /** Runs something that the visitor asked for, and reports what goes wrong. */
  async attempt(action: () => unknown, prefix = ''): Promise<void> {
    this.clear();
    try {
      await action();
    } catch (error) {
      this.say(prefix + messageOf(error), [], true);
    }
  }
}

/** Under the toolbar. */
export const message = new Message(byId('message'));
