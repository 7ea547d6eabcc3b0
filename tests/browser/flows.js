// The main flows, which every browser must pass.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distURL, pressOnPage, shows, useBrowser } from '../support/browser.js';

export function mainFlows(kind) {
  const { open, embed } = useBrowser(kind);
  const explore = (fragment = '') => open(distURL(`site/index.html${fragment}`));

  async function judged(page, input, output) {
    await page.type('#text', input);
    await page.click('#read');
    await shows(page, '#message', /Read as input for/);
    await shows(page, '#output', output);
  }

  test(`${kind}: the three founding problems, from file://`, async () => {
    const { page, board } = await explore();
    await board.says(/2 more rooks fit/);
    await shows(page, '#output', /^2\n3 1\n4 3$/);
    assert.deepEqual(
      [await board.nameOf(1, 4), await board.nameOf(3, 1)],
      ['Row 1, column 4: given rook', 'Row 3, column 1: added rook'],
    );
    await board.click(3, 3);
    await board.says(/1 more rook fits/);
    await shows(page, '#output', /^1\n4 1$/);
    await board.click(3, 1);
    await board.says(/\(3, 1\) attacks the one on \(3, 3\)/);
    assert.match(await board.nameOf(3, 1), /in conflict/);
    await board.click(3, 1);
    await board.type('Size', '1000000000');
    await board.says(/999,999,997 more rooks fit/);
    await board.press('Next page');
    await board.says(/Rooks 21 to 40 of 999,999,997\(24, 24\)/);
    await judged(page, 'N = 4, K = 2, pos[][] = {{1, 4}, {2, 2}}', /^2\n3 1\n4 3$/);

    await pressOnPage(page, 'Rook or bishop?');
    await board.says(/the rook attacks more: 4 squares/);
    await board.click(2, 2);
    await board.says(/the rook and bishop tie, with 4 squares each/);
    await shows(page, '#output', /^Both, 4$/);
    await judged(page, '1 1 1', /^Both, 0$/);

    await pressOnPage(page, 'The most pooks');
    await board.says(/6 pooks fit/);
    await board.type('Size', '3');
    await board.says(/2 pooks fit/);
    await shows(page, '#output', /^2$/);
    await judged(page, '3\n2\n3\n4', /^1\n2\n4$/);
  });

  test(`${kind}: place draws its proof, in groups or by cases`, async () => {
    const { board } = await embed('<nonattack-board size="8" piece="king"></nonattack-board>');
    await board.press('Why is this the most?');
    await board.says(/the 16 blocks drawn, which hold at most one king each/);
    assert.equal(await board.nameOf(2, 4), 'Row 2, column 4: group 2');
    assert.equal(
      await (await board.find('.stage svg rect')).evaluate((ground) => getComputedStyle(ground).fill),
      'rgb(245, 240, 230)',
    );
    await board.read((element) => Object.assign(element, { problem: { size: 9, piece: 'amazon' } }));
    await board.says(/8 amazons fit. Suppose that 9 did/);
  });

  test(`${kind}: count pages through arrangements, uses workers, and can be cancelled`, async () => {
    const { page, board } = await embed('<nonattack-board size="4" piece="queen" mode="count"></nonattack-board>');
    await board.says(/2 ways to place 4 queens.*1 of 2/);
    await board.press('Next arrangement');
    await board.says(/2 of 2/);
    assert.match(await board.nameOf(1, 3), /added queen/);
    await board.press('Previous arrangement');
    await board.says(/1 of 2/);
    await page.evaluate(() => {
      window.replies = 0;
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener('message', ({ data }) => data.kind === 'output' && window.replies++);
        }
      };
    });
    await board.read((element) => element.setAttribute('size', '15'));
    await board.says(/2,279,184 ways/);
    assert.ok(await page.evaluate(() => window.replies > 0));
    await board.read((element) => element.setAttribute('size', '20'));
    await board.says(/% counted, about .* left/);
    await board.press('Cancel');
    await board.says(/cancelled.*Count again/);
  });

  test(`${kind}: play marks conflicts, gives hints, and grades the attempt`, async () => {
    const { board } = await embed(
      '<nonattack-board piece="queen" mode="play"><pre>.....\n.....\n..Q..\n.....\n.....</pre></nonattack-board>',
    );
    await board.says(/Place 4 more queens/);
    await board.click(3, 3);
    await board.click(1, 1);
    await board.says(/attacks the one on/);
    await board.press('Hint');
    await board.says(/Take back \(1, 1\)/);
    await board.click(1, 1);
    await board.says(/Place 4 more/);
    await board.click(1, 2);
    await board.says(/1 of 4 queens placed\.\d squares still free/);
    await board.press('Hint');
    await board.says(/Look at|Several solutions/);
    await board.press('Show a solution');
    await board.says(/Solved/);
    assert.deepEqual(await board.result(), {
      verdict: 'maximum',
      conflicts: [],
      best: 4,
      revealed: true,
      hints: 2,
      squares: [
        [1, 2],
        [2, 5],
        [4, 1],
        [5, 4],
      ],
    });
    assert.deepEqual(await board.problem(), { size: 5, piece: 'queen', given: [[3, 3]] });
  });

  test(`${kind}: the keyboard moves, edits and undoes`, async () => {
    const { page, board } = await embed(
      '<nonattack-board size="4" piece="rook" coordinates="algebraic"></nonattack-board>',
    );
    const focusIs = (name) =>
      page.waitForFunction(
        (start) => document.activeElement.shadowRoot?.activeElement?.ariaLabel.startsWith(start),
        {},
        name,
      );
    await board.says(/4 rooks fit/);
    await page.keyboard.press('Tab');
    for (const [key, name] of [
      ['ArrowUp', 'a4'],
      ['ArrowDown', 'a3'],
      ['End', 'd3'],
      ['ArrowLeft', 'c3'],
      ['Enter', 'c3: given rook'],
      ['PageDown', 'c1'],
      ['Home', 'a1'],
      [' ', 'a1: given rook'],
    ]) {
      await page.keyboard.press(key);
      await focusIs(name);
    }
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await board.says(/3 more rooks/);
    assert.deepEqual((await board.problem()).given, [[2, 3]]);
  });

  test(`${kind}: a square shows its attackers, and a piece follows the mouse`, async () => {
    const { page, board } = await explore();
    await board.says(/2 more rooks fit/);
    await (await board.cell(1, 1)).hover();
    await board.find('.hand path');
    await (await board.cell(2, 2)).hover();
    await page.mouse.down();
    await (await board.cell(3, 3)).hover();
    await board.find('.carried');
    await page.mouse.up();
    await shows(page, '#input', /^4 2\n1 4\n3 3$/);
  });

  test(`${kind}: the guide's first example is live`, async () => {
    const { page } = await open(distURL('site/guide.html'));
    await page.waitForFunction(() => {
      const { contentDocument, style } = document.querySelector('iframe');
      return style.height && contentDocument.querySelector('nonattack-board').result?.added === 8;
    });
  });

  test(`${kind}: a solution is tested, and its syntax error is placed`, async () => {
    const { page } = await explore('?test');
    for (const [code, verdict] of [
      ['\nlet = = 1;', /cannot start. Line 2: SyntaxError/],
      ['const solve = () => 0;', /^Wrong answer/],
    ]) {
      await page.$eval('#test-code', (editor, value) => Object.assign(editor, { value }), code);
      await page.$eval('#test-run', (button) => button.click());
      await shows(page, '#test-status', verdict);
    }
  });

  test(`${kind}: a link holds the whole state, and the one-file explorer opens it`, async () => {
    const { page, board } = await explore('#v=1&size=5&piece=knight&holes=3,3&mode=play');
    await board.says(/Place 12 knights/);
    await board.click(1, 1);
    await page.waitForFunction(() => location.hash.includes('attempt'));
    const fragment = await page.evaluate(() => location.hash);
    assert.equal(fragment, '#v=1&size=5&piece=knight&holes=3,3&mode=play&attempt=1,1');
    await (await open(distURL(`site/nonattack-explorer.html${fragment}`))).board.says(/1 of 12 knights placed/);
  });
}
