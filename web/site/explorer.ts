/** The explorer page: a board with every control, the ways to choose what it shows, and what stands around it. */
import { nearestOpen } from '../board/state/layout.ts';
import { isCover, sidesOf } from '../text/problem.ts';
import { writeSquares } from '../text/squares.ts';
import { goTo, setUpAddress } from './address.ts';
import { EXAMPLES } from './examples.ts';
import { caseOn, FOUNDING, JUDGES } from './founding.ts';
import { setUpIntake } from './intake.ts';
import { board, byId, currentState, onBoardChange, onShow } from './page.ts';
import { setUpPrintout, showInput } from './printout.ts';
import { QUESTIONS, type Question, questionOf } from './questions.ts';
import { setUpSharing } from './share.ts';

const questions = byId<HTMLSelectElement>('mode');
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
  questions.value = questionOf(currentState());
  examples.value = '';
}

/** The reader's game, which the present mode may not show. */
const GAME = ['attempt', 'crossed', 'revealed', 'hints'] as const;

/** To set `goal` on the board would discard the reader's edits, so the same board is shown anew. */
function changeGoal({ mode, isCover }: Question): void {
  const { goal: _, position: __, add: ___, ...shown } = currentState();
  const game = GAME.flatMap((name) => (board.hasAttribute(name) ? [[name, board.getAttribute(name)]] : []));
  goTo({ ...shown, ...Object.fromEntries(game), mode, ...(isCover && { goal: 'cover' }) });
}

function chooseQuestion(): void {
  const question = QUESTIONS[questions.value] as Question;
  const { mode } = question;
  const { problem } = onShow();
  if (Boolean(question.isCover) !== isCover(problem)) changeGoal(question);
  const [rows, cols] = sidesOf(problem.size);
  const middle = nearestOpen(problem, [Math.ceil(rows / 2), Math.ceil(cols / 2)]);
  if (mode === 'attacks' && !board.at && middle) board.at = writeSquares([middle], Number(board.base));
  board.add = undefined;
  board.mode = mode;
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
questions.append(...Object.entries(QUESTIONS).map(([name, { title }]) => new Option(title, name)));
questions.addEventListener('change', chooseQuestion);
onBoardChange(followBoard);

setUpPrintout();
setUpIntake();
setUpSharing();
setUpAddress(FOUNDING.rooks.boardFor(FOUNDING.rooks.sample));
