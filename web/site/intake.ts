/** Boards and judges' inputs that arrive as text: typed, pasted, dropped or opened. */

import { type Attributes, attributesOf } from '../board/state/attributes.ts';
import type { JudgeName } from '../solver/judge.ts';
import { messageOf } from '../text/error.ts';
import { readAttackInput, readRooksInput } from '../text/judge-input.ts';
import type { Parsed } from '../text/parse.ts';
import { readBoard } from '../text/parse.ts';
import { checkTextLength, decode } from '../text/source.ts';
import { attempt, board, byId, currentState, Nonattack, tell } from './page.ts';

type Show = (attributes: Attributes) => void;

const kind = byId<HTMLSelectElement>('text-kind');
const input = byId<HTMLTextAreaElement>('text');
const output = byId<HTMLTextAreaElement>('output');
const status = byId('text-status');

/** Text that does not name its size or piece takes those of the board in view. */
function readText(text: string): Parsed {
  const { size, piece } = board.problem ?? {};
  const base = byId<HTMLInputElement>('from-zero').checked ? 0 : 1;
  const withPiece = (options: { size?: typeof size }): Parsed => {
    const parsed = readBoard(text, { ...options, base, notes: [] });
    const isSettled = parsed.problem.piece && !(parsed.problem.piece === 'pawn' && piece === 'pook');
    if (isSettled || !piece) return parsed;
    const again = readBoard(text, { ...options, base, piece, notes: [] });
    return { ...again, notes: [...again.notes, `The piece to add is still the ${piece}.`] };
  };
  try {
    const parsed = withPiece({});
    if (!parsed.notes.some((note) => note.includes('gives no size'))) return parsed;
  } catch (error) {
    if (!messageOf(error).match(/give the size|8 by 8 board/i)) throw error;
  }
  return withPiece({ size });
}

/** The board in view changes only if the text is sound. */
async function takeBoard(text: string, show: Show): Promise<string> {
  const { problem, notes } = readText(text);
  await Nonattack.check(problem, { limit: 0, timeLimit: 200 }).catch(
    (error) => error.code === 'timeout' || Promise.reject(error),
  );
  const { mode = 'place', coordinates = 'numbers' } = currentState();
  show({ mode, coordinates, ...attributesOf(problem) });
  return ['Read the board.', ...notes].join(' ');
}

async function takeInput(name: JudgeName, text: string, show: Show): Promise<string> {
  output.value = await Nonattack.judge(name, text);
  byId('output-box').hidden = false;
  if (name === 'rooks') show(attributesOf(readRooksInput(text)));
  if (name === 'rook-or-bishop') {
    const { problem, at } = readAttackInput(text);
    show({ ...attributesOf(problem), mode: 'attacks', piece: 'rook bishop', at: at.join() });
  }
  return '';
}

async function textOf(file: File): Promise<string> {
  checkTextLength(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

export function offerJudge([name, sample]: [string, string] = ['', '']): void {
  kind.value = name;
  input.placeholder = sample || '. Q . .\n. . . Q\n# . . .\n. . o .';
  byId('output-box').hidden = true;
}

export function setUpIntake(show: Show): void {
  const submit = async (): Promise<void> => {
    byId('output-box').hidden = true;
    try {
      status.textContent = await (kind.value
        ? takeInput(kind.value as JudgeName, input.value, show)
        : takeBoard(input.value, show));
      status.classList.remove('fault');
    } catch (error) {
      status.textContent = messageOf(error);
      status.classList.add('fault');
    }
  };
  const take = (source: File | string | undefined): void => {
    if (source)
      void attempt(async () => tell(await takeBoard(typeof source === 'string' ? source : await textOf(source), show)));
  };
  const isInField = (event: Event): boolean =>
    event.composedPath()[0] instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;

  byId('read').addEventListener('click', submit);
  input.addEventListener('paste', () => setTimeout(submit));
  byId<HTMLInputElement>('file').addEventListener('change', ({ target }) =>
    attempt(async () => {
      const picker = target as HTMLInputElement;
      const [file] = picker.files ?? [];
      if (!file) return;
      input.value = await textOf(file);
      picker.value = '';
      await submit();
    }),
  );
  document.addEventListener(
    'paste',
    (event) => isInField(event) || take(event.clipboardData?.files[0] ?? event.clipboardData?.getData('text')),
  );
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && isInField(event)) return;
    event.preventDefault();
    take(file ?? event.dataTransfer?.getData('text'));
  });
  offerJudge();
}
