/** The two lessons whose code is a formula, and so no method of the solver's. They give their own steps, as any
 * author would, and take every number from the solver. */
import type { NonattackBoard } from '../board/element.ts';
import type { Step } from '../solver/steps.ts';
import type { Mark } from '../text/annotations.ts';
import { type Problem, type Square, sidesOf } from '../text/problem.ts';
import { byId } from './by-id.ts';
import { Nonattack } from './global.ts';

/** Of the boards that a reader can choose. */
const LONGEST_SIDE = 12;

const RAYS = [
  { name: 'up and left', down: -1, across: -1 },
  { name: 'up and right', down: -1, across: 1 },
  { name: 'down and left', down: 1, across: -1 },
  { name: 'down and right', down: 1, across: 1 },
];

const squaresText = (count: number): string => `${count} ${count === 1 ? 'square' : 'squares'}`;
const marked = (squares: Square[], colour: 'blue' | 'green'): Mark[] => squares.map((one) => [...one, colour]);

async function* rookOrBishop({ size, given = [] }: Problem): AsyncGenerator<Step> {
  const [r = 1, c = 1] = given[0] ?? [];
  const [n] = sidesOf(size);
  const { count: rook, squares: lines } = await Nonattack.attacks({ size, piece: 'rook' }, [r, c]);
  const { squares: diagonals } = await Nonattack.attacks({ size, piece: 'bishop' }, [r, c]);
  const text = `A rook here would attack the rest of its row and column: ${squaresText(rook)}.`;
  yield { kind: 'start', line: 'rook', text, vars: { n, r, c, rook }, marks: marked(lines, 'blue') };
  const counted: Square[] = [];
  for (const [i, { name, down, across }] of RAYS.entries()) {
    const ray = diagonals.filter(([row, col]) => Math.sign(row - r) === down && Math.sign(col - c) === across);
    const end = down < 0 ? ray[0] : ray.at(-1);
    counted.push(...ray);
    yield {
      kind: 'line',
      line: `ray${i + 1}`,
      text: `The bishop's ray ${name} has ${squaresText(ray.length)}.`,
      vars: { n, r, c, rook, bishop: counted.length },
      marks: marked(counted, 'green'),
      arrows: end && [[[r, c], end]],
    };
  }
  const marks = [...marked(lines, 'blue'), ...marked(diagonals, 'green')];
  if (rook > counted.length)
    yield { kind: 'done', line: 'more', text: `The rook wins, ${rook} to ${counted.length}.`, marks };
  else yield { kind: 'done', line: 'tie', text: `Both attack ${squaresText(rook)}.`, marks };
}

async function* mostPooks(problem: Problem): AsyncGenerator<Step> {
  const [n] = sidesOf(problem.size);
  const { added, squares } = await Nonattack.place(problem);
  const isSmall = added < n;
  const text = isSmall ? `N is ${n}, one of the two exceptions.` : `N is ${n}, which is neither 2 nor 3.`;
  const line = isSmall ? 'fewer' : 'all';
  yield { kind: 'start', line: 'test', text, vars: { n } };
  for (const square of squares) yield { kind: 'place', line, square, text: `A pook fits in row ${square[0]}.` };
  yield {
    kind: 'done',
    line,
    text: isSmall ? `One row stays empty, so the most is ${added}.` : `Every row has a pook, so the most is ${added}.`,
  };
}

const menuOf = (id: string): HTMLSelectElement => byId<HTMLSelectElement>(id);

/** Offers the numbers up to `most`, and gives the one that is then chosen. */
function offer(menu: HTMLSelectElement, most = LONGEST_SIDE): number {
  const chosen = Math.min(Number(menu.value), most);
  menu.replaceChildren(...Array.from({ length: most }, (_, i) => new Option(String(i + 1))));
  menu.value = String(chosen);
  return chosen;
}

function showSquare(): void {
  const size = offer(menuOf('formula-n'));
  const given: Problem['given'] = [[offer(menuOf('formula-r'), size), offer(menuOf('formula-c'), size), 'bishop']];
  Object.assign(byId<NonattackBoard>('formula'), { problem: { size, given }, position: 1, steps: rookOrBishop });
}

function showPooks(): void {
  Object.assign(byId<NonattackBoard>('pook-code'), { size: offer(menuOf('pook-n')), steps: mostPooks });
}

byId('formula-input').addEventListener('change', showSquare);
byId('pook-input').addEventListener('change', showPooks);
showSquare();
showPooks();
