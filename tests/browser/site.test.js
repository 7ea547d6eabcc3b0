import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { violationsOn } from '../support/axe.js';
import { Board, distURL, paste, pressOnPage, shows, useBrowser } from '../support/browser.js';

const textOf = (page, selector) => page.$eval(selector, (element) => element.value ?? element.textContent);
const openDrawers = (page) => page.$$eval('details', (all) => all.map((drawer) => drawer.setAttribute('open', '')));

describe('the site', () => {
  const { open, embed, download } = useBrowser();
  const explore = (fragment = '', prepare = undefined) => open(distURL(`site/index.html${fragment}`), prepare);

  test('every example gives an answer', async () => {
    const { page, board } = await explore();
    for (const title of await page.$$eval('#examples optgroup option', (options) =>
      options.map(({ value }) => value),
    )) {
      await page.select('#examples', title);
      await page.waitForFunction(() => window.board.result || window.board.shadowRoot.querySelector('progress[value]'));
      assert.equal(await board.read(({ shadowRoot }) => shadowRoot.querySelector('.error')), null, title);
    }
  });

  test('axe finds nothing, and nothing overflows 360 px, on any page or in any mode', async () => {
    const modes = [
      'proof=',
      'mode=attacks&at=2,2',
      'mode=count',
      'mode=steps',
      'mode=steps&all=&code=cpp&tree=&position=60',
      'mode=play',
      'mode=show',
      'mode=check&given=1,1+1,2',
      'mode=count&add=each',
      'mode=play&secret=',
      'mode=play&goal=cover',
      'mode=best&score=attacked&add=2&attempt=1,1',
      'size=2x3&mode=best&values=3+1+4;1+-5+9',
      'goal=cover&piece=king&proof=',
      'size=3&piece=pook&proof=',
      'mode=show&marks=red:1,*&labels=2,2=x&arrows=3,3>4,4&caption=A',
      'size=1000000000',
      'size=40&piece=WN',
      'given=1,1+1,2',
      'size=3&mode=attacks&at=2,1&piece=rook+bishop',
      'size=1000000000&mode=attacks&at=2,1',
    ];
    const pages = [
      ...modes.map((mode) => `index.html#v=1&size=5&piece=rook&${mode}`),
      'lessons.html',
      'worksheet.html',
      'nonattack-explorer.html',
    ];
    for (const [i, path] of [...pages, ...pages].entries()) {
      const { page } = await open(distURL(`site/${path}`), async (blank) => {
        await blank.setViewport({ width: 360, height: 740 });
        await blank.emulateMediaFeatures([
          { name: 'prefers-color-scheme', value: i < pages.length ? 'light' : 'dark' },
        ]);
      });
      await page.waitForFunction(
        () =>
          !document.getElementById('sheet')?.hidden &&
          [...document.querySelectorAll('nonattack-board')].every(
            ({ shadowRoot, mode, readonly }) =>
              shadowRoot?.querySelector(mode === 'show' || readonly ? 'svg' : 'button') &&
              !shadowRoot.querySelector('progress'),
          ),
      );
      await openDrawers(page);
      assert.deepEqual(await violationsOn(page), [], path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
    }
  });

  test('a broken link gives a message and a working page', async () => {
    for (const [fragment, cause] of [
      ['#size=4', /no version/],
      ['#v=1&size=4&given=7,7', /7,7 is off/],
      ['#v=1&onclick=<img src=x>', /"onclick"/],
    ]) {
      const { page, board } = await explore(fragment);
      await board.says(/2 more rooks fit/);
      assert.match(await textOf(page, '#message'), cause);
    }
  });

  test('copied code embeds the same board, and pictures are saved', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook&given=1,4&walls=2,2&proof=');
    await board.says(/3 more rooks fit.Every free square is in/);
    await openDrawers(page);
    const copied = {};
    for (const what of ['link', 'tag', 'frame', 'text']) {
      await page.click(`#copy-${what}`);
      copied[what] = await textOf(page, '#copied');
    }
    assert.equal(copied.link, page.url());
    assert.equal(copied.text, '. . . R\n. # . .\n. . . .\n. . . .');
    for (const [type, start] of [
      ['svg', /^<svg/],
      ['png', /^.PNG/],
    ]) {
      assert.match((await download(page, `#save-${type}`)).toString('latin1'), start);
    }
    const host = await embed(copied.tag.split('\n')[1] + copied.frame);
    await host.board.says(/3 more rooks fit.*Every free square/);
    await new Board(await (await host.page.$('iframe')).contentFrame()).says(/3 more rooks fit.*Every free square/);
  });

  test('the first screen has the three problems, and no more controls than twenty', async () => {
    const { page, board } = await explore('', (blank) => blank.setViewport({ width: 360, height: 640 }));
    await board.says(/2 more rooks/);
    const controls = await board.read(({ shadowRoot }) =>
      [document, shadowRoot]
        .flatMap((root) => [...root.querySelectorAll('a, button, input, select, textarea, summary')])
        .filter((one) => one.checkVisibility())
        .map((one) => [one.textContent, one.getBoundingClientRect().bottom < innerHeight]),
    );
    assert.ok(controls.length <= 20, String(controls.length));
    assert.deepEqual(
      controls.slice(4, 9),
      [
        'Add the most rooks none may attack another',
        'Rook or bishop? which attacks more squares',
        'The most pooks a pook is a rook plus a pawn',
        'Eight queens',
        'A puzzle',
      ].map((name) => [name, true]),
    );
    await board.choose('Piece', 'king');
    await shows(page, '#squares', /^4(\n\d \d){4}$/);
    assert.equal(await page.$eval('#judged', ({ hidden }) => hidden), true);
  });

  test('eight queens and a puzzle are pictures, one click away', async () => {
    const { page, board } = await explore();
    await page.waitForFunction(() => document.querySelectorAll('#featured i > svg').length === 2);
    const drawn = await page.$$eval('#featured i', (all) =>
      all.map((one) => one.querySelectorAll('[data-piece]').length),
    );
    assert.deepEqual(drawn, [8, 0]);
    await pressOnPage(page, 'Eight queens');
    await board.says(/8 queens fit/);
    await pressOnPage(page, 'A puzzle');
    await board.says(/Place 7 crowns/);
  });

  test('the menu of questions counts by size, and leaves that again', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook');
    await page.select('#mode', 'count-each');
    await board.says(/209/);
    await board.says(/adds no piece/);
    assert.equal(await textOf(page, '#mode'), 'count-each');
    await page.select('#mode', 'count');
    await board.says(/24 ways/);
    assert.equal(await textOf(page, '#mode'), 'count');
  });

  test('the Size field reads numbers as people write them', async () => {
    const { board } = await explore('#v=1&size=4&piece=rook');
    const sizes = {
      '2,500': 2500,
      '1,000,000': 1e6,
      '1e9': 1e9,
      '10^8': 1e8,
      '10⁷': 1e7,
      '6,9': [6, 9],
      '2,000 x 3': [2000, 3],
      '6 by 7': [6, 7],
    };
    for (const [text, size] of Object.entries(sizes)) {
      await board.type('Size', text);
      assert.deepEqual((await board.problem()).size, size, text);
    }
  });

  test('a field that is selected stays so when the board rewrites it, and typing replaces it', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook');
    await board.control('Size');
    await board.until(({ shadowRoot }) => shadowRoot.querySelector('input').value === '4');
    await board.select('Size');
    await board.set({ size: '12' });
    await board.until(({ shadowRoot }) => shadowRoot.activeElement.value === '12');
    await page.keyboard.type('5\n');
    assert.equal((await board.problem()).size, 5);
  });

  test('on a side of a billion, the given pieces and the attacker can be seen and typed', async () => {
    const { page, board } = await explore('#v=1&size=1000000000&piece=rook&given=1,4+2,2');
    assert.equal(await (await board.control('Given pieces')).evaluate(({ value }) => value), '1,4 2,2');
    await board.type('Given pieces', '1,1 1000000000,2');
    await shows(page, '#output', /^999999998\n2 3\n3 4\n/);
    await shows(page, '#shortened', /999,998,999 lines/);
    await board.type('Given pieces', '1,1 0,2');
    await board.says(/999,999,998 more rooks.*0,2 is off/);
    await board.type('Go to number', '1e6');
    await board.says(/Rooks 1,000,000 to/);
    await paste(page, '1000000000 5 7');
    await board.type("Attacker's square", '1,1');
    await shows(page, '#input', /^1000000000 1 1$/);
    await shows(page, '#output', /^Rook, 1999999998$/);
    await paste(page, '1000000 0');
    await shows(page, '#output', /^1000000\n1 1\n/);
    assert.equal(String(await download(page, '#shortened button')).split('\n').length, 1_000_002);
  });

  test('pictures, links and text are what is on screen, or say what they leave out', async () => {
    const share = async (fragment, prepare) => {
      const { page, board } = await explore(`#v=1&${fragment}`);
      await board.result();
      await prepare?.(board);
      await openDrawers(page);
      const copy = async (what, note) => {
        await page.click(`#copy-${what}`);
        await shows(page, '#share-status', note);
        return textOf(page, '#copied');
      };
      return { copy, svg: await board.read((element) => element.toSVG()) };
    };
    assert.match((await share('size=3&mode=attacks&at=2,1')).svg, />Rook: 2 \+ 1 \+ 1 = 4<.*>Bishop: 2</);
    assert.match(
      (await share('size=1000000&piece=pook')).svg,
      />1,000,000 pooks fit. The answer is too large to draw.</,
    );
    const zoomed = await share('size=40&piece=rook', (board) => board.press('Zoom in'));
    assert.match(zoomed.svg, /20 added rooks/);
    await zoomed.copy('link', /whole board, not on the part in view/);
    await zoomed.copy('text', /without the added pieces/);
    const stepped = await share('size=4&piece=rook&mode=steps', (board) => board.press('Step forward'));
    assert.match(await stepped.copy('link', /link/), /&position=2$/);
    assert.equal(await (await share('size=2&piece=rook&mode=play&attempt=1,2')).copy('text', /text/), '. R\n. .');
  });

  test('nothing that was said of one board stays for the next', async () => {
    const { page, board } = await explore();
    await openDrawers(page);
    await page.click('#copy-link');
    await shows(page, '#share-status', /link/);
    await paste(page, '..\n.?');
    await board.type('Size', 'large');
    await board.says(/"large" is neither/);
    await board.click(3, 3);
    await shows(page, '#output', /^1\n4 1$/);
    await board.until(
      ({ shadowRoot }) => !shadowRoot.querySelector('.error') && shadowRoot.querySelector('input').value === '4',
    );
    assert.deepEqual(await Promise.all(['#message', '#share-status', '#copied'].map((id) => textOf(page, id))), [
      '',
      '',
      '',
    ]);
  });

  test('Back and Reload keep a board that is too large for a link', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook&mode=show');
    await paste(page, `${'o'.repeat(300)}\n`.repeat(300));
    await pressOnPage(page, 'The most pooks');
    await board.says(/6 pooks fit/);
    await page.evaluate(() => history.back());
    await board.says(/Holes: 90,000/);
    await page.reload();
    await board.says(/Holes: 90,000/);
  });
});
