/** Keeps the browser's address and history in step with the board. */

import type { Attributes } from '../attributes.ts';
import { BARE, readLink, writeLink } from '../link.ts';
import { say } from '../words/phrase.ts';
import { fitToFrame } from './frame.ts';
import { message } from './message.ts';
import { currentState, onBoardChange, show } from './page.ts';

/** Browsers limit how long a URL may be, and how often it may change. */
const LONGEST_LINK = 500_000;
const LINK_DELAY_MS = 150;

let timer: ReturnType<typeof setTimeout> | undefined;

/** A board that is too large for the address goes in the history's own state, for Back and Reload. */
function record(how: 'replaceState' | 'pushState'): void {
  clearTimeout(timer);
  if (document.body.classList.contains('bare')) return;
  const link = writeLink(currentState());
  if (link.length <= LONGEST_LINK) history[how](null, '', link);
  else history[how](link, '', '#');
}

/** The board that is replaced stays one step back, in the browser's history and in the board's own. */
export function goTo(attributes: Attributes): void {
  record('replaceState');
  show('swap', attributes);
  record('pushState');
}

function open(first: Attributes): Promise<void> {
  clearTimeout(timer);
  const fragment = typeof history.state === 'string' ? history.state : location.hash;
  return message.attempt(
    () => {
      const link = fragment.length > 1 ? readLink(fragment) : first;
      show('load', link);
      if (BARE in link) fitToFrame();
    },
    (cause) => say('link-failed', { cause }),
  );
}

/** `first` is for an address that names no board, or a broken one. */
export function setUpAddress(first: Attributes): void {
  show('load', first);
  onBoardChange(() => {
    clearTimeout(timer);
    timer = setTimeout(() => record('replaceState'), LINK_DELAY_MS);
  });
  addEventListener('popstate', () => open(first));
  void open(first);
}
