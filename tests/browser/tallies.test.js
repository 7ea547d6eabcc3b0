// Counts by size, up to symmetry and of mixed sets, as a reader meets them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { tag, useBrowser } from '../support/browser.js';

describe('tallies', () => {
  const { embed } = useBrowser();

  test('a far arrangement is reached by counting, and the way there can be cancelled', async () => {
    const { board } = await embed(tag('size="14" piece="queen" mode="count" position="400000"'));
    await board.says(/365,596 of 365,596/);
    await board.press('Previous arrangement');
    await board.says(/365,595 of/);
    for (const position of ['7', '200,000', '199,900']) {
      await board.type('Go to number', position);
      await board.says(new RegExp(`${position} of 365,596`));
    }
    await board.set({ size: '20', piece: 'rook', distinct: '' });
    await board.says(/ways to place 20 rooks/);
    await board.type('Go to number', '2');
    await board.result();
    await board.type('Go to number', '1e15');
    await board.says(/Going to number 1,000,000,000,000,000/);
    await board.press('Cancel');
    await board.result();
    assert.equal((await board.attributes()).position, '2');
  });

  test('the reader asks for distinct ways, each size and a mixed set', async () => {
    const { board } = await embed(tag('size="8" piece="queen" mode="count" controls="add"'));
    await board.type('Go to number', '90');
    await board.says(/90 of 92/);
    await board.press('Distinct');
    await board.says(/12 ways to place 8 queens.*count once.*1 of 12/);
    await board.set({ size: '3' });
    await board.press('Distinct');
    await board.type('How many pieces', 'each');
    await board.says(/18 ways to place any number of queens.*PiecesWays011928/);
    await board.type('How many pieces', 'king:2, rook:1');
    await board.says(/4 ways to place 2 kings and 1 rook/);
    await board.says(/1 of 4/);
    assert.match(await board.nameOf(3, 2), /added rook/);
    assert.equal((await board.attributes()).add, 'king:2 rook:1');
  });

  test('what is typed before the board has been drawn for its new question still counts', async () => {
    const { board } = await embed(tag('size="8" piece="queen" mode="count" controls="add"'));
    await board.says(/1 of 92/);
    const field = await board.select('How many pieces');
    await field.type('each');
    await field.evaluate((input) => {
      input.getRootNode().host.setAttribute('size', '3');
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      input.dispatchEvent(new Event('change'));
    });
    await board.says(/18 ways to place any number of queens/);
  });

  test('a count that is stuck says so, and shows an arrangement meanwhile', async () => {
    const { board } = await embed(tag('size="40" piece="queen" mode="count" add="any" position="2"'));
    await board.says(/This may not finish/);
    assert.match(await board.nameOf(1, 1), /added queen/);
  });
});
