// Text that a visitor gives the explorer. tests/node/readings.test.js checks how each text is read.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { distURL, paste, pressOnPage, shows, tag, useBrowser } from '../support/browser.js';
import { squares } from '../support/cases.js';

const ROOKS = { size: 4, piece: 'rook', given: squares('1,4 2,2') };

describe('pasting', () => {
  const { open, embed, folder } = useBrowser();
  const explore = (fragment = '') => open(distURL(`site/index.html${fragment}`));

  test('a damaged text keeps the board', async () => {
    const { page, board } = await explore();
    for (const [text, cause] of [
      ['4 3\n1 4\n2 2', /K is 3, so/],
      ['{"size": 3, "piece": "quen"}', /Unknown piece/],
      ['1\n1 4', /cannot stand at \(1, 4\)/],
      ['#v=1&size=4&given=9,9', /link is damaged/],
    ]) {
      assert.match(await paste(page, text), cause);
      assert.deepEqual(await board.problem(), ROOKS);
    }
  });

  test('a paste says how it was read and keeps the proof on, and each kind of Undo takes it back', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook&proof=');
    await board.click(1, 1);
    const withControl = async () => {
      await page.focus('#text');
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
    };
    for (const undo of [() => pressOnPage(page, 'Undo'), () => board.press('Undo'), withControl]) {
      assert.match(await paste(page, 'K.X\n...\n...'), /Read as a board of 3 by 3\. X was read as a wall/);
      await board.says(/2 more kings fit.*at most one more king/);
      await undo();
      await board.says(/3 more rooks fit/);
    }
    await board.press('Undo');
    await board.says(/4 rooks fit/);
    await board.press('Redo');
    await board.says(/3 more rooks fit/);
    await board.press('Redo');
    await board.says(/2 more kings fit/);
    await page.evaluate(() => history.back());
    await board.says(/3 more rooks fit/);
  });

  test('two readings are both offered, and an unlikely one can replace the likely one', async () => {
    const { page, board } = await explore();
    await board.result();
    assert.match(await paste(page, '(3, 1) (4, 3)'), /two ways.*2 given pieces.*an answer/);
    assert.deepEqual(await board.problem(), ROOKS);
    await pressOnPage(page, 'Read as an answer');
    await board.says(/Solved/);
    await pressOnPage(page, 'Add the most rooks');
    await paste(page, '(3, 3)');
    await board.says(/3 more rooks fit/);
    await pressOnPage(page, 'Read as an answer');
    await board.says(/1 of 2 rooks placed/);
    assert.deepEqual(await board.problem(), ROOKS);
  });

  test('every size of a pook input comes back after Undo and Reload', async () => {
    const { page, board } = await explore();
    await paste(page, '3\n2\n5\n7');
    await pressOnPage(page, 'Add the most rooks');
    await board.press('Undo');
    await shows(page, '#output', /^1\n5\n7$/);
    await page.waitForFunction(() => location.hash.includes('pook'));
    await page.reload();
    await shows(page, '#output', /^1\n5\n7$/);
  });

  test('all that the page gives out can be pasted back', async () => {
    const fragment = '#v=1&size=5&piece=rook+knight&given=king:1,1&walls=2,2&mode=attacks&at=3,3';
    const { page, board } = await explore(fragment);
    for (const what of ['link', 'tag', 'frame']) {
      const copied = await page.$eval(
        `#copy-${what}`,
        (button) => button.click() ?? document.getElementById('copied').value,
      );
      await pressOnPage(page, 'The most pooks');
      assert.match(await paste(page, copied), /Read as a link/);
      assert.equal(await page.evaluate(() => location.hash), fragment);
    }
    for (const [name, output, said] of [
      ['Rook or bishop?', /Rook/, /It is right/],
      ['The most pooks', /^6$/, /It is right/],
      ['Add the most rooks', /4 3/, /Read as an answer/],
    ]) {
      await pressOnPage(page, name);
      await shows(page, '#output', output);
      assert.match(await paste(page, await page.$eval('#output', ({ textContent }) => textContent)), said);
    }
    await board.says(/Solved/);
  });

  test('a paste into the box is read at once, as are dropped and opened files', async () => {
    const { page, board } = await explore();
    await page.type('#text', 'N = 5, R = 3, C = 3');
    await page.keyboard.press('a', { commands: ['selectAll'] });
    await page.keyboard.press('x', { commands: ['cut'] });
    await page.type('#text', '4 3\n1 4');
    await page.click('#read');
    await shows(page, '#message', /K is 3/);
    await page.focus('#text');
    await page.keyboard.press('v', { commands: ['paste'] });
    await shows(page, '#output', /Both, 8/);
    await pressOnPage(page, 'The most pooks');
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['R..\n...\n...'], 'board.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await board.says(/2 more rooks/);
    const picker = await page.$('#file');
    writeFileSync(join(folder, 'board.csv'), Buffer.from('\ufeffN\t\t\r\n\t\t\r\n', 'utf16le'));
    await picker.uploadFile(join(folder, 'board.csv'));
    await board.says(/3 more knights/);
    await picker.uploadFile('docs/pictures/explorer.png');
    await shows(page, '#message', /not text/);
  });

  test("an element's legend says what the marks of its text mean", async () => {
    const { board } = await embed(tag('piece="rook" legend="#=hole"', '.#.'));
    await board.says(/1 rook fits/);
    await board.read((element) => void Object.assign(element, { legend: { '#': 'knight' } }));
    assert.deepEqual((await board.problem()).given, [[1, 2, 'knight']]);
  });
});
