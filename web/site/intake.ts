/** Text that arrives by typing, pasting, dropping or opening, and what the visitor is told of it. */
import { INSIDE } from '../board/inside.ts';
import { readProblem } from '../board/state/attributes.ts';
import { checkTextLength, decode } from '../text/source.ts';
import { readSquares } from '../text/squares.ts';
import { goTo } from './address.ts';
import { message, type Offer } from './message.ts';
import { board, byId, Nonattack, onShow } from './page.ts';
import { currentJudgement, showInput } from './printout.ts';
import { type Context, type Reading, verdictOn } from './readings.ts';

/** The solver reads a problem before it starts to count, so its faults come well within this. */
const CHECK_MS = 200;

const box = byId<HTMLTextAreaElement>('text');

function context(): Context {
  const { result } = board;
  const most = result && ('best' in result ? result.best : 'added' in result ? result.added : undefined);
  return { ...onShow(), most, judged: currentJudgement() };
}

/** Only the solver knows an unknown piece, or two things on one square. */
async function checkSound({ attributes }: Reading): Promise<void> {
  if (!attributes) return;
  const { problem } = readProblem(attributes);
  const own = readSquares(attributes.attempt ?? '', problem.size, Number(attributes.base ?? 1));
  await Nonattack.check(
    { ...problem, given: [...(problem.given ?? []), ...own] },
    { limit: 0, timeLimit: CHECK_MS },
  ).catch((error) => error.code === 'timeout' || error.code === 'limit' || Promise.reject(error));
}

const offersOf = (readings: Reading[], label: string, before?: () => void): Offer[] =>
  readings.map((reading) => [`${label} ${reading.name}`, () => carryOut(reading, [], before)]);

/** `before` takes back an earlier reading of the same text. */
async function carryOut(reading: Reading, others: Reading[], before?: () => void): Promise<void> {
  const { attributes, asked, name, notes } = reading;
  await checkSound(reading);
  before?.();
  if (attributes) goTo(attributes);
  if (asked) showInput(asked);
  box.value = '';
  const undo = attributes && ((): void => board[INSIDE].undo());
  message.say([`Read as ${name}.`, ...notes].join(' '), [
    ...(undo ? [['Undo', undo] as Offer] : []),
    ...offersOf(others, 'Read as', undo),
  ]);
}

async function take(text: string): Promise<void> {
  const { chosen, others, fault } = verdictOn(text, context());
  if (chosen) return carryOut(chosen, others);
  const doubt = `This can be read in ${others.length === 2 ? 'two' : 'several'} ways, so nothing has changed yet.`;
  message.say(fault ? `${fault.message} The board is as it was.` : doubt, offersOf(others, 'Read as'), Boolean(fault));
}

async function textOf(file: File): Promise<string> {
  checkTextLength(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

function receive(source: File | string | undefined): void {
  if (source) void message.attempt(async () => take(typeof source === 'string' ? source : await textOf(source)));
}

const isInField = (event: Event): boolean =>
  event.composedPath()[0] instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;

export function setUpIntake(): void {
  const picker = byId<HTMLInputElement>('file');
  let lastRead = '';
  const readBox = (): void => {
    lastRead = box.value;
    receive(lastRead);
  };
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
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData('text')];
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
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !event.defaultPrevented;
    if (!isUndo || (isInField(event) && !(event.target === box && !box.value))) return;
    event.preventDefault();
    board[INSIDE].undo();
  });
}
