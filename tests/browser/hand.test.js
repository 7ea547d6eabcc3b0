// The board answers the hand: pointing, dragging and motion.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { settled, tag, useBrowser } from '../support/browser.js';
import { Rules } from '../support/rules.js';

/** Runs in the page: the tinted squares, and the squares from which arrows start, of one figure. */
function sightOn({ shadowRoot }, figure) {
  const hand = shadowRoot.querySelectorAll('.hand')[figure];
  const startsOf = (path) =>
    [...(path?.getAttribute('d').matchAll(/M(-?[\d.]+) (-?[\d.]+)/g) ?? [])]
      .map(([, x, y]) => `${Math.floor(y / 40) + 1},${Math.floor(x / 40) + 1}`)
      .sort()
      .join(' ');
  return [startsOf(hand.querySelector('[fill-opacity]')), startsOf(hand.querySelector('[stroke="var(--_mark)"]'))];
}

async function sees(board, tinted, attackers, figure = 0) {
  const matches = `(board, figure, wanted) => (${sightOn})(board, figure).join('|') === wanted`;
  await board
    .until(`(${matches})`, figure, `${tinted}|${attackers}`)
    .catch(async () => assert.deepEqual(await board.read(sightOn, figure), [tinted, attackers]));
}

const point = async (board, row, col) => (await board.cell(row, col)).hover();
const has = (board, name, value) => board.until((element, key, wanted) => (element[key] ?? '') === wanted, name, value);

