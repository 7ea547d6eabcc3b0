import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, place } from 'nonattack';
import { checkArgument } from '../support/arguments.js';
import { randomBoard } from '../support/boards.js';
import { boardsOfEveryKind, failsWith, HARD, SEED, SMALL, squares } from '../support/cases.js';
import { Rules } from '../support/rules.js';

async function stepsFor(problem) {
  const argument = await explain(problem);
  assert.equal(argument.most, (await place(problem)).added, JSON.stringify(problem));
  return checkArgument(new Rules(problem), argument);
}

test('every small board has a true argument for its maximum', async () => {
  for (const problem of boardsOfEveryKind(330, [...SMALL, [6, 6]])) await stepsFor(problem);
});

test('classroom boards have short arguments', async () => {
  const kinds = [
    [{ size: 8, piece: 'queen', given: 3 }, 12],
    [{ size: 8, piece: 'queen', walls: 0.1 }, 40],
    [{ size: 8, piece: 'king', holes: 0.2 }, 40],
    [{ size: 8, piece: 'knight', holes: 0.2 }, 12],
  ];
  for (const [recipe, most] of kinds)
    for (let i = 0; i < 6; i++) assert.ok((await stepsFor(randomBoard(100 * SEED + i, recipe))) <= most);
  assert.ok((await stepsFor({ size: 3, piece: 'pook' })) <= 4);
  assert.ok((await stepsFor({ size: 8, piece: 'queen', given: squares('1,1 2,3') })) <= 12);
});

const isAlong = (side, squares) => squares.every((square) => square[side] === squares[0][side]);
const stepsIn = (argument) => [argument, ...argument.cases.flatMap((one) => stepsIn(one.argument))];

test('queens are argued by rows alone or columns alone, with whole lines as the cases', async () => {
  const recipes = [
    { size: 6, given: 1 },
    { size: 8, given: 2 },
    { size: 9, given: 4 },
    { size: 7, holes: 0.55 },
  ];
  let withCases = 0;
  for (const recipe of recipes)
    for (let i = 0; i < 20; i++) {
      const problem = randomBoard(100 * SEED + i, { ...recipe, piece: 'queen' });
      const argument = await explain(problem);
      withCases += argument.cases.length > 0;
      for (const { groups, patches, cases } of argument.cases.length ? stepsIn(argument) : []) {
        const isPlain = (side) =>
          groups.every((group) => isAlong(side, group) && cases.every(({ square }) => square[side] !== group[0][side]));
        assert.ok(!patches.length && [0, 1].some(isPlain), JSON.stringify(problem));
      }
    }
  assert.ok(withCases > 10);
});

test('one picture of lines or blocks is not given up for cases', async () => {
  const problems = [
    { size: 5, piece: 'rook', walls: squares('1,2 2,1 3,3 4,5') },
    { size: 6, piece: 'king', holes: squares('1,1') },
    { size: 8, piece: 'bishop' },
  ];
  for (const problem of problems) assert.equal(await stepsFor(problem), 1);
});

test('32 knights are eight patches of 2 by 4', async () => {
  const { patches, groups, cases } = await explain({ size: 8, piece: 'knight' });
  const sides = ({ squares: all }) => [0, 1].map((side) => new Set(all.map((one) => one[side])).size).sort();
  assert.deepEqual([groups, cases, patches.map(sides)], [[], [], Array(8).fill([2, 4])]);
});

test('the checker refuses a damaged argument', async () => {
  const problem = { size: 3, piece: 'pook' };
  const damages = [
    (argument) => argument.most--,
    (argument) => argument.cases.pop(),
    (argument) => argument.groups[0].push(...argument.groups.pop()),
    (argument) => Object.assign(argument.cases[0].argument, { most: argument.most }),
  ];
  for (const damage of damages) {
    const argument = await explain(problem);
    damage(argument);
    assert.throws(() => checkArgument(new Rules(problem), argument));
  }
});

test('what cannot be explained is refused by its cause', async () => {
  await failsWith(() => explain({ size: 4, piece: 'rook', given: squares('1,1 1,2') }), 'conflict', /\(1, 1\)/);
  await failsWith(() => explain({ size: 1e9, piece: 'queen' }), 'limit', /limit/);
  await failsWith(() => explain(HARD, { timeLimit: 20 }), 'timeout', /20 ms/);
});
