/** The explorer page: a board with every control, the ways to choose what it shows, and what stands around it. */

import { nearestOpen } from '../board/state/layout.ts';
import { caseOn, FOUNDING, JUDGES } from '../founding.ts';
import { aimOf } from '../text/goal.ts';
import { sidesOf } from '../text/problem.ts';
import { writeSquares } from '../text/squares.ts';
import { goTo, setUpAddress } from './address.ts';
import { byId } from './by-id.ts';
import { EXAMPLES } from './examples.ts';
import { setUpFeatured } from './featured.ts';
import { setUpIntake } from './intake.ts';
import { option, setUpLanguage, write } from './language.ts';
import { board, currentState, onBoardChange, onShow } from './page.ts';
import { setUpPrintout, showInput } from './printout.ts';
import { QUESTIONS, type Question, questionOf } from './questions.ts';
import { setUpSharing } from './share.ts';
import { setUpTester } from './tester/tester.ts';

const questions = byId<HTMLSelectElement>('mode');
const examples = byId<HTMLSelectElement>('examples');

const buttons = JUDGES.map((judge) => {
  const { title, gloss, sample, boardFor } = FOUNDING[judge];
  const onclick = (): void => {
    goTo(boardFor(sample));
    showInput({ judge, input: sample });
  };
  const button = Object.assign(document.createElement('button'), { type: 'button', value: judge, onclick });
  button.append(write(document.createElement('b'), title), ' ', write(document.createElement('small'), gloss));
  return button;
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
function changeGoal({ mode, kind }: Question): void {
  const { goal: _, position: __, add: ___, lexicographic: ____, ...shown } = currentState();
  const game = GAME.flatMap((name) => (board.hasAttribute(name) ? [[name, board.getAttribute(name)]] : []));
  goTo({ ...shown, ...Object.fromEntries(game), mode, ...(kind && { goal: kind }) });
}

/** A number of pieces is part of a score's question, so it waits for the reader to come back to that. */
let scoreAdd: typeof board.add;

function chooseQuestion(): void {
  const question = QUESTIONS[questions.value] as Question;
  const { mode } = question;
  const { problem } = onShow();
  if (board.mode === 'best') scoreAdd = board.getAttribute('add') ?? undefined;
  if ((question.kind ?? 'pack') !== aimOf(problem).kind) changeGoal(question);
  const [rows, cols] = sidesOf(problem.size);
  const middle = nearestOpen(problem, [Math.ceil(rows / 2), Math.ceil(cols / 2)]);
  if (mode === 'attacks' && !board.at && middle) board.at = writeSquares([middle], Number(board.base));
  board.add = mode === 'best' ? scoreAdd : question.add;
  board.lexicographic = false;
  board.mode = mode;
}

function chooseExample(): void {
  const { value } = examples;
  const example = EXAMPLES.flatMap((group) => group.examples).find(({ title }) => title.id === value);
  if (example) goTo(example.attributes);
  scoreAdd = undefined;
  examples.value = value;
}

byId('founding').append(...buttons);
for (const group of EXAMPLES) {
  const list = examples.appendChild(write(document.createElement('optgroup'), group.title, 'label'));
  list.append(...group.examples.map(({ title }) => option(title, title.id)));
}
examples.addEventListener('change', chooseExample);
questions.append(...Object.entries(QUESTIONS).map(([name, { title }]) => option(title, name)));
questions.addEventListener('change', chooseQuestion);
onBoardChange(followBoard);

setUpLanguage();
setUpFeatured();
setUpPrintout();
setUpIntake();
setUpSharing();
setUpAddress(FOUNDING.rooks.boardFor(FOUNDING.rooks.sample));
setUpTester();
