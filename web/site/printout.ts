/** The answer as text, beside the board: a founding problem's as its judge prints it, and any other placement's squares. */

import { afterPress, watchPresses } from '../board/view/press.ts';
import { type Case, caseOn, FOUNDING } from '../founding.ts';
import type { Placement } from '../solver/place.ts';
import { MAX_LIST } from '../text/problem.ts';
import { say } from '../words/phrase.ts';
import { byId } from './by-id.ts';
import { Nonattack } from './global.ts';
import { write } from './language.ts';
import { message } from './message.ts';
import { board, onBoardChange, onShow, save } from './page.ts';
import { stored } from './storage.ts';

const MOST_LINES = 1000;
/** With more lines than this a box scrolls, so the keyboard must be able to reach it. */
const LINES_IN_VIEW = 6;

/** A pook input may have several sizes, and its board only the last. It is kept for the tab's life, through
 * Undo and Reload, and shown whenever that board is. */
const KEPT = 'nonattack pook input';
let pooks = stored(() => sessionStorage.getItem(KEPT));
let judged: (Case & { output: string }) | undefined;
let turn = 0;

function caseOnShow(): Case | undefined {
  const shown = onShow();
  const asked = caseOn(shown);
  const isKept = asked?.judge === 'pook' && pooks && FOUNDING.pook.boardFor(pooks).size === shown.attributes.size;
  return isKept ? { judge: 'pook', input: pooks as string } : asked;
}

export const currentJudgement = (): typeof judged => judged;

/** The lines of a box, cut short if they are many. Gives how many were cut. */
export function fill(id: string, text: string, total?: number): number {
  const lines = text ? text.trimEnd().split('\n') : [];
  const cut = (total ?? lines.length) - Math.min(lines.length, MOST_LINES);
  const box = byId(id);
  box.textContent = [...lines.slice(0, MOST_LINES), ...(cut ? ['…'] : [])].join('\n');
  if (lines.length > LINES_IN_VIEW || lines.some((line) => line.length > 12)) box.tabIndex = 0;
  else box.removeAttribute('tabindex');
  return cut;
}

const linesOf = ({ added, squares }: Placement, most: number, base = 1): string =>
  `${[added, ...squares.slice(0, most).map((square) => square.map((line) => line - 1 + base).join(' '))].join('\n')}\n`;

function offerRest(cut: number, whole?: () => Promise<string>): void {
  const [note, button] = byId('shortened').children as unknown as [HTMLElement, HTMLElement];
  byId('shortened').hidden = !cut;
  write(note, say('lines-cut', { count: cut }));
  button.hidden = !whole;
  button.onclick = () => message.attempt(async () => save('answer.txt', new Blob([(await whole?.()) ?? ''])));
}

/** The rooks' answer can be far too long for `judge`, so its start is taken from `place`. */
async function outputOf({ judge, input }: Case): Promise<[text: string, lines?: number]> {
  if (judge !== 'rooks') return [await Nonattack.judge(judge, input)];
  const placement = await Nonattack.place(onShow().problem, { limit: MOST_LINES });
  return [linesOf(placement, MOST_LINES), placement.added + 1];
}

async function showCase(asked: Case): Promise<void> {
  const own = turn;
  write(byId('statement'), FOUNDING[asked.judge].statement);
  fill('input', asked.input);
  // Where the rooks attack each other there is no output, and the board says why.
  const [output, lines] = await outputOf(asked).catch((): [string, number?] => ['']);
  await new Promise<void>(afterPress);
  if (own !== turn) return;
  judged = { ...asked, output };
  const isWithinLimit = (lines ?? 0) <= MAX_LIST + 1;
  offerRest(fill('output', output, lines), isWithinLimit ? () => Nonattack.judge(asked.judge, asked.input) : undefined);
}

function showPlacement(placement: Placement): void {
  const base = Number(board.base);
  const isWhole = placement.squares.length === placement.added;
  const cut = fill('squares', linesOf(placement, MOST_LINES, base), placement.added + 1);
  offerRest(cut, isWhole ? async () => linesOf(placement, placement.added, base) : undefined);
}

function update(): void {
  const asked = caseOnShow();
  const { result } = board;
  const placement = result && 'optimal' in result ? result : undefined;
  byId('printout').hidden = !asked && board.mode !== 'place';
  byId('judged').hidden = !asked;
  byId('listed').hidden = Boolean(asked);
  if (asked && asked.judge === judged?.judge && asked.input === judged.input) return;
  turn++;
  judged = undefined;
  for (const id of ['output', 'squares']) offerRest(fill(id, ''));
  if (asked) void showCase(asked);
  else if (placement) showPlacement(placement);
}

/** Call it just after the input's board is shown. */
export function showInput({ judge, input }: Case): void {
  if (judge !== 'pook') return;
  pooks = input;
  stored(() => sessionStorage.setItem(KEPT, input));
  update();
}

export function setUpPrintout(): void {
  watchPresses(document);
  onBoardChange(update);
  board.addEventListener('result', () => byId('judged').hidden && update());
}
