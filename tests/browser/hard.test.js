// A board whose maximum is not proved within any wait.
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { describe, test } from 'node:test';
import { place } from 'nonattack';
import { randomBoard } from '../support/boards.js';
import { tag, useBrowser } from '../support/browser.js';
import { HARD } from '../support/cases.js';
import { Rules } from '../support/rules.js';

/** Counts the searches that workers start, and holds back the page's long timers, so that only the test stops one. */
const prepare = (page) =>
  page.evaluateOnNewDocument(() => {
    const [{ postMessage }, { setTimeout }] = [Worker.prototype, window];
    Object.assign(window, { searches: 0, helpers: 0, spells: [] });
    Worker.prototype.postMessage = function (order) {
      if (order.request?.task === 'place') window[order.request.options.favourFinding ? 'helpers' : 'searches']++;
      postMessage.call(this, order);
    };
    window.setTimeout = (action, ms) => (ms >= 10_000 ? -window.spells.push(action) : setTimeout(action, ms));
  });

describe('a hard board', () => {
  const { embed } = useBrowser();
  async function show(mode, problem = HARD) {
    const { board } = await embed(tag(`mode="${mode}"`), { prepare });
    await board.assign(problem);
    return board;
  }
  const searchesOf = (board) => board.read(() => window.searches);

  test('shows its best as it goes, stops by hand or by itself, and goes on from there', async () => {
    const board = await show('place');
    await board.says(/At least \d+ queens fit/);
    assert.ok(
      await board.read(
        ({ shadowRoot, result }) => !result && shadowRoot.querySelector('.stage [fill="var(--_added)"]'),
      ),
    );
    await board.press('Stop');
    const first = await board.result();
    assert.ok(!first.optimal && first.added < first.bound && first.squares.length === first.added);
    assert.ok(new Rules(HARD).isLegal(first.squares));
    await board.says(/stopped without a proof/);
    await board.press('Search further');
    await board.control('Stop');
    await board.read(() => window.spells.at(-1)());
    await board.control('Search further');
    const second = await board.result();
    assert.ok(second.added >= first.added && second.bound <= first.bound);
    assert.equal(await searchesOf(board), 1);
  });

  test('a long search gets a second worker', { skip: availableParallelism() < 2 }, async () => {
    const board = await show('place');
    await board.until(() => window.helpers);
    await board.press('Stop');
    const { squares, added, bound } = await board.result();
    assert.ok(squares.length === added && added < bound && new Rules(HARD).isLegal(squares));
    assert.deepEqual(await board.read(() => [window.searches, window.helpers]), [1, 1]);
  });

  test('a search that is watched ends as place does', async () => {
    const problem = randomBoard(1, { size: 44, piece: 'king', holes: 0.25 });
    const [board, expected] = await Promise.all([
      show('place', problem),
      place(problem, { timeLimit: Number.POSITIVE_INFINITY }),
    ]);
    assert.deepEqual(await board.result(), expected);
  });

  test('in play, conflicts do not wait for the maximum, which is sought once and never stated unproved', async () => {
    const problem = randomBoard(1, { size: 60, piece: 'queen', walls: 0.15 });
    const rules = new Rules(problem);
    const [row, col] = rules.free().find(([r, c]) => rules.isFree([r, c + 1]));
    const board = await show('play', problem);
    await board.says(/Place as many queens as you can.*The best found is \d+/);
    await board.set({ attempt: `${row},${col} ${row},${col + 1}` });
    await board.says(/attacks the one on/);
    await board.press('Stop');
    assert.equal((await board.result()).verdict, 'illegal');
    await board.set({ attempt: `${row},${col}` });
    assert.equal((await board.result()).verdict, 'short');
    assert.equal(await searchesOf(board), 1);
  });

  test('steps that wait for the maximum say so, and can be cancelled or started with the best so far', async () => {
    const board = await show('steps');
    await board.press('Cancel');
    await board.says(/cancelled/);
    await board.press('Try again');
    await board.says(/not proved yet: \d+ found, at most \d+/);
    await board.press('Look for');
    assert.equal((await board.result()).kind, 'start');
    assert.match((await board.attributes()).add, /^\d+$/);
    assert.equal(await board.read(({ shadowRoot }) => shadowRoot.querySelector('.error')), null);
  });
});