describe('the hand', () => {
  const { embed } = useBrowser();

  async function show(attributes, options, after = '') {
    const opened = await embed(tag(attributes) + after, options);
    await settled(opened.page);
    return opened;
  }

  async function lift({ page, board }, from, to) {
    await point(board, ...from);
    await page.mouse.down();
    await point(board, ...to);
    await board.find('.carried');
  }

  test('every square shows what its piece attacks, or what attacks it, as the naive rules say', async () => {
    const problem = {
      size: 4,
      piece: 'knight',
      given: [
        [1, 1, 'rook'],
        [4, 2, 'pook'],
      ],
      walls: [[1, 3]],
      holes: [[3, 1]],
    };
    const { board } = await show(
      'mode="show" size="4" piece="knight" given="rook:1,1 pook:4,2" walls="1,3" holes="3,1"',
    );
    const rules = new Rules(problem);
    const spelt = (squares) => squares.map(String).sort().join(' ');
    const reach = (piece) => rules.attacked(piece);
    for (const piece of problem.given) {
      await point(board, ...piece);
      await sees(board, spelt(reach(piece)), '');
    }
    for (const square of rules.squares('empty')) {
      const attackers = problem.given.filter((piece) => reach(piece).some((one) => String(one) === String(square)));
      await point(board, ...square);
      await sees(
        board,
        attackers.length ? '' : spelt(reach([...square, 'knight'])),
        spelt(attackers.map((one) => one.slice(0, 2))),
      );
    }
    await point(board, 1, 3);
    await sees(board, '', '');
  });

  test('sharing a region is no attack, and a cover shows both ways', async () => {
    const regions = await show('mode="show" piece="king" given="1,1" regions="AAA BBB CCC"');
    await point(regions.board, 1, 3);
    await sees(regions.board, '1,2 2,2 2,3', '');
    const cover = await show('mode="play" goal="cover" size="1x4" piece="king" attempt="1,1"');
    await point(cover.board, 1, 2);
    await sees(cover.board, '1,1 1,3', '1,1');
  });

  test('boards that compare pieces each show their own', async () => {
    const { board } = await show('mode="attacks" size="2" piece="rook bishop" at="1,1"');
    await point(board, 1, 2);
    await sees(board, '1,1 2,2', '');
    await sees(board, '2,1', '', 1);
  });

  test('the sight follows the keyboard and the page, and goes with the pointer or Escape', async () => {
    const { page, board } = await show('mode="show" size="2" given="rook:1,1"');
    await page.keyboard.press('Tab');
    await sees(board, '1,2 2,1', '');
    await page.keyboard.press('ArrowRight');
    await sees(board, '', '1,1');
    await page.keyboard.press('Escape');
    await sees(board, '', '');
    await point(board, 1, 1);
    await sees(board, '1,2 2,1', '');
    await board.set({ given: 'bishop:1,1' });
    await sees(board, '2,2', '');
    assert.doesNotMatch(await board.read((element) => element.toSVG()), /fill-opacity/);
    await page.mouse.move(0, 0);
    await sees(board, '', '');
  });

  test('a secret exercise shows no attacks, even of a piece in the hand', async () => {
    const opened = await show('mode="play" size="3" piece="rook" given="1,1" attempt="2,2"');
    const { page, board } = opened;
    await point(board, 1, 2);
    await sees(board, '', '1,1 2,2');
    await board.set({ secret: '' });
    await sees(board, '', '');
    await lift(opened, [2, 2], [1, 3]);
    await board.read((element) => window.Nonattack.check(element.problem).then(() => {}));
    assert.equal(await board.read(({ shadowRoot }) => shadowRoot.querySelectorAll('.hand > svg > *').length), 1);
    await page.mouse.up();
    await has(board, 'attempt', '1,3');
  });

  test('a piece that the solver added becomes a given one where it is dropped', async () => {
    const opened = await show('size="4" piece="rook" given="1,4 2,2"');
    await lift(opened, [3, 1], [4, 1]);
    await opened.page.mouse.up();
    await opened.board.says(/1 more rook fits/);
    assert.deepEqual((await opened.board.result()).squares, [[3, 3]]);
  });

  test('a drag is called off beside the board, on a wall, by Escape, and by a new problem', async () => {
    for (const callOff of [
      ({ page }) => page.mouse.move(900, 800),
      ({ board }) => point(board, 4, 4),
      ({ page }) => page.keyboard.press('Escape'),
      ({ board }) => board.set({ holes: '4,1' }),
    ]) {
      const opened = await show('size="4" piece="rook" given="1,1" walls="4,4"');
      await lift(opened, [1, 1], [2, 2]);
      await callOff(opened);
      await opened.page.mouse.up();
      await opened.board.until(({ shadowRoot }) => !shadowRoot.querySelector('.carried, .lifted'));
      assert.deepEqual((await opened.board.problem()).given, [[1, 1]]);
    }
  });

  test('a press that slides straight off the board, or ends in Escape, is no click', async () => {
    const { page, board } = await show('size="4" piece="rook" given="1,4"');
    for (const row of [1, 2]) {
      const { x, y } = await (await board.cell(row, 4)).clickablePoint();
      for (const callOff of [() => page.mouse.move(x + 200, y), () => page.keyboard.press('Escape')]) {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await callOff();
        await page.mouse.up();
        assert.deepEqual((await board.problem()).given, [[1, 4]]);
      }
    }
  });

  test('a long press carries a piece and keeps the page still; a swipe from it scrolls', async () => {
    const prepare = (page) => page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
    const { page, board } = await show('size="6" piece="rook" given="6,2"', { prepare }, '<p style="height:300vh">');
    const middleOf = async (...square) => (await board.cell(...square)).clickablePoint();
    async function slide(from, to) {
      for (let k = 1; k <= 8; k++) await page.touchscreen.touchMove(from.x, from.y + ((to.y - from.y) * k) / 8);
      await page.touchscreen.touchEnd();
    }
    const [low, high] = [await middleOf(6, 2), await middleOf(4, 2)];
    await page.touchscreen.touchStart(low.x, low.y);
    await board.find('.carried');
    await slide(low, high);
    await has(board, 'given', '4,2');
    assert.equal(await page.evaluate(() => scrollY), 0);
    // On a busy machine, any touch could last long enough to be a long press.
    await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }) && 0);
    await page.touchscreen.touchStart(high.x, high.y);
    await slide(high, { y: 10 });
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual((await board.problem()).given, [[4, 2]]);
  });

  test('pieces slide, come and go, unless the reader prefers reduced motion', async () => {
    for (const value of ['no-preference', 'reduce']) {
      const prepare = async (page) => {
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
        await page.evaluateOnNewDocument(() => {
          const { animate } = Element.prototype;
          window.moves = new Set();
          Element.prototype.animate = function (frames, timing) {
            window.moves.add(`${this.dataset.piece} ${frames[0].translate} ${frames[0].offset}`);
            return animate.call(this, frames, timing);
          };
        });
      };
      const { page, board } = await show('mode="show" size="4" given="rook:1,1 king:4,4 pawn:2,2"', { prepare });
      await board.set({ given: 'rook:1,3 queen:3,1 pawn:2,2' });
      await board.until(
        ({ shadowRoot }) =>
          shadowRoot.querySelector('[data-piece=queen]') && !shadowRoot.querySelector('[data-piece=king]'),
      );
      const wanted = value === 'reduce' ? [] : ['rook -80px 0px 0', 'queen 0 -8px 0', 'king 0 -8px 1'];
      assert.deepEqual(await page.evaluate(() => [...window.moves]), wanted);
    }
  });

  test('a key tells given pieces from added ones, where a board has both', async () => {
    for (const [attributes, key] of [
      ['given="1,1"', ['given', 'added']],
      ['given="1,1" mode="play" secret', ['given', 'added']],
      ['', []],
      ['given="1,1" mode="show"', []],
      ['given="1,1" mode="check"', []],
    ]) {
      const { board } = await show(`size="3" piece="rook" ${attributes}`);
      const read = ({ shadowRoot }) => [...shadowRoot.querySelectorAll('.pieces li')].map((one) => one.textContent);
      assert.deepEqual(await board.read(read), key, attributes);
    }
  });
});
