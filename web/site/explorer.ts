/** The explorer page: a board with every control, the ways to choose what it shows, and what stands around it. */
import type { ModeName } from '../board/state/attributes.ts';
import { nearestOpen } from '../board/state/layout.ts';
import { isCover, sidesOf } from '../text/problem.ts';
import { writeSquares } from '../text/squares.ts';
import { goTo, setUpAddress } from './address.ts';
import { EXAMPLES } from './examples.ts';
import { caseOn, FOUNDING, JUDGES } from './founding.ts';
import { setUpIntake } from './intake.ts';
import { board, byId, onBoardChange, onShow } from './page.ts';
import { setUpPrintout, showInput } from './printout.ts';
import { setUpSharing } from './share.ts';

const modes = byId<HTMLSelectElement>('mode');
const examples = byId<HTMLSelectElement>('examples');

const buttons = JUDGES.map((judge) => {
  const { title, sample, boardFor } = FOUNDING[judge];
  const onclick = (): void => {
    goTo(boardFor(sample));
    showInput({ judge, input: sample });
  };
  return Object.assign(document.createElement('button'), { type: 'button', textContent: title, value: judge, onclick });
});

function followBoard(): void {
  const judge = caseOn(onShow())?.judge;
  for (const button of buttons) button.setAttribute('aria-pressed', String(button.value === judge));
  modes.value = board.mode === 'place' && isCover(board) ? 'cover' : (board.mode as ModeName);
  examples.value = '';
}

function chooseMode(): void {
  const { problem, attributes } = onShow();
  if (modes.value === 'cover' || (modes.value === 'place' && isCover(problem))) {
    const { goal = 'cover', ...rest } = attributes;
    for (const name of ['mode', 'add', 'distinct', 'position'] as const) delete rest[name];
    goTo(modes.value === 'cover' ? { ...rest, goal } : rest);
    return;
  }
  const [rows, cols] = sidesOf(problem.size);
  const middle = nearestOpen(problem, [Math.ceil(rows / 2), Math.ceil(cols / 2)]);
  if (modes.value === 'attacks' && !board.at && middle) board.at = writeSquares([middle], Number(board.base));
  board.add = undefined;
  board.mode = modes.value as ModeName;
}

function chooseExample(): void {
  const { value } = examples;
  const example = Object.values(EXAMPLES)
    .flat()
    .find(({ title }) => title === value);
  if (example) goTo(example.attributes);
  examples.value = value;
}

byId('founding').append(...buttons);
for (const [label, list] of Object.entries(EXAMPLES)) {
  const group = examples.appendChild(Object.assign(document.createElement('optgroup'), { label }));
  group.append(...list.map(({ title }) => new Option(title)));
}
examples.addEventListener('change', chooseExample);
modes.addEventListener('change', chooseMode);
onBoardChange(followBoard);

setUpPrintout();
setUpIntake();
setUpSharing();
setUpAddress(FOUNDING.rooks.boardFor(FOUNDING.rooks.sample));
