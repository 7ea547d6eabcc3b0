// "Test your solution" in the explorer, and grading by the judge's rule.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { violationsOn } from '../support/axe.js';
import { distURL, paste, pressOnPage, shows, tag, useBrowser } from '../support/browser.js';
import { SOLUTIONS } from '../support/solutions.js';

const codeFor = (name, slip) => `const numbersOf = (text) => text.trim().split(/\\s+/).map(Number);
const solve = (input) => (${SOLUTIONS[name]})(input, ${slip});`;

describe('testing a solution', () => {
  const { open, embed, folder } = useBrowser();

  /** The page's timers are stretched, so that a busy machine makes no run slow. */
  const bePatient = (page) =>
    page.evaluateOnNewDocument(() => {
      const { setTimeout: wait } = window;
      window.setTimeout = (action, ms, ...rest) => wait(action, ms === 2000 ? 1e6 : ms, ...rest);
      const now = performance.now.bind(performance);
      performance.now = () => now() / 100;
    });
  const explore = (fragment = '') => open(distURL(`site/index.html?test${fragment}`), bePatient);
  const type = (page, code) =>
    page.$eval(
      '#test-code',
      (editor, text) => Object.assign(editor, { value: text }).dispatchEvent(new Event('input')),
      code,
    );
  const press = (page) => page.$eval('#test-run', (button) => button.click());
  async function run(page, code, verdict) {
    await type(page, code);
    await press(page);
    await shows(page, '#test-status', verdict);
  }

  test('each starter runs, and is wrong', async () => {
    const { page } = await explore();
    for (const problem of ['Add the most rooks', 'Rook or bishop', 'The most pooks']) {
      await pressOnPage(page, problem);
      assert.equal(await page.$eval('#test-status', ({ textContent }) => textContent), '');
      await press(page);
      await shows(page, '#test-status', /^Wrong answer/);
    }
    await shows(page, '#test-command', /^nonattack stress pook -- /);
    await run(page, codeFor('pook'), /passed all 200/);
    assert.equal(await page.$eval('#test-report', ({ hidden }) => hidden), true);
  });

  test('a failure is drawn, beside the right answer', async () => {
    const { page, board } = await explore();
    const slip = (pairs, { k }) => (k ? pairs.map(([row], i) => [row, pairs.at(-1 - i)[1]]) : pairs);
    await run(page, codeFor('rooks', slip), /Your rooks are legal, but \(2, 2\) comes before \(2, 3\)/);
    assert.deepEqual(await board.problem(), { size: 3, piece: 'rook', given: [[1, 1]] });
    await shows(page, '#test-got', /^2\n2 3\n3 2$/);
    await shows(page, '#test-expected', /^2\n2 2\n3 3$/);
    assert.equal((await page.$$('#test-report div > svg')).length, 2);
    assert.deepEqual(await violationsOn(page, '#tester'), []);
  });

  test('faults in the code are named, as text and with their lines', async () => {
    const { page } = await explore();
    await run(page, '\nlet = = 1;', /cannot start. Line 2: SyntaxError/);
    await run(page, 'const answer = 1;', /no function called solve/);
    await run(page, 'function solve() {\n\n  throw new Error("<img>");\n}', /crashed/);
    await shows(page, '#test-got', /^Line 3: Error: <img>$/);
  });

  test('an endless loop can be stopped, and ends with its problem', async () => {
    const { page } = await explore();
    const hasWorker = () => page.workers().length > 0;
    for (const stop of [() => press(page), () => pressOnPage(page, 'The most pooks')]) {
      await type(page, 'function solve() { for (;;); }');
      const started = new Promise((resolve) => page.once('workercreated', resolve));
      await press(page);
      await started;
      const ended = new Promise((resolve) => page.once('workerdestroyed', resolve));
      await stop();
      await ended;
      assert.equal(hasWorker(), false);
      assert.equal(await page.$eval('#test-run', ({ textContent }) => textContent), 'Run the tests');
    }
  });

  test('left alone, an endless loop is too slow', async () => {
    const { page } = await open(distURL('site/index.html?test'));
    await run(page, 'for (;;);', /^Too slow/);
  });

  test('each problem keeps its code through a reload, which runs nothing', async () => {
    const { page, board } = await explore();
    await type(page, '// my rooks');
    await pressOnPage(page, 'The most pooks');
    await type(page, '// my pooks');
    await page.waitForFunction(() => location.hash.includes('pook'));
    await page.reload();
    await board.result();
    await shows(page, '#test-code', /^\/\/ my pooks$/);
    assert.doesNotMatch(page.url(), /my|test/);
    assert.equal(await page.$eval('#test-status', ({ textContent }) => textContent), '');
    await page.click('#tester summary');
    await pressOnPage(page, 'Add the most rooks');
    await pressOnPage(page, 'Start again');
    await shows(page, '#test-code', /^function solve/);
    await page.click('#test-status button');
    await shows(page, '#test-code', /^\/\/ my rooks$/);
  });

  test('it works in the single file, and says when a policy forbids it', async () => {
    const single = readFileSync('dist/site/nonattack-explorer.html', 'utf8');
    for (const [policy, verdict] of [
      ['img-src data:', /^Wrong answer/],
      ["worker-src 'none'", /security policy/],
    ]) {
      const file = join(folder, 'single.html');
      writeFileSync(
        file,
        single.replace('<head>', `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`),
      );
      const { page } = await open(pathToFileURL(file).href, bePatient);
      await run(page, 'const solve = () => 7;', verdict);
    }
  });

  test('a pasted answer for rooks must be the first, and listed in order', async () => {
    const { page, board } = await explore();
    await board.result();
    await paste(page, '2\n3 3\n4 1');
    await board.says(/not the first arrangement: \(3, 1\) comes before \(3, 3\)/);
    await page.reload();
    assert.equal((await board.result()).verdict, 'not-first');
    assert.match(await paste(page, '2\n4 3\n3 1'), /listed from the top row down/);
    await board.says(/Solved/);
  });

  test('an exercise with lexicographic asks for the first, and shows that one', async () => {
    const { board } = await embed(tag('size="4" piece="queen" mode="play" lexicographic'));
    await board.says(/comes first in reading order/);
    await board.set({ attempt: '1,3 2,1 3,4 4,2' });
    await board.says(/\(1, 2\) comes before \(1, 3\)/);
    await board.press('Show a solution');
    await board.says(/Solved/);
    assert.deepEqual((await board.result()).squares, [
      [1, 2],
      [2, 4],
      [3, 1],
      [4, 3],
    ]);
  });
});
