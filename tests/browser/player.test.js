// The steps player: its code, variables and search tree, and an author's own method and listing.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Board, keepWarnings, tag, useBrowser } from '../support/browser.js';

const QUEENS = 'mode="steps" size="4" piece="queen"';

const textsOf = (board, selector) =>
  board.read(
    ({ shadowRoot }, wanted) => [...shadowRoot.querySelectorAll(wanted)].map(({ textContent }) => textContent.trim()),
    selector,
  );
const currentLines = (board) => textsOf(board, 'pre [aria-current]');

async function goTo(board, position) {
  await board.set({ position });
  await board.says(new RegExp(`Step ${position.toLocaleString('en')}\\b`));
  return board.result();
}

describe('the player', () => {
  const { embed } = useBrowser();

  test('marks the line of each step in the chosen language, and copies the code without its labels', async () => {
    const { page, board } = await embed(tag(`${QUEENS} code="cpp"`));
    await board.press('Next piece');
    await board.until(({ result }) => result?.kind === 'place');
    assert.deepEqual(await currentLines(board), ['queen[row] = col;']);
    await board.press('Python');
    await board.says(/def /);
    assert.deepEqual(await currentLines(board), ['queen[row] = col']);
    assert.equal((await board.result()).kind, 'place');
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await board.press('Copy the code');
    assert.match(await page.evaluate(() => window.copied), /^[^@]*def [^@]*$/);
  });

  test('keeps a cross on each tried square, and names the attacker of a skip', async () => {
    const { board } = await embed(tag(QUEENS));
    const { kind, square, by } = await goTo(board, 4);
    assert.deepEqual([kind, square, by], ['skip', [2, 2], [1, 1]]);
    await goTo(board, 5);
    for (const col of [1, 2]) assert.match(await board.nameOf(2, col), /crossed/);
  });

  test('draws a skip’s line by the shortest way round a torus', async () => {
    const { board } = await embed(tag('mode="steps" size="5" piece="queen" surface="torus" add="5"'));
    const hasLegs = (count) =>
      board.until(({ shadowRoot }, wanted) => {
        const line = shadowRoot.querySelector('[stroke-dasharray="5 5"]');
        return line?.getAttribute('d').match(/M/g).length === wanted;
      }, count);
    assert.deepEqual((await goTo(board, 3)).square, [2, 1]);
    await hasLegs(1);
    assert.deepEqual((await goTo(board, 11)).square, [4, 1]);
    await hasLegs(2);
  });

  test('jumps from solution to solution, and then to the end', async () => {
    const { board } = await embed(tag(`${QUEENS} all`));
    for (const count of [1, 2]) {
      await board.press('Next solution');
      await board.says(new RegExp(`This is solution ${count}`));
    }
    await board.press('Next solution');
    await board.until(({ result }) => result?.kind === 'done');
  });

  test('goes to a node’s step by a click, and by the keyboard', async () => {
    const { page, board } = await embed(tag(`${QUEENS} add="4" tree`));
    await goTo(board, 20);
    await (await board.find('#step-2')).click();
    await board.says(/Step 2\b/);
    await goTo(board, 5);
    await (await board.find('[role=tree]')).evaluate((tree) => tree.focus());
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await board.says(/Step 4\b/);
  });

  test('folds the tree of eight queens, so that its nodes never overlap', async () => {
    const { board } = await embed(tag('mode="steps" size="8" piece="queen" all tree'));
    for (const position of [300, 1000, 9000]) {
      await goTo(board, position);
      const boxes = await board.read(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[role=treeitem] rect')].map((node) => node.getBoundingClientRect().toJSON()),
      );
      const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
      assert.ok(boxes.length > 5);
      assert.ok(!boxes.some((a, i) => boxes.slice(0, i).some((b) => overlap(a, b))), `at step ${position}`);
    }
  });

  test("a newcomer's slips are forgiven or named", async () => {
    const markup =
      tag('size="3" piece="rook" controls="size, piece" peice="king"') +
      tag('mode="steps"', '<pre>go() # @place</pre>');
    const { board } = await embed(markup, { prepare: keepWarnings });
    await board.control('Size');
    await board.warns(/Did you mean piece/);
    await board.warns(/Write a listing as <pre slot="code">/);
  });

  test('a diagram that looks like a labelled line gets no warning', async () => {
    const { page, board } = await embed(tag('mode="show" piece="rook"', '<pre>.#@K\n....</pre>'), {
      prepare: keepWarnings,
    });
    await board.find('.stage');
    assert.doesNotMatch(String(await page.evaluate(() => window.warnings)), /listing/);
  });

  test('warns that add and all are for backtracking', async () => {
    const markup = tag('mode="steps" size="3" piece="rook" method="scan" add="2" all');
    const { board } = await embed(markup, { prepare: keepWarnings });
    await board.warns(/add has no effect with the method scan/);
    await board.warns(/all has no effect with the method scan/);
  });
});

