// A reader's work is not lost.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, keepWarnings, tag, useBrowser } from '../support/browser.js';

const gameOn = (board) =>
  board.read(({ regions, attempt, crossed, hints, revealed, level }) => ({
    regions,
    attempt,
    crossed,
    hints,
    revealed,
    level,
  }));

describe('work is kept', () => {
  const { open, embed } = useBrowser();
  const PUZZLE = 'piece="crown" regions="AABBC DDBCC DDECC DDEEE DDEEE" mode="play"';

  async function reload(page, part) {
    await page.waitForFunction((wanted) => location.hash.includes(wanted), {}, part);
    await page.reload();
  }

  test('Undo brings back the game that New puzzle replaced, and each game keeps its record of help', async () => {
    const { board } = await embed(tag(`${PUZZLE} hints="2" controls="puzzle solution"`));
    await board.set({ crossed: '5,5' });
    await board.click(1, 1);
    await board.says(/1 of 5/);
    const first = await gameOn(board);
    await board.choose('Level', 'easy');
    await board.press('New puzzle');
    await board.says(/Place 5 crowns/);
    assert.equal((await board.result()).hints, 0);
    await board.press('Show a solution');
    await board.says(/Solved/);
    await board.set({ theme: 'dark' });
    await board.press('Undo');
    await board.says(/Place 5 crowns/);
    const second = await gameOn(board);
    assert.equal(second.revealed, true);
    await board.press('Undo');
    await board.says(/1 of 5/);
    assert.deepEqual(await gameOn(board), first);
    assert.equal((await board.attributes()).theme, 'dark');
    await board.press('Redo');
    await board.says(/Place 5 crowns/);
    assert.deepEqual(await gameOn(board), second);
  });

  test("the hint's button stays under the finger, and New puzzle never comes there", async () => {
    const prepare = (page) => page.setViewport({ width: 360, height: 900 });
    const { board } = await embed(tag(`${PUZZLE} controls="hint solution puzzle"`), { prepare });
    const box = await (await board.control('Hint')).boundingBox();
    for (const name of ['Hint', 'Show the move', 'Make the move', 'Hint']) {
      assert.deepEqual(await (await board.control(name)).boundingBox(), box, name);
      await board.press(name);
    }
  });

  test('a level, a shown solution and a grade outlast a reload', async () => {
    const { page, board } = await open(distURL('site/index.html#v=1&size=6&piece=crown&mode=play'));
    await board.choose('Level', 'hard');
    await board.press('New puzzle');
    await board.until(({ regions, result }) => regions && result);
    await board.says(/shares a region/);
    await board.press('Show a solution');
    await reload(page, 'revealed');
    await board.says(/Solved.*A solution was shown/);
    assert.equal(await (await board.control('Level')).evaluate(({ value }) => value), 'hard');

    const secret = await open(distURL('site/index.html#v=1&size=3&piece=king&mode=play&secret=&attempt=1,1'));
    await secret.board.press('Check my answer');
    await reload(secret.page, 'graded');
    await secret.board.says(/Not yet: there is a way to fit more/);
  });

  test('a grade outlasts a move in the page, a page may ask for one, and a move ends it with an event', async () => {
    const { page, board } = await embed(tag('size="3" piece="king" mode="play" secret attempt="1,1" readonly'));
    await board.says(/1 king placed/);
    await board.read(async (element) => {
      window.changes = 0;
      element.addEventListener('change', () => window.changes++);
      element.graded = true;
    });
    assert.equal((await board.result()).verdict, 'short');
    await board.read(async (element) => {
      element.remove();
      await new Promise(requestAnimationFrame);
      document.body.append(element);
      element.readonly = false;
    });
    await board.says(/Check my answer.*Not yet/);
    assert.equal((await board.result()).verdict, 'short');
    await board.click(3, 3);
    await board.says(/2 kings placed/);
    assert.deepEqual(await board.read(({ graded, result }) => [graded, Boolean(result)]), [false, false]);
    assert.equal(await page.evaluate(() => window.changes), 1);
    await board.set({ graded: '', attempt: '1,1 1,3 3,1 3,3' });
    assert.equal((await board.result()).verdict, 'maximum');
  });

  test('a secret exercise keeps its question, its buttons give nothing away, and its author is warned', async () => {
    const exercise = 'size="4" piece="queen" mode="play" secret add="3" attempt="1,2 2,4 3,1" controls="hint solution"';
    const { board } = await embed(tag(exercise), { prepare: keepWarnings });
    await board.says(/Place 3 queens.*3 queens placed/);
    await board.control('Show a solution');
    await board.press('Hint');
    await board.until(({ hints }) => hints === 1);
    await board.set({ add: '9' });
    await board.warns(/cannot be done with 9/);
    await board.set({ controls: 'puzzle' });
    await board.warns(/puzzle has no effect with secret/);
  });
});
