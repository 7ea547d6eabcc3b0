/** Lets a change wait for the end of a press, so that nothing moves under the pointer and the click is not lost.
 * Mouse events are used because a tap sends them too, around the moment at which it takes the focus. */

/** The path of the press that is going on. */
let pressed: EventTarget[] | undefined;
let waiting: (() => void)[] = [];

function release(): void {
  const actions = waiting;
  pressed = undefined;
  waiting = [];
  for (const action of actions) action();
}

/** A menu that opens keeps the release to itself. */
function press(event: Event): void {
  const path = event.composedPath();
  if (!path.some((node) => (node as Element).localName === 'select')) pressed = path;
}

const releaseIfUp = (event: Event): void => void ((event as MouseEvent).buttons || release());

/** It may be called again for the same document. */
export function watchPresses(document: Document): void {
  document.addEventListener('mousedown', press, true);
  document.addEventListener('mousemove', releaseIfUp, true);
  for (const type of ['mouseup', 'contextmenu', 'dragstart']) document.addEventListener(type, release, true);
}

/** Runs the action now or, during a press, as that ends and before its click. */
export function afterPress(action: () => void): void {
  if (pressed) waiting.push(action);
  else action();
}

/** Whether a button or the like within this element is being pressed. */
export const isPressingIn = (element: Element): boolean =>
  Boolean(pressed?.includes(element) && pressed.some((node) => (node as Element).matches?.('a, button, summary')));
