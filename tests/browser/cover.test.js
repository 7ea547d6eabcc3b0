// Covers, and what pieces attack together, as a reader meets them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, tag, useBrowser } from '../support/browser.js';

describe('covers', () => {
  const { embed, open } = useBrowser();

  test('check counts the attackers, and shows the safe squares and the conflicts', async () => {
    const { board } = await embed(tag('size="4" piece="rook" mode="check" given="1,1 2,2"'));
    await board.says(/10 empty squares are attacked, and 4 are safe.*No piece attacks another/);
    assert.equal(await board.nameOf(1, 2), 'Row 1, column 2: 2 attackers');
    assert.match(await board.nameOf(3, 3), /safe/);
    await board.click(1, 4);
    await board.says(/The piece on \(1, 1\) attacks the one on \(1, 4\)/);
    assert.equal((await board.result()).conflicts.length, 2);
  });

  test('the fewest is proved by witnesses, or says that it was a search', async () => {
    const { board } = await embed(tag('size="8" piece="king" goal="cover"'));
    await board.press('Why is this the fewest?');
    await board.says(/9 kings cover the board.*No king can cover two of them/);
    assert.match(await board.nameOf(4, 4), /highlighted/);
    await board.set({ piece: 'queen' });
    await board.says(/5 queens cover the board.*why 4 cannot do it. Only a search proves that.*tried every way/);
    await board.press('Step forward');
    await board.says(/Queen 1 of 5, on .*It covers \d+ of the squares that were bare/);
    await board.set({ position: '6' });
    await board.says(/covers the last \d+ of the bare squares/);
    await board.set({ mode: 'count' });
    await board.says(/4,860 ways to place 5 queens that cover the board/);
    await board.set({ mode: 'place', piece: 'pawn', goal: 'cover-total' });
    await board.says(/no piece can attack \(8, 1\)/);
    await board.press('Why is this the fewest?');
    await board.until(({ shadowRoot }) => !shadowRoot.textContent.includes('Why is this'));
  });

  test('in play the reader sees what is bare, and is graded and helped', async () => {
    const { board } = await embed(tag('size="3" piece="queen" goal="cover" mode="play"'));
    await board.says(/Place 1 queen to cover the board/);
    await board.click(1, 1);
    await board.says(/2 squares still bare/);
    assert.equal(await board.nameOf(2, 3), 'Row 2, column 3: bare');
    assert.equal((await board.result()).verdict, 'incomplete');
    await board.click(2, 2);
    await board.says(/Can you do it with 1/);
    assert.equal((await board.result()).verdict, 'excess');
    for (const name of ['Hint', 'Show the move', 'Make the move']) await board.press(name);
    await board.says(/Solved: 1 queen covers the board/);
    assert.equal((await board.result()).verdict, 'minimum');
  });

  test('a hint starts from a bare square, and keeps off the crosses', async () => {
    const { board } = await embed(tag('size="4" piece="king" goal="cover" mode="play" crossed="2,2"'));
    await board.says(/A king attacks one square along its row, column and diagonals. It covers its own square/);
    await board.press('Hint');
    await board.says(
      /Look at \(\d, \d\). It is bare, and a king can cover it from \d squares.* that you have not crossed/,
    );
    await board.set({ size: '3', crossed: '2,2' });
    await board.press('Hint');
    await board.press('Show the move');
    await board.says(/no piece goes on a crossed square.No king can cover two of the/);
    await board.press('Make the move');
    await board.until((element) => !element.getAttribute('crossed'));
  });

  test('the page asks it of the board on show, and its link holds the goal', async () => {
    const { page, board } = await open(distURL('site/index.html#v=1&size=5&piece=king&holes=1,1'));
    await board.says(/kings fit/);
    await page.select('#mode', 'cover');
    await board.says(/4 kings cover the board/);
    await board.choose('Goal', 'cover-total');
    await page.waitForFunction(() => location.hash.includes('goal=cover-total'));
    await page.reload();
    await board.says(/attack every square/);
    await page.select('#mode', 'place');
    await board.says(/kings fit/);
    assert.deepEqual(await board.problem(), { size: 5, piece: 'king', holes: [[1, 1]] });
  });
});
