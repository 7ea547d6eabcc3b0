/** The explorer's own elements, and the state that its board holds. */

import type { Attributes } from '../attributes.ts';
import { ATTRIBUTES, CONTROLS } from '../attributes.ts';
import type { NonattackBoard } from '../board/element.ts';
import { INSIDE } from '../board/inside.ts';
import { FOUNDING, type OnShow } from '../founding.ts';
import { BARE, type Link } from '../link.ts';
import { MAX_SIDE, type Problem, type Square } from '../text/problem.ts';
import { readSquares } from '../text/squares.ts';
import { byId } from './by-id.ts';

export const board = byId<NonattackBoard>('board');

/** The board as it stands, as attributes. The explorer's own controls are no part of that. */
export function currentState(): Attributes {
  const { controls: _, ...state } = board[INSIDE].describe();
  return state;
}

export function onShow(): OnShow {
  const attributes = currentState();
  return { attributes, problem: board.problem as Problem };
}

const listeners: (() => void)[] = [];
const observer = new MutationObserver(() => notify());
observer.observe(board, { attributeFilter: ATTRIBUTES });
board.addEventListener('change', () => notify());

function notify(): void {
  observer.takeRecords();
  for (const listener of listeners) listener();
}

/** For any change to the board, by the visitor or by this page. */
export const onBoardChange = (listener: () => void): void => void listeners.push(listener);

const { boardFor, sample } = FOUNDING.rooks;
const OPENING = boardFor(sample);

/** The opening board's rooks only illustrate its problem, so they are not to turn into another piece. */
function samplesIn({ piece, given = '' }: Attributes): Square[] {
  const hasOpening = piece === OPENING.piece && `${given} `.startsWith(`${OPENING.given} `);
  return hasOpening ? (readSquares(OPENING.given as string, MAX_SIDE) as Square[]) : [];
}

/** With `load`, the board has no past. With `swap`, Undo brings back the one before. Listeners hear of it at once. */
export function show(how: 'load' | 'swap', { [BARE]: bare, ...attributes }: Link): void {
  const isBare = bare !== undefined;
  document.body.classList.toggle('bare', isBare);
  const hidden: string[] = attributes.secret === undefined ? [] : ['hint', 'solution', 'puzzle'];
  const shown = {
    ...(!attributes.regions && !attributes.groups && { size: '8' }),
    ...(!isBare && { controls: CONTROLS.filter((name) => !hidden.includes(name)).join(' ') }),
    ...attributes,
  };
  board[INSIDE][how](shown, isBare ? [] : samplesIn(attributes));
  notify();
}

export function save(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
