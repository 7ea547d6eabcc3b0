// The explorer and the board do what the reader meant.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, holdSolver, paste, pressOnPage, shows, tag, useBrowser } from '../support/browser.js';
import { squares } from '../support/cases.js';

async function middleOf(handle) {
  const { x, y, width, height } = await handle.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('what the reader meant', () => {
  const { open, embed } = useBrowser();
  const explore = (fragment = '') => open(distURL(`site/index.html${fragment}`));
  const question = (page) => page.$eval('#mode', ({ selectedOptions }) => selectedOptions[0].text);

  test('an answer for six queens is graded, and the next board is asked the earlier question', async () => {
    const { page, board } = await explore();
    await board.result();
    assert.match(
      await paste(page, '5 3 1 6 4 2'),
      /Read as an answer for 6 queens.*Read as input for “The most pooks”/,
    );
    await board.says(/Solved: 6 queens/);
    await paste(page, 'K..\n...\n...');
    await board.says(/3 more kings fit/);
    await paste(page, 'AABB\nACCB\nACDD\nACDD');
    await board.says(/Place 4 crowns/);
    await paste(page, 'K..\n...\n...');
    await board.says(/3 more kings fit/);
    await page.select('#mode', 'play');
    await paste(page, '..K\n...\n...');
    await board.says(/Place 3 more kings/);
  });

  test('squares that need a chessboard offer one', async () => {
    const { page, board } = await explore();
    await paste(page, 'Qb4, Qd5');
    await pressOnPage(page, 'Read as a board of 8 by 8');
    await board.says(/6 more queens fit/);
  });

  test('the menu of questions means what it shows, and a trip through it keeps the game', async () => {
    const { page, board } = await explore('#v=1&size=8&piece=queen&mode=play&attempt=1,1&hints=2');
    for (const [value, said] of [
      ['cover', /5 queens cover/],
      ['count', /92 ways/],
      ['count-covers', /4,860 ways.*cover/],
      ['steps', /Step 1/],
      ['play', /1 of 8 queens placed/],
    ]) {
      await page.select('#mode', value);
      await board.says(said);
      assert.equal(await page.$eval('#mode', (menu) => menu.value), value);
    }
    assert.equal((await board.result()).hints, 2);
    await board.choose('Goal', 'cover');
    await board.says(/1 of 5 queens placed/);
    assert.equal(await question(page), 'Cover it yourself');
  });

  test('a typed size waits for the end of a press, so the click is not lost', async () => {
    const { page, board } = await explore();
    for (const [said, output, size, name, effect] of [
      [
        /2 more rooks/,
        /4 3/,
        '12',
        'Wall',
        ({ shadowRoot }) => shadowRoot.querySelector('.joined [aria-pressed=true]').textContent === 'Wall',
      ],
      [/10 more rooks/, /12 12/, '3', 'Why is this', ({ proof }) => proof],
    ]) {
      await board.says(said);
      await shows(page, '#output', output);
      await board.select('Size');
      await page.keyboard.type(size);
      const button = await board.hold(name);
      assert.notEqual((await board.problem()).size, Number(size));
      assert.ok(await button.evaluate((node) => node.matches(':hover')));
      await page.mouse.up();
      await board.until(effect);
      assert.equal((await board.problem()).size, Number(size));
    }
    await page.select('#mode', 'play');
    await board.says(/Place /);
    await board.select('Size');
    await page.keyboard.type('6');
    await board.press('Hint');
    await board.until(({ hints, size }) => hints === 1 && size === 6);
    await board.type('Size', '0');
    await board.says(/"0" is no board/);
  });

  test('a slow answer moves no button, and a button that was drawn before a change acts on the new board', async () => {
    const { page, board } = await embed(tag('size="8" piece="king"'), { prepare: holdSolver });
    await board.find('progress');
    const whileSlow = await middleOf(await board.control('Why'));
    await page.evaluate(() => window.allowSolver());
    await board.says(/16 kings fit/);
    const afterwards = await middleOf(await board.control('Why'));
    assert.ok(Math.abs(afterwards[1] - whileSlow[1]) < 1, `${whileSlow} and ${afterwards}`);
    await board.press('Why');
    await board.says(/16 blocks/);
    await board.read(async (element) => {
      const button = element.shadowRoot.querySelector('button[aria-pressed]');
      element.size = 6;
      await null;
      button.click();
    });
    await board.until(({ proof, result }) => !proof && result?.added === 9);
  });

  test('what the reader does while the solver loads counts, and in its order', async () => {
    const steps = tag('size="5" piece="rook" mode="steps" controls="piece size undo"');
    const { page, board } = await embed(steps, { prepare: holdSolver });
    await board.choose('Piece', 'king');
    await board.type('Size', '4');
    await board.press('Undo');
    assert.deepEqual(await board.problem(), { size: 5, piece: 'king' });
    await board.cell(5, 5);
    await board.press('Cancel');
    await page.evaluate(() => window.allowSolver());
    await board.says(/cancelled/);
  });

  test('the opening rooks do not become another piece, and Undo brings them back', async () => {
    const { board } = await explore();
    await board.click(4, 1);
    await board.choose('Piece', 'knight');
    await board.says(/knights fit/);
    assert.deepEqual((await board.problem()).given, [[4, 1]]);
    await board.press('Undo');
    await board.says(/1 more rook fits/);
  });

  test('a drag moves a piece, and adds none', async () => {
    for (const [attributes, name, moved] of [
      ['given="knight:1,1"', 'given', 'knight:3,2'],
      ['mode="play" attempt="1,1"', 'attempt', '3,2'],
      ['mode="play" given="1,1"', 'given', '1,1'],
    ]) {
      const { page, board } = await embed(tag(`size="4" piece="rook" ${attributes}`));
      await board.result();
      await page.mouse.move(...(await middleOf(await board.cell(1, 1))));
      await page.mouse.down();
      await page.mouse.move(...(await middleOf(await board.cell(3, 2))), { steps: 3 });
      await page.mouse.up();
      const lists = await board.read(({ given, attempt }) => ({ given, attempt: attempt ?? '' }));
      assert.deepEqual(lists, { given: '', attempt: '', [name]: moved });
    }
  });

  test('Ctrl+Z undoes on a Cyrillic layout, on the board and on the page', async () => {
    const { page, board } = await explore();
    const press = (target) =>
      target.dispatchEvent(
        new KeyboardEvent('keydown', {
          key: 'я',
          code: 'KeyZ',
          ctrlKey: true,
          bubbles: true,
          composed: true,
          cancelable: true,
        }),
      );
    for (const target of [await board.cell(1, 1), await page.$('body')]) {
      await board.click(3, 3);
      await board.says(/1 more rook fits/);
      await target.evaluate(press);
      await board.says(/2 more rooks fit/);
      assert.deepEqual((await board.problem()).given, squares('1,4 2,2'));
    }
  });
});
