import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Board, distURL, tag, useBrowser } from '../support/browser.js';

async function centreOf(board, row, col) {
  const { x, y, width, height } = await (await board.cell(row, col)).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Counts the orders that open and close jobs in workers. */
const watchWorkers = (page) =>
  page.evaluateOnNewDocument(() => {
    const { postMessage } = Worker.prototype;
    window.orders = { module: 0, open: 0, close: 0 };
    Worker.prototype.postMessage = function (order) {
      window.orders[order.kind]++;
      postMessage.call(this, order);
    };
  });

describe('the element', () => {
  const { embed } = useBrowser();

  test('show is a plain figure: no text, no editing, conflicts allowed', async () => {
    const { board } = await embed(
      tag('mode="show" size="2x3" piece="rook" given="1,1 knight:1,2" holes="a1" walls="2,2" marks="2,3"'),
    );
    await board.click(1, 3);
    const names = await board.read((element) =>
      [...element.shadowRoot.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel.split(': ')[1]),
    );
    assert.deepEqual(names, ['given rook', 'given knight', 'empty', 'hole', 'wall', 'highlighted']);
    assert.deepEqual(
      await board.read((element) => [
        element.shadowRoot.querySelector('.side').offsetHeight,
        element.result === undefined,
      ]),
      [0, true],
    );
  });

  test('attacks gives each ray, and without a square the heat map', async () => {
    const { board } = await embed(tag('size="4" mode="attacks" piece="rook bishop" at="1,0" base="0" controls="heat"'));
    await board.says(/Rook: 3 \+ 2 \+ 1 = 6.*Bishop: 2 \+ 1 = 3/);
    assert.deepEqual(await board.result(), { count: 6, winners: ['rook'], counts: { rook: 6, bishop: 3 } });
    assert.equal(await board.nameOf(1, 2), 'Row 0, column 1: attacked by the bishop');
    await board.press('Heat map');
    await board.says(/the bishop attacks from 3 to 5 squares/);
    assert.deepEqual((await board.result())[0], [6, 6, 6, 6]);
  });

  test('steps goes both ways, scrubs, plays, and reads a long trace lazily', async () => {
    const { board } = await embed(tag('size="3" piece="rook" given="1,2" mode="steps"'));
    await board.press('Step forward');
    await board.says(/Skip \(1, 1\): row 1 has a rook/);
    assert.deepEqual(await board.result(), {
      kind: 'skip',
      square: [1, 1],
      by: [1, 2],
      line: 'skip',
      text: 'Skip (1, 1): row 1 has a rook.',
    });
    await (await board.find('input[type=range]')).press('End');
    await board.says(/added 2 rooks and looked at 9 squares/);
    await board.press('Step back');
    await board.says(/Step 10 of 11/);
    await board.press('Step back');
    await board.says(/Step 9 of 11: 8 looks, 1 placed/);
    await (await board.control('Method')).select('pairing');
    await board.says(/Pair them off/);
    await board.press('Play');
    await board.says(/looked at 2 squares, where a scan looks at 9/);
    await board.read((element) => {
      element.setAttribute('method', 'backtracking');
      element.problem = { size: 30, piece: 'queen' };
    });
    await board.says(/Look for 30 pieces/);
  });

  test('a hint names the piece that blocks the most', async () => {
    const { board } = await embed(tag('size="4" piece="queen" mode="play" attempt="1,2 3,3"'));
    await board.says(/2 of 4/);
    await board.press('Hint');
    await board.press('Show the move');
    await board.says(/Take back \(3, 3\)/);
  });

  test('a drag paints walls as one move, which undo and redo take whole', async () => {
    const { page, board } = await embed(tag('size="5" piece="rook" controls="tools undo"'));
    await board.press('Wall');
    await page.mouse.move(...(await centreOf(board, 3, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(board, 3, 5)));
    await page.mouse.up();
    await board.says(/4 rooks fit/);
    assert.deepEqual(
      (await board.problem()).walls,
      [1, 2, 3, 4, 5].map((col) => [3, col]),
    );
    await board.press('Undo');
    await board.says(/5 rooks fit/);
    await board.press('Redo');
    await board.says(/4 rooks fit/);
  });

  test('a tap edits, and a swipe scrolls the page', async () => {
    const prepare = (page) => page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
    const { page, board } = await embed(`${tag('size="6" piece="rook" controls="tools"')}<p style="height:300vh">`, {
      prepare,
    });
    await board.press('Hole');
    await (await board.cell(2, 2)).tap();
    await page.waitForFunction(() => document.querySelector('nonattack-board').problem.holes);
    const [x, y] = await centreOf(board, 6, 3);
    await page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 8; step++) await page.touchscreen.touchMove(x, y - 25 * step);
    await page.touchscreen.touchEnd();
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual((await board.problem()).holes, [[2, 2]]);
  });

  test('a custom piece gets a preview, and bad input leaves the board as it was', async () => {
    const { board } = await embed(tag('size="4" piece="rook" controls="piece size"'));
    await (await board.control('Piece')).select('WN');
    await board.type('Moves', 'fF');
    await board.find('[role=img][aria-label$="attacks 2 squares"]');
    await board.type('Moves', '<b>pR');
    await board.says(/Unknown piece "<b>pR"/);
    await board.type('Size', '0');
    await board.says(/8 fF pieces fit.*is no board/);
    assert.deepEqual(await board.problem(), { size: 4, piece: 'fF' });
  });

  test('undo takes back a change of piece or size, and a bad number of pieces changes nothing', async () => {
    const { board } = await embed(
      tag('piece="rook" mode="count" marks="3,3" controls="piece size add undo"', '...<br>...<br>...'),
    );
    await (await board.control('Piece')).select('king');
    await board.type('Size', '2');
    await board.says(/4 ways to place 1 king/);
    await board.type('How many', 'two');
    await board.says(/4 ways.*"two" is not a whole number/);
    await board.press('Undo');
    await board.says(/1 way to place 4 kings/);
    await board.press('Undo');
    await board.says(/6 ways to place 3 rooks/);
    assert.match(await board.nameOf(3, 3), /highlighted/);
  });

  test("a new problem drops the reader's attempt and the old result at once", async () => {
    const { board } = await embed(tag('size="8" piece="queen" mode="play"'));
    await board.click(8, 8);
    await board.says(/1 of 8/);
    assert.equal(
      await board.read(
        (element) => Object.assign(element, { textContent: ' ', problem: { size: 4, piece: 'queen' } }).result,
      ),
      undefined,
    );
    await board.says(/Place 4 queens/);
  });

  test('a large board pans and zooms, and draws only what is in view', async () => {
    const { page, board } = await embed(tag('size="100000" piece="queen"'));
    const firstRow = () => board.read((element) => Number(element.shadowRoot.querySelector('[role=row]').ariaRowIndex));
    await board.says(/100,000 queens fit/);
    assert.ok(await board.read((element) => element.shadowRoot.querySelectorAll('*').length < 200));
    await page.keyboard.press('Tab');
    for (let times = 0; times < 13; times++) await page.keyboard.press('+');
    await board.find('[role=row]:nth-child(12):last-child');
    assert.match(await board.nameOf(2, 4), /added queen/);
    await page.mouse.move(...(await centreOf(board, 10, 10)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(board, 2, 10)));
    await page.mouse.up();
    await board.cell(20, 1);
    assert.deepEqual([await firstRow(), (await board.problem()).given], [9, undefined]);
    await board.press('Pan down');
    await board.cell(26, 1);
  });

  test('events carry the problem, the result and the error, and error does not bubble', async () => {
    const head = `<script>window.seen = []; for (const type of ['change', 'result', 'error']) {
      document.addEventListener(type, ({ detail }) => seen.push([type, detail.added ?? detail.code ?? detail.given.length]), true); }
      addEventListener('error', () => seen.push('bubbled'));</script>`;
    const { page, board } = await embed(tag('size="2" piece="rook"'), { head });
    const hasSeen = (count) => page.waitForFunction((least) => window.seen.length >= least, {}, count);
    await hasSeen(1);
    await board.click(1, 1);
    await hasSeen(3);
    await board.click(1, 2);
    await hasSeen(5);
    assert.deepEqual(await page.evaluate(() => window.seen), [
      ['result', 2],
      ['change', 1],
      ['result', 1],
      ['change', 2],
      ['error', 'conflict'],
    ]);
  });

  test('twenty boards start no worker, a bad one fails alone, and the script may load twice', async () => {
    const body = `${tag('id="bad" size="4" given="9,9" piece="rook"')}${tag('size="8" piece="knight" holes="1,1" proof readonly').repeat(20)}<script src="${distURL('nonattack.js')}"></script>`;
    const { page } = await embed(body, { prepare: watchWorkers });
    await new Board(page, '#bad').says(/could not be set up. 9,9 is off the 4 by 4 board/);
    await page.waitForFunction(() =>
      [...document.querySelectorAll('[readonly]')].every((board) => board.result?.added === 32),
    );
    assert.deepEqual(
      await page.evaluate(() => [
        window.orders.module,
        typeof Nonattack.place,
        document.querySelector('[readonly]').shadowRoot.querySelector('button'),
      ]),
      [0, 'function', null],
    );
  });

  test('a move in the page keeps the job, removal stops it, and return starts it again', async () => {
    const { page, board } = await embed(`${tag('size="19" piece="queen" mode="count" readonly')}<aside></aside>`, {
      prepare: watchWorkers,
    });
    const running = () => page.evaluate(() => window.orders.open - window.orders.close);
    await board.says(/left/);
    const before = await page.evaluate(() => window.orders.open);
    await board.read((element) => document.querySelector('aside').append(element));
    assert.ok((await running()) > 0 && before === (await page.evaluate(() => window.orders.open)));
    await board.read((element) => {
      window.removed = element;
      element.remove();
    });
    assert.equal(await running(), 0);
    await page.evaluate(() => document.body.append(window.removed));
    await page.waitForFunction(() => window.orders.open > window.orders.close);
  });

  test('it survives being hidden, resized and styled by its host, and takes the custom properties', async () => {
    const head =
      '<style>* { text-transform: uppercase; letter-spacing: 9px; direction: rtl } svg, div, button { display: none } nonattack-board { --nonattack-piece: rgb(1, 2, 3) }</style>';
    const { page, board } = await embed(`<section hidden>${tag('size="8" piece="rook" given="1,1"')}</section>`, {
      head,
    });
    await board.says(/7 more/);
    await page.$eval('section', (section) => Object.assign(section, { hidden: false, style: 'width:200px' }));
    const [first, last] = [await (await board.cell(1, 1)).boundingBox(), await (await board.cell(1, 8)).boundingBox()];
    assert.ok(
      Math.abs(first.width - first.height) < 1 &&
        first.width > 20 &&
        last.x > first.x &&
        last.x + last.width - first.x <= 200,
    );
    const styles = await board.read(({ shadowRoot }) => [
      getComputedStyle(shadowRoot.querySelector('p')).textTransform,
      getComputedStyle(shadowRoot.querySelector('[fill="var(--_piece)"]')).fill,
    ]);
    assert.deepEqual(styles, ['none', 'rgb(1, 2, 3)']);
  });

  test('it follows its text, and a problem that was set before the script ran', async () => {
    const head =
      "<script>window.early = Object.assign(document.createElement('nonattack-board'), { id: 'early', problem: { size: 3, piece: 'king' } });</script>";
    const { page, board } = await embed(`${tag('piece="rook"', '.X.')}<script>document.body.append(early)</script>`, {
      head,
    });
    await board.says(/2 rooks fit/);
    await board.read((element) => Object.assign(element, { textContent: '.o.' }));
    await board.says(/1 rook fits/);
    await new Board(page, '#early').says(/4 kings fit/);
  });

  test('it works under a policy that allows only the script and WebAssembly', async () => {
    const head = `<script>window.refused = new Set(); addEventListener('securitypolicyviolation', (event) => refused.add(event.effectiveDirective));</script>
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file: 'wasm-unsafe-eval'">`;
    const { page, board } = await embed(tag('size="15" piece="queen" mode="count" controls="size piece tools"'), {
      head,
    });
    await board.says(/2,279,184 ways/);
    assert.ok((await (await board.cell(1, 1)).boundingBox()).height > 20);
    assert.deepEqual(await page.evaluate(() => [...window.refused]), ['worker-src']);
  });

  test('where WebAssembly is refused, the board says what it needs', async () => {
    const { board } = await embed(tag('size="4" piece="rook"'), {
      head: `<meta http-equiv="Content-Security-Policy" content="script-src file:">`,
    });
    await board.says(/needs WebAssembly with SIMD.*wasm-unsafe-eval/);
  });
});
