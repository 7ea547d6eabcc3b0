// The best score, as a reader and an author meet it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, keepWarnings, paste, tag, useBrowser } from '../support/browser.js';

const ROOKS = 'mode="best" piece="rook" values="9 8 1; 7 1 -2; 1 2 3"';

const openValues = (board) =>
  board.until(({ shadowRoot }) => Object.assign(shadowRoot.querySelector('.values') ?? {}, { open: true }).tagName);

describe('the best score', () => {
  const { embed, open } = useBrowser();

  test('the board draws the values, and gives the score as a sum', async () => {
    const { board } = await embed(tag(ROOKS));
    await board.says(/The best score is 18\..*8 \+\s7 \+\s3 =\s18.*no pairing scores more/);
    assert.equal(await board.nameOf(1, 2), 'Row 1, column 2: added rook, counts toward the score, worth 8');
    assert.match(await board.read((one) => one.toSVG()), />\u22122</);
    await board.read((one) => Object.assign(one, { score: 'attacked', add: 1 }).add);
    await board.says(/The best score is 21\..*9 \+\s7 \+\s2 \+\s3 =\s21/);
  });

  test('a reader tries to beat it, and is told what is wrong', async () => {
    const { board } = await embed(tag(`${ROOKS} add="3"`));
    await board.click(1, 1);
    await board.says(/You score 9\..*Place 2 more/);
    await board.click(2, 1);
    await board.says(/do not score\..*\(1, 1\) attacks the one on \(2, 1\)/);
    for (const square of [
      [2, 1],
      [2, 2],
      [3, 3],
    ])
      await board.click(...square);
    await board.says(/You score 13\..*The best is 18, which is 5 more/);
    await board.press('Show the best');
    await board.says(/The best score is 18/);
    await board.press('Undo');
    await board.says(/You score 13/);
    await board.set({ attempt: '1,2 2,1 3,3' });
    await board.says(/You score 18\..*the best possible/);
  });

  test('edited values are written back and can be undone, and bad ones change nothing', async () => {
    const { board } = await embed(tag(ROOKS));
    await openValues(board);
    const enter = async (text) => {
      await board.type('A row on each line', text);
      await board.press('Use these values');
    };
    await enter('1 0 0\n0 1 0\n0 0 1.5');
    await board.says(/The best score is 18.*row 3, column 3 is "1.5"/);
    assert.match(await (await board.control('A row on each line')).evaluate(({ value }) => value), /0 0 1.5/);
    await enter('1 0; 0 1');
    await board.says(/The best score is 18.*no value for row 1, column 3/);
    await enter('1 0 0\n0 1 0\n0 0 50');
    await board.says(/The best score is 52/);
    assert.equal((await board.attributes()).values, '1 0 0; 0 1 0; 0 0 50');
    await board.press('Undo');
    await board.says(/The best score is 18/);
  });

  test('a page sets values as rows, turns peace off, and hears when its values no longer fit', async () => {
    const { board } = await embed(tag(ROOKS), { prepare: keepWarnings });
    await board.read(
      (one) =>
        void Object.assign(one, {
          values: [
            [5, 4],
            [3, -1],
          ],
          peaceful: false,
        }),
    );
    await board.says(/The best score is 12/);
    assert.deepEqual(await board.read(({ size, peaceful }) => [size, peaceful]), [2, false]);
    await board.set({ size: '3' });
    await board.warns(/values are for a board of another size/);
    await board.says(/The best score is 17/);
    await board.set({ values: '1 2; 3 4' });
    await board.says(/The best score is 17.*no value for row 1, column 3/);
  });

  test('a long search can be stopped, and is not called the best', async () => {
    const { board } = await embed(
      tag('mode="best" size="24" piece="queen" add="24" score="unattacked" peaceful="false"'),
    );
    await board.press('Stop');
    await board.says(/The best score found is .*stopped without a proof/);
    assert.equal((await board.result()).optimal, false);
  });

  test('the explorer takes a pasted table and a pasted answer, and its link keeps them', async () => {
    const { page, board } = await open(distURL('site/index.html'));
    await board.result();
    await page.select('#examples', 'example-safest');
    await board.says(/The best score is 11/);
    await page.select('#mode', 'place');
    await board.says(/8 queens/);
    await page.select('#mode', 'best');
    await board.says(/The best score is 11/);
    await page.select('#examples', 'example-richest');
    await board.says(/The best score is 701/);
    assert.match(await paste(page, '1\t2\t3\r\n4\t5.5\t6\r\n'), /row 2, column 2 is "5.5"/);
    await board.type('Pieces to add', '2');
    await paste(page, '1\t2\t3\r\n4\t5\t6\r\n7\t8\t20\r\n');
    await board.says(/The best score is 24/);
    await paste(page, '2\n1 1\n2 3\n');
    await board.says(/You score 7/);
    await page.waitForFunction(() => location.hash.includes('attempt'));
    await page.reload();
    await board.says(/You score 7.*The best is 24/);
  });
});
