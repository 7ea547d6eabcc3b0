// Arguments, hints and new puzzles, as a reader meets them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { count } from 'nonattack';
import { tag, useBrowser } from '../support/browser.js';

describe('reasons', () => {
  const { embed } = useBrowser();

  test('an argument by cases is walked forward and back, by keyboard too', async () => {
    const { page, board } = await embed(tag('size="3" piece="pook"'));
    await board.press('Why is this the most?');
    await board.says(/2 pooks fit. Suppose that 3 did.*must stand on a numbered square/);
    await board.press('Step forward');
    await board.says(/Case 1 of \d: a pook on \(\d, \d\). It rules out the striped squares/);
    assert.equal((await board.attributes()).position, '2');
    await (await board.find('input[type=range]')).focus();
    await page.keyboard.press('End');
    await board.says(/That was the last step, so 3 cannot fit/);
    await page.keyboard.press('Home');
    await board.says(/Suppose that 3 did/);
    await board.set({ size: '4' });
    await board.says(/4 pooks fit.*so 5 cannot fit/);
  });

  test('the squares that a given piece rules out are told apart by their two reasons', async () => {
    const { board } = await embed(tag('size="6x9" piece="king" given="knight:3,6" proof'));
    await board.says(/Shaded squares are attacked by a given piece. From a striped square, a king would attack/);
    await board.says(/since two there would attack each other/);
  });

  test('a line that a wall cuts is said to hold one more', async () => {
    const { board } = await embed(tag('size="5" piece="rook" walls="3,3" given="3,1" proof'));
    await board.says(/hold at most one more rook each/);
  });

  test('patches that are alike are shown once', async () => {
    const { board } = await embed(tag('size="8" piece="knight" proof position="2"'));
    await board.says(/Look at one patch; 7 others are just like it.*4 pairs/);
  });

  test('hints alone solve a puzzle, each in two steps, and each is counted once', async () => {
    const { board } = await embed(tag('piece="crown" regions="AABB ACCB ACDD ACDD" mode="play"'));
    let taken = 0;
    while ((await board.result()).verdict !== 'maximum') {
      await board.press('Hint');
      await board.says(/Look at /);
      await board.press('Show the move');
      await board.says(/would leave|one square left|lies within/);
      await board.press('Make the move');
      taken++;
    }
    assert.equal((await board.result()).hints, taken);
  });

  test('a dead end is argued, and a board with many solutions says so', async () => {
    const { board } = await embed(tag('size="4" piece="queen" mode="play" attempt="1,1"'));
    await board.press('Hint');
    await board.says(/From here the most you can reach is 3/);
    await board.press('Show the move');
    await board.says(/Take back \(1, 1\). As things stand, 3 more are needed/);
    await board.set({ piece: 'rook' });
    await board.press('Hint');
    await board.says(/Several solutions are still possible/);
  });

  test('New puzzle puts down one with a single solution, and ends the old exercise', async () => {
    const { board } = await embed(tag('size="7" piece="crown" mode="play" add="3" controls="puzzle solution undo"'));
    await board.press('Show a solution');
    await board.says(/Solved/);
    await board.press('New puzzle');
    await board.until(({ problem, result }) => problem.regions && result);
    assert.equal((await count(await board.problem())).ways, 1n);
    const { squares, revealed } = await board.result();
    assert.deepEqual([squares, revealed], [[], false]);
    await board.says(/Place 7 crowns/);
    await board.press('Undo');
    await board.until(({ problem, result }) => !problem.regions && result);
    const old = await board.result();
    assert.deepEqual([old.squares.length, old.revealed], [3, true]);
  });
});