describe('an author’s own', () => {
  const { embed } = useBrowser();
  const withSteps = (steps, inside = '') =>
    embed(
      `${tag('id="own" mode="steps" size="4" piece="rook"', inside)}${tag('id="other" size="4" piece="rook"')}
      <script>own.steps = ${steps}</script>`,
    );

  test('listing follows a built-in method by its labels', async () => {
    const { board } = await embed(tag(QUEENS, '<pre slot="code">put it # @place\nif a &lt;b> pass // @skip</pre>'));
    await board.press('Next piece');
    await board.until(({ result }) => result?.kind === 'place');
    assert.deepEqual(await textsOf(board, 'pre span'), ['put it', 'if a <b> pass']);
    assert.deepEqual(await currentLines(board), ['put it']);
  });

  test('method is read again after an edit, and all of it stays text', async () => {
    const markup = '<img src=x>';
    const steps = `({ size }) => [{ kind: 'start', text: '${markup}' + size, vars: { '${markup}[row]': ['${markup}'] },
      labels: [[1, 1, '<img>']] }]`;
    const { board } = await withSteps(steps);
    await board.says(/<img src=x>4/);
    await board.set({ size: '5' });
    await board.says(/<img src=x>5/);
    assert.deepEqual(await textsOf(board, 'img'), []);
  });

  test('method may never end, and a jump that finds nothing can be cancelled', async () => {
    const { page, board } = await withSteps(
      "function* () { for (let i = 1; ; i++) yield { kind: 'line', text: 'Turn ' + i } }",
    );
    assert.equal((await goTo(board, 50_000)).text, 'Turn 50000');
    await board.press('Next solution');
    const other = new Board(page, '#other');
    await other.set({ size: '6' });
    await other.until(({ result }) => result?.added === 6);
    await board.press('Cancel');
    await board.press('Step forward');
    await board.says(/Turn 50001/);
  });

  test('method may be async, and its first steps play while the next is awaited', async () => {
    const { page, board } = await withSteps(`async function* () {
      yield { kind: 'start', text: 'First' };
      await new Promise((resolve) => { window.goOn = resolve; });
      yield { kind: 'done', text: 'Last' };
    }`);
    await board.says(/First/);
    await page.evaluate(() => goOn());
    await board.press('Step forward');
    await board.says(/Last/);
  });

  const FAULTS = [
    ["function* () { yield { kind: 'start' }; throw new Error('Oops'); }", /2.*Oops/],
    ["[{ kind: 'start' }, { kind: 'place', square: [9, 9] }]", /2.*9/],
    ["[{ kind: 'remove', square: [1, 1] }]", /1.*\(1, 1\)/],
    ["[{ kind: 'jump' }]", /jump/],
    ['[null]', /null/],
    ['() => 7', /7/],
  ];
  for (const [steps, cause] of FAULTS)
    test(`method’s fault is named by its board alone: ${steps}`, async () => {
      const { page, board } = await withSteps(steps);
      await board.until(
        ({ shadowRoot }, source) => new RegExp(source).test(shadowRoot.querySelector('.error')?.textContent),
        cause.source,
      );
      assert.equal((await new Board(page, '#other').result()).added, 4);
    });
});
