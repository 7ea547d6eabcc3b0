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
    await board.says(/2 pooks fit. Suppose that 3 did.*Row 2 has 3 free squares: try each/);
    await board.press('Step forward');
    await board.says(/Suppose that 3 pooks could fit. Case 1 of 3: a pook on \(2, 1\).*ruled out by \(2, 1\)/);
    assert.match(await board.nameOf(2, 1), /supposed pook/);
    assert.equal((await board.attributes()).position, '2');
    await (await board.find('input[type=range]')).focus();
    await page.keyboard.press('End');
    await board.says(/So 3 cannot fit, and 2 is the most.*each of them fails/);
    await page.keyboard.press('Home');
    await board.says(/Suppose that 3 did/);
    await board.set({ size: '4' });
    await board.says(/4 pooks fit.*So 5 cannot fit/);
  });

  test('a click on a case opens it, and leaves the board as it was', async () => {
    const { board } = await embed(tag('size="3" piece="pook" proof'));
    await board.says(/try each/);
    await board.click(2, 3);
    await board.says(/Case 3 of 3/);
    await board.click(2, 1);
    await board.says(/Case 1 of 3/);
    assert.deepEqual(await board.problem(), { size: 3, piece: 'pook' });
  });

  test('the squares that a given piece rules out are told apart by their two reasons', async () => {
    const { board } = await embed(tag('size="6x9" piece="king" given="knight:3,6" proof'));
    await board.says(/a king here would attack a given piece.*attacked by a given piece/);
    await board.says(/since two would attack each other/);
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
      await board.says(/would leave|just one free square|free squares only in/);
      await board.press('Make the move');
      taken++;
    }
    assert.equal((await board.result()).hints, taken);
  });

  test('a dead end is argued, and a board with many solutions says so', async () => {
    const { board } = await embed(tag('size="4" piece="queen" mode="play" attempt="1,1"'));
    await board.press('Hint');
    await board.says(/only 3 fit in all, and not 4/);
    await board.press('Show the move');
    await board.says(/Suppose that 3 more could fit as well as yours/);
    await (await board.find('input[type=range]')).press('End');
    await board.says(/So 3 more cannot fit. Take back \(1, 1\)/);
    await board.set({ piece: 'rook' });
    await board.press('Hint');
    await board.says(/Several solutions are still possible/);
  });

  test('a supposition ends with the move that it proves', async () => {
    const { board } = await embed(
      tag('size="7" piece="queen" holes="1,2 1,3 1,6 1,7 2,3 3,5 4,3 4,5 4,6 7,3" mode="play"'),
    );
    await board.press('Hint');
    await board.press('Show the move');
    await board.says(/can be crossed out. To see why, suppose that a queen stood there/);
    await (await board.find('input[type=range]')).press('End');
    await board.says(/So no queen can stand on \(\d, \d\). Cross it out/);
  });

  test('a puzzle that must leave a region empty says so and why, and is never called solved', async () => {
    const { board } = await embed(tag('piece="crown" regions="ABCCC DDCCC DDCCC DDEEE DDEEE" mode="play"'));
    await board.says(/no solution with a crown in every region.*red and blue regions have free squares only in row 1/);
    await board.says(/A crown attacks any distance along its row and column, and one square diagonally/);
    await board.press('Show a solution');
    await board.says(/4 crowns is the most, but a region is empty/);
  });

  test('the free squares that are counted are those with a ring', async () => {
    const { board } = await embed(tag('size="4" piece="rook" mode="play" attempt="1,1" crossed="2,2"'));
    await board.says(/8 squares still free/);
  });

  test('rays that share squares have no numbers', async () => {
    const { board } = await embed(tag('size="8" piece="RDD" mode="attacks" at="4,4"'));
    await board.says(/attacks 14 squares/);
    const texts = ({ shadowRoot }) => [...shadowRoot.querySelectorAll('svg svg text')].map((one) => one.textContent);
    assert.deepEqual(await board.read(texts), ['RDD']);
  });

  test('on a small phone the board, the hint, its button and Undo fit together, and the button stays put', async () => {
    for (const rules of ['piece="queen" attempt="1,1 2,3"', 'piece="king" goal="cover" attempt="1,1 1,3"']) {
      const { page, board } = await embed(tag(`size="8" mode="play" ${rules}`));
      await page.setViewport({ width: 360, height: 640 });
      const boxOf = async (found) => (await found).boundingBox();
      const { y: top } = await boxOf(board.find('.stage'));
      const place = await boxOf(board.control('Hint'));
      for (const [name, next] of [
        ['Hint', 'Show the move'],
        ['Show the move', 'Make the move'],
      ]) {
        await board.press(name);
        assert.deepEqual(await boxOf(board.control(next)), place);
        const { y, height } = await boxOf(board.find('.said'));
        assert.ok(y + height - top <= 640);
      }
      assert.equal((await boxOf(board.find('[aria-label=Undo]'))).y, place.y);
    }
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
