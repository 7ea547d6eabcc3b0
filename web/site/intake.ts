/** Text that arrives by typing, pasting, dropping or opening, and what the visitor is told of it. */

import { INSIDE } from '../board/inside.ts';
import { isSameProblem } from '../board/state/layout.ts';
import { letterOf } from '../board/view/keys.ts';
import { causeOf } from '../text/error.ts';
import type { Problem } from '../text/problem.ts';
import { checkTextLength, decode } from '../text/source.ts';
import { say, sentences } from '../words/phrase.ts';
import { goTo } from './address.ts';
import { byId } from './by-id.ts';
import { Nonattack } from './global.ts';
import { message, type Offer } from './message.ts';
import { board, onBoardChange, onShow } from './page.ts';
import { currentJudgement, showInput } from './printout.ts';
import type { Context, Reading } from './readings.ts';
import { verdictOn } from './verdict.ts';

const box = byId<HTMLTextAreaElement>('text');

/** While Play is on show only because an answer or a puzzle was pasted: that board, and the mode before it. */
let borrowed: { problem: Problem | undefined; mode: string } | undefined;

function context(): Context {
  const { result } = board;
  const most = result && ('best' in result ? result.best : 'added' in result ? result.added : undefined);
  return { ...onShow(), most, judged: currentJudgement(), chosenMode: borrowed?.mode };
}

const offersOf = (readings: Reading[], before?: () => void): Offer[] =>
  readings.map((reading) => [say('read-as', { reading: reading.name }), () => carryOut(reading, [], before)]);

/** `before` takes back an earlier reading of the same text. */
function carryOut({ attributes, asked, name, notes, kind }: Reading, others: Reading[], before?: () => void): void {
  before?.();
  const mode = borrowed?.mode ?? String(board.mode);
  if (attributes) goTo(attributes);
  if (attributes && kind !== 'link' && board.mode === 'play') borrowed = { problem: board.problem, mode };
  if (asked) showInput(asked);
  box.value = '';
  const undo = attributes && ((): void => board[INSIDE].undo());
  message.tell(sentences(say('was-read-as', { reading: name }), ...notes), [
    ...(undo ? [[say('undo'), undo] as Offer] : []),
    ...offersOf(others, undo),
  ]);
}

async function take(text: string): Promise<void> {
  const { chosen, others, fault } = await verdictOn(text, context(), Nonattack.check);
  if (chosen) return carryOut(chosen, others);
  message.tell(
    fault ? sentences(causeOf(fault), say('unchanged')) : say('ambiguous', { count: others.length }),
    offersOf(others),
    Boolean(fault),
  );
}

async function textOf(file: File): Promise<string> {
  checkTextLength(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

function receive(source: File | string | undefined): void {
  if (source) void message.attempt(async () => take(typeof source === 'string' ? source : await textOf(source)));
}

const isInField = (event: Event): boolean =>
  [HTMLInputElement, HTMLTextAreaElement].some((Field) => event.composedPath()[0] instanceof Field);

export function setUpIntake(): void {
  const picker = byId<HTMLInputElement>('file');
  let lastRead = '';
  const readBox = (): void => {
    lastRead = box.value;
    receive(lastRead);
  };
  onBoardChange(() => {
    if (board.mode !== 'play' || !isSameProblem(board.problem, borrowed?.problem)) borrowed = undefined;
  });
  byId('read').addEventListener('click', readBox);
  // A text that was refused stays, to be mended. The next paste takes its place, and is not joined to it.
  box.addEventListener(
    'paste',
    () => box.value === lastRead && box.selectionStart === box.selectionEnd && box.select(),
  );
  box.addEventListener('input', (event) => {
    if (/^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType)) readBox();
  });
  picker.addEventListener('change', () => {
    receive(picker.files?.[0]);
    picker.value = '';
    byId('message').scrollIntoView({ block: 'center' });
  });
  document.addEventListener('paste', (event) => {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData('text');
    // A spreadsheet's cells come both as text and as a picture.
    if (!isInField(event) || (file && !text)) receive(text || file);
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && isInField(event)) return;
    event.preventDefault();
    receive(file ?? event.dataTransfer?.getData('text'));
  });
  document.addEventListener('keydown', (event) => {
    const isUndo =
      (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === 'z' && !event.defaultPrevented;
    if (!isUndo || (isInField(event) && !(event.target === box && !box.value))) return;
    event.preventDefault();
    board[INSIDE].undo();
  });
}
