// What has been released of the element and of links. Add to this file; never change what is in it.
// Sentences are not promised, and results may gain keys.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, tag, useBrowser } from '../support/browser.js';
import { squares } from '../support/cases.js';

async function assertResultHas(board, expected, about) {
  await board.until(({ result }) => result !== undefined);
  const result = await board.result();
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, result[key]])), expected, about);
}

/** Each as a version 1 link spells it, with the problem that it states and part of its result. */
const BOARDS = [
  ['piece=king&proof=', { size: 8, piece: 'king' }, { added: 16, optimal: true }],
  [
    'size=4&piece=rook&given=0,3+1,1&base=0&mode=place&lexicographic=&coordinates=none&readonly=',
    { size: 4, piece: 'rook', given: squares('1,4 2,2') },
    { squares: squares('3,1 4,3'), lexicographic: true },
  ],
  [
    'size=2x3&piece=%281,4%29&given=knight:a2&holes=1,2&walls=b1&marks=2,3&coordinates=algebraic&proof=false',
    { size: [2, 3], piece: '(1,4)', given: [[1, 1, 'knight']], holes: [[1, 2]], walls: [[2, 2]] },
    { added: 2, proof: undefined },
  ],
  ['size=3&mode=attacks&at=2,1', { size: 3 }, { count: 4, winners: ['rook'], counts: { rook: 4, bishop: 2 } }],
  ['size=3&mode=attacks&piece=king+queen+N&at=b2', { size: 3, piece: 'king' }, { winners: ['king', 'queen'] }],
  ['size=1x3&mode=attacks&piece=king', { size: [1, 3], piece: 'king' }, { 0: [1, 2, 1] }],
  ['size=4&piece=queen&mode=count', { size: 4, piece: 'queen' }, { ways: '2n', added: 4 }],
  ['size=4&piece=queen&mode=count&add=1', { size: 4, piece: 'queen' }, { ways: '16n', added: 1 }],
  ['size=2&piece=rook&mode=count&add=any', { size: 2, piece: 'rook' }, { ways: '7n' }],
  ['size=3&piece=rook&mode=steps&method=pairing', { size: 3, piece: 'rook' }, { kind: 'start' }],
  [
    'size=4&piece=queen&mode=play&attempt=2,4+1,2&controls=size+piece+tools+undo+reset+proof+heat+add+method+hint+solution',
    { size: 4, piece: 'queen' },
    { verdict: 'short', conflicts: [], best: 4, squares: squares('1,2 2,4') },
  ],
];

describe('what is released', () => {
  const { open, embed } = useBrowser();

  test('each attribute keeps its meaning, in a tag and in a version 1 link', async () => {
    for (const [query, problem, result] of BOARDS) {
      const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`).join(' ');
      for (const show of [
        () => embed(tag(attributes)),
        () => open(distURL(`site/index.html#v=1&${query}`)),
        () => open(distURL(`site/nonattack-explorer.html#v=1&${query}&embed=1`)),
      ]) {
        const { board } = await show();
        await assertResultHas(board, result, query);
        assert.deepEqual(await board.problem(), problem, query);
      }
    }
  });

  test("the element's text is a board, and attributes add to it", async () => {
    const { board } = await embed(tag('mode="show" holes="1,1"', '<pre>\n. . #\nN . .\n</pre>'));
    await board.cell(1, 1);
    assert.deepEqual(await board.problem(), {
      size: [2, 3],
      piece: 'knight',
      given: [[2, 1]],
      holes: [[1, 1]],
      walls: [[1, 3]],
    });
    assert.match(await board.read((element) => element.toSVG()), /^<svg/);
  });

  test("the reader's choices are written back", async () => {
    for (const [attributes, act, name, value] of [
      ['mode="attacks" at="0,0" base="0"', (board) => board.click(2, 3), 'at', '1,2'],
      ['mode="attacks" at="1,1" controls="heat"', (board) => board.press('Heat map'), 'at', null],
      ['mode="play" attempt="4,4"', (board) => board.click(2, 3), 'attempt', '4,4 2,3'],
      ['controls="piece"', async (board) => (await board.control('Piece')).select('king'), 'piece', 'king'],
      ['mode="count" controls="add"', (board) => board.type('How many', '2'), 'add', '2'],
      ['mode="steps"', async (board) => (await board.control('Method')).select('pairing'), 'method', 'pairing'],
      ['', (board) => board.press('Why'), 'proof', ''],
    ]) {
      const { board } = await embed(tag(`size="4" piece="rook" ${attributes}`));
      await board.until(({ result }) => result);
      await act(board);
      await board.until((element, key, wanted) => element.getAttribute(key) === wanted, name, value);
    }
  });

  test('edits go to the problem, a new piece keeps them, and a new board discards them', async () => {
    for (const [change, problem] of [
      [(element) => element.setAttribute('piece', 'king'), { size: 4, piece: 'king', given: [[1, 1]] }],
      [(element) => element.setAttribute('size', '5'), { size: 5, piece: 'rook' }],
      [(element) => element.setAttribute('given', '2,2'), { size: 4, piece: 'rook', given: [[2, 2]] }],
      [(element) => element.setAttribute('holes', '2,2'), { size: 4, piece: 'rook', holes: [[2, 2]] }],
      [(element) => element.setAttribute('walls', '2,2'), { size: 4, piece: 'rook', walls: [[2, 2]] }],
      [(element) => element.setAttribute('base', '0'), { size: 4, piece: 'rook' }],
      [(element) => element.append('(2, 2)'), { size: 4, piece: 'rook', given: [[2, 2]] }],
      [(element) => Object.assign(element, { problem: { size: 2, piece: 'N' } }), { size: 2, piece: 'N' }],
    ]) {
      const { board } = await embed(tag('size="4" piece="rook"'));
      await board.click(1, 1);
      await board.until(({ result }) => result?.added === 3);
      assert.equal(await board.read((element) => element.getAttribute('given')), null);
      await board.read(change);
      assert.deepEqual(await board.problem(), problem, String(change));
    }
  });

  test('the script sets the global, and each custom property is heeded', async () => {
    const names = 'light-square dark-square wall label piece added paper mark group-1 group-2 group-3 group-4 group-5';
    const colours = names.split(' ').map((name, i) => [name, `rgb(${i + 1}, 2, 3)`]);
    const style = `${colours.map(([name, colour]) => `--nonattack-${name}:${colour}`).join(';')};--nonattack-font-size:20px;--nonattack-board-size:500px;--nonattack-square-size:30px`;
    const { page, board } = await embed(tag(`piece="king" given="1,1" walls="8,8" marks="4,4" proof style="${style}"`));
    await board.until(({ result }) => result);
    await board.until(({ shadowRoot }, wanted) => {
      const styles = [...shadowRoot.querySelectorAll('svg *')].map((shape) => getComputedStyle(shape));
      return wanted.every(([, colour]) => styles.some(({ fill, stroke }) => fill === colour || stroke === colour));
    }, colours);
    assert.equal(Math.round((await (await board.cell(1, 1)).boundingBox()).width), 30);
    assert.equal(await (await board.control('Why')).evaluate((button) => getComputedStyle(button).fontSize), '18.75px');
    const calls =
      'NonattackError arrangements attackMap attacks check compare count format judge parse place steps toSVG verify';
    assert.deepEqual(await page.evaluate((all) => all.filter((name) => !Nonattack[name]), calls.split(' ')), []);
  });
});
