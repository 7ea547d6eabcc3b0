// What the lessons say, against the boards beside it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { arrangements, compare, count, place } from 'nonattack';
import { Board, distURL, useBrowser } from '../support/browser.js';
import { collect, squares } from '../support/cases.js';
import { Rules } from '../support/rules.js';

describe('the lessons', () => {
  const { open } = useBrowser();

  async function lessons() {
    const { page } = await open(distURL('site/lessons.html'));
    await page.$eval('details', (answer) => answer.setAttribute('open', ''));
    return { page, board: (id) => new Board(page, `#${id}`) };
  }

  /** The squares whose names match. */
  async function squaresCalled(board, pattern) {
    await board.cell(1, 1);
    await board.until(({ shadowRoot }) => !shadowRoot.querySelector('.awaited'));
    const names = await board.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[role=gridcell]')].map(({ ariaLabel }) => ariaLabel),
    );
    return names.filter((name) => pattern.test(name)).map((name) => name.match(/\d+/g).slice(0, 2).map(Number));
  }

  test('the free rows and columns are the ones drawn, and both methods place the same three rooks', async () => {
    const { board } = await lessons();
    const [rows, cols] = await Promise.all(
      ['free-rows', 'free-columns'].map((id) => squaresCalled(board(id), /marked/)),
    );
    const crossings = rows.filter((one) => cols.some((other) => String(one) === String(other)));
    assert.deepEqual(crossings, new Rules(await board('add-rooks').problem()).free());
    for (const [id, looks] of [
      ['scan', 25],
      ['pairing', 3],
    ]) {
      await board(id).set({ position: '999' });
      await board(id).says(new RegExp(`${looks} looks, 3 placed`));
      assert.deepEqual(await squaresCalled(board(id), /added/), squares('2,1 4,3 5,5'));
    }
    await board('scan').says(/took 250 checks/);
  });

  test("each of the bishop's formulas is the length of the ray nearest to it", async () => {
    const { board } = await lessons();
    const { arrows, labels, caption } = await board('rays').attributes();
    const lengths = arrows
      .split(' ')
      .map((arrow) => arrow.split('>').flatMap(squares))
      .map(([[from], [to]]) => Math.abs(from - to));
    const values = labels
      .split(';')
      .map((label) =>
        new Function('min', 'N', 'R', 'C', `return ${label.split('=')[1].replaceAll('−', '-')}`)(Math.min, 8, 4, 3),
      );
    assert.deepEqual(lengths, values);
    assert.deepEqual((await compare({ size: 8 }, [4, 3])).counts, { rook: 14, bishop: 11 });
    assert.match(caption, new RegExp(`${values.slice(0, 3).join(', ')} and ${values[3]} squares: 11.*14`));
  });

  test('pooks are asked before they are told, and each case marks just what it rules out', async () => {
    const { board } = await lessons();
    await board('try-pooks').says(/Place as many pooks as you can/);
    assert.doesNotMatch((await board('try-pooks').text()).replace('123123', ''), /\d/);
    for (const id of ['two-left', 'two-right', 'three-left', 'three-middle', 'three-right']) {
      const rules = new Rules(await board(id).problem());
      const ruledOut = rules.squares('empty').filter((square) => square[0] !== 2 && !rules.isFree(square));
      assert.deepEqual(await squaresCalled(board(id), /marked red/), ruledOut, id);
    }
  });

  test('the later lessons quote their boards', async () => {
    const { board } = await lessons();
    const quoted = {
      blocks: /16 kings fit.*the 16 blocks/,
      witnesses: /9 kings cover the board.The 9 highlighted/,
      'five-queens': /Place 5 queens/,
      polynomial: /209 ways.*272396/,
      classes: /12 ways to place 8 queens/,
    };
    for (const [id, pattern] of Object.entries(quoted)) await board(id).says(pattern);
    assert.equal((await squaresCalled(board('polynomial'), /rook/)).length, 2);
    for (const [id, size, marks] of [
      ['pairs', [2, 4], 'ABCD'],
      ['strip', [2, 6], 'ABCDEFGH'],
    ]) {
      const groups = await Promise.all([...marks].map((mark) => squaresCalled(board(id), new RegExp(`group ${mark}`))));
      assert.ok(new Rules({ size, piece: 'knight' }).isProof(groups), id);
    }
    const strip = await board('strip').problem();
    assert.deepEqual([strip.given.length, (await place(strip)).added], [8, 0]);
    const puzzle = await board('crowns').problem();
    assert.deepEqual([(await count(puzzle)).ways, puzzle.regions[0]], [1n, squares('1,1 1,2')]);
    const classes = await collect(arrangements({ size: 8, piece: 'queen' }, { distinct: true }));
    assert.equal(classes.filter((one) => one.every(([row, col]) => one[8 - row][1] === 9 - col)).length, 1);
  });

  test('the formulas are played for the input that the reader chooses', async () => {
    const { page, board } = await lessons();
    await board('formula').press('Next solution');
    await board('formula').says(/The rook wins, 14 to 11/);
    for (const [name, value] of Object.entries({ n: '3', r: '2', c: '2' }))
      await page.select(`#formula-${name}`, value);
    await board('formula').says(/row and column: 4 squares/);
    await board('formula').press('Next solution');
    await board('formula').says(/Both attack 4 squares/);
    await board('pook-code').press('Next solution');
    await board('pook-code').says(/the most is 2/);
    await page.select('#pook-n', '5');
    await board('pook-code').says(/N is 5/);
    await board('pook-code').press('Next solution');
    await board('pook-code').says(/the most is 5/);
  });

  test('the richest squares are not best, and the prices prove what is', async () => {
    const { board } = await lessons();
    await board('richest').says(/You score 12\..*The best is 18/);
    const rows = (await board('richest').attributes()).values.split('; ').map((row) => row.split(' ').map(Number));
    assert.ok(rows.every((row, r) => row.every((value, c) => value <= [5, 4, 1][r] + [4, 3, 1][c])));
  });

  test('backtracking and matching end as the lessons say', async () => {
    const { board } = await lessons();
    await board('three-queens').says(/no way to add 3 pieces/);
    await board('all-queens').set({ position: '99999' });
    await board('all-queens').says(/92 solutions and looked at 15,720 squares/);
    const { groups } = await board('koenig').result();
    assert.deepEqual(groups, ['1,1 3,1', '1,2 2,2 4,2', '2,2 2,3', '5,3 5,4 5,5'].map(squares));
    assert.deepEqual(await board('augmenting').problem(), await board('koenig').problem());
    await board('augmenting').set({ position: '12' });
    await board('augmenting').says(/move 2 pieces along it/);
  });
});
