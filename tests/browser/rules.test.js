// Regions, surfaces and crosses, as a reader and an author meet them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, paste, pressOnPage, tag, useBrowser } from '../support/browser.js';
import { squares } from '../support/cases.js';

const GRID = 'AABB ACCB ACDD ACDD';

const hasAttribute = (board, name, value) =>
  board.until((one, wanted, text) => one.getAttribute(wanted) === text, name, value);

async function drag(page, board, from, to) {
  const [start, end] = await Promise.all([from, to].map(async (one) => (await board.cell(...one)).clickablePoint()));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

describe('regions and surfaces', () => {
  const { embed, open } = useBrowser();

  test('a puzzle takes its size from its regions, names them, and is solved by crowns', async () => {
    const { board } = await embed(tag(`piece="crown" regions="${GRID}" mode="play"`));
    await board.says(/Place 4 crowns so that no piece attacks another or shares a region/);
    assert.equal(await board.nameOf(2, 2), 'Row 2, column 2, green region C: free');
    await board.click(1, 2);
    await board.click(3, 1);
    await board.says(/The pieces on \(1, 2\) and \(3, 1\) are both in the red region/);
    await board.set({ attempt: '' });
    await board.press('Show a solution');
    await board.says(/Solved: 4 crowns/);
  });

  test('squares are crossed out by the brush, the other button and the X key, and survive in the attribute', async () => {
    const { page, board } = await embed(tag(`piece="crown" regions="${GRID}" mode="play" given="4,4"`));
    await (await board.cell(1, 1)).click({ button: 'right' });
    await hasAttribute(board, 'crossed', '1,1');
    await board.press('Cross out');
    await drag(page, board, [4, 1], [4, 4]);
    await hasAttribute(board, 'crossed', '1,1 4,1 4,2 4,3');
    await board.press('Cross out');
    await board.click(1, 1);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('x');
    await hasAttribute(board, 'crossed', '4,1 4,2 4,3 1,2');
    await board.find('[aria-label="Row 1, column 2, red region A: crossed out"]');
    assert.equal((await board.attributes()).attempt, '1,1');
    await page.keyboard.down('Control');
    for (const left of ['4,1 4,2 4,3', '1,1 4,1 4,2 4,3', '1,1']) {
      await page.keyboard.press('z');
      await hasAttribute(board, 'crossed', left);
    }
    await page.keyboard.up('Control');
    await board.set({ regions: 'AABB AABB CCDD CCDD' });
    await hasAttribute(board, 'crossed', null);
  });

  test('the page changes either rule over a problem, and a fault leaves the board as it was', async () => {
    const { board } = await embed(tag('piece="queen" size="4"'));
    await board.assign({ size: 8, piece: 'queen', surface: 'torus' });
    await board.says(/6 queens fit/);
    await board.set({ surface: 'flat' });
    await board.says(/8 queens fit/);
    await board.set({ surface: 'sphere' });
    await board.says(/"sphere" is not one of flat, cylinder, torus/);
    await board.set({ surface: 'cylinder', size: '4', regions: 'AABB ACC ACDD ACDD' });
    await board.says(/Row 2 has 3 squares/);
    await board.set({ regions: 'AAAA AAAA .... ....' });
    await board.says(/A cylinder: the left and right edges are joined/);
    await board.assign({ size: 2, piece: 'king', regions: [squares('1,1'), squares('1,1')] });
    await board.says(/\(1, 1\) is in two regions/);
    assert.deepEqual(await board.read(({ regions, surface }) => [regions, surface]), [
      'AAAA AAAA .... ....',
      'cylinder',
    ]);
  });

  test('regions may be a spaced grid, or lists of squares in the property', async () => {
    const { board } = await embed(tag('piece="rook" regions="A A B\n A C B\n C C B"'));
    const { regions } = await board.problem();
    assert.deepEqual(regions, ['1,1 1,2 2,1', '1,3 2,3 3,3', '2,2 3,1 3,2'].map(squares));
    await board.read((one, lists) => void Object.assign(one, { regions: lists }), [...regions].reverse());
    await hasAttribute(board, 'regions', 'CCB CAB AAB');
  });

  test('a ray is drawn out by one edge and in by the other, and a ring is counted once', async () => {
    const { board } = await embed(
      tag('piece="rook" size="1x5" surface="cylinder" walls="1,3" mode="attacks" at="1,2"'),
    );
    await board.says(/Rook: 3/);
    assert.match(await board.read((one) => one.toSVG()), /M60 20L-20 20M220 20L140 20/);
    await board.set({ size: '3x5', walls: '' });
    await board.says(/Rook: (4 \+ 2|2 \+ 4) = 6/);
  });

  test('the explorer paints regions, joins edges, and keeps both in its link', async () => {
    const { page, board } = await open(`${distURL('site/index.html')}#v=1&size=3&piece=knight`);
    await board.says(/5 knights fit/);
    await (await board.find('.more > summary')).click();
    await board.press('Paint regions');
    await drag(page, board, [1, 1], [1, 3]);
    await board.choose('Region', '1');
    await board.click(1, 3);
    await board.click(2, 3);
    await board.choose('Surface', 'torus');
    await page.waitForFunction(() => decodeURIComponent(location.hash).includes('regions=AAB+..B+...&surface=torus'));
    await board.press('Undo');
    await page.waitForFunction(() => !location.hash.includes('surface'));
    await page.reload();
    assert.deepEqual((await board.problem()).regions, ['1,1 1,2', '1,3 2,3'].map(squares));
    await board.type('Size', '2');
    await page.waitForFunction(() => decodeURIComponent(location.hash).includes('regions=AA+..'));
  });

  test('a pasted grid is a crown puzzle, no founding problem, and a pasted answer keeps its regions', async () => {
    const { page, board } = await open(distURL('site/index.html'));
    assert.match(await paste(page, GRID.replaceAll(' ', '\n')), /read as regions.*puzzle with crowns/);
    await board.says(/Place 4 crowns/);
    await paste(page, '[2, 4, 1, 3]');
    await board.says(/share|both in/);
    await paste(page, '..Q.\nQ...\n...Q\n.Q..');
    await pressOnPage(page, 'Read as an answer');
    await board.says(/Solved: 4 crowns/);
    await page.goto(`${distURL('site/index.html')}#v=1&size=4&piece=rook&surface=torus`);
    await board.says(/A torus/);
    assert.equal(await page.$('#founding [aria-pressed="true"]'), null);
  });
});
