import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { describe, test } from 'node:test';
import axe from 'axe-core';
import { compare, place } from 'nonattack';
import { Board, distURL, useBrowser } from '../support/browser.js';

const textOf = (page, selector) => page.$eval(selector, (element) => element.value ?? element.textContent);
const openDrawers = (page) => page.$$eval('details', (all) => all.map((drawer) => drawer.setAttribute('open', '')));

describe('the site', () => {
  const { open, embed, download, folder } = useBrowser();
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
      'mode=play',
      'mode=show',
      'size=1000000000',
      'size=40&piece=WN',
      'given=1,1+1,2',
    ];
    const pages = [
      ...modes.map((mode) => `index.html#v=1&size=5&piece=rook&${mode}`),
      'lessons.html',
      'nonattack-explorer.html',
    ];
    for (const [i, path] of [...pages, ...pages].entries()) {
      const { page } = await open(distURL(`site/${path}`), async (blank) => {
        await blank.setViewport({ width: 360, height: 740 });
        await blank.emulateMediaFeatures([
          { name: 'prefers-color-scheme', value: i < pages.length ? 'light' : 'dark' },
        ]);
      });
      await page.waitForFunction(() =>
        [...document.querySelectorAll('nonattack-board')].every(
          ({ shadowRoot }) => shadowRoot?.querySelector('button') && !shadowRoot.querySelector('progress'),
        ),
      );
      await openDrawers(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
        path,
      );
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
      await board.says(/16 kings fit/);
      assert.match(await textOf(page, '#message'), cause);
    }
  });

  test('boards come in by paste, drop and file, and bad text changes nothing', async () => {
    const { page, board } = await explore();
    const send = (type, text) =>
      page.evaluate(
        (kind, data) => {
          const transfer = new DataTransfer();
          if (kind === 'paste') transfer.setData('text', data);
          else transfer.items.add(new File([data], 'board.txt'));
          document.body.dispatchEvent(
            kind === 'paste'
              ? new ClipboardEvent(kind, { clipboardData: transfer, bubbles: true })
              : new DragEvent(kind, { dataTransfer: transfer, bubbles: true }),
          );
        },
        type,
        text,
      );
    await send('paste', 'R.X\n...\n...');
    await board.says(/2 more rooks/);
    assert.match(await textOf(page, '#message'), /X was read as a wall/);
    await send('drop', '(1, 1) (2, 2)');
    await board.says(/1 more rook/);
    await send('paste', '..\n.?');
    await page.waitForSelector('#message.fault');
    assert.deepEqual(await board.problem(), {
      size: 3,
      piece: 'rook',
      given: [
        [1, 1],
        [2, 2],
      ],
    });
    await page.evaluate(() => history.back());
    await board.says(/2 more rooks/);
    writeFileSync(join(folder, 'board.csv'), Buffer.from('\ufeffN\t\t\r\n\t\t\r\n', 'utf16le'));
    await (await page.$('#file')).uploadFile(join(folder, 'board.csv'));
    await board.says(/3 more knights/);
  });

  test('copied code embeds the same board, and pictures are saved', async () => {
    const { page, board } = await explore('#v=1&size=4&piece=rook&given=1,4&walls=2,2&proof=');
    await board.says(/segments/);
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
    await host.board.says(/3 more rooks fit\.3 segments/);
    await new Board(await (await host.page.$('iframe')).contentFrame()).says(/3 more rooks fit\.3 segments/);
  });

  test("the lessons' listings agree with the solver", async () => {
    const { page } = await open(distURL('site/lessons.html'));
    const code = await page.$$eval('pre code', (listings) => listings.map((listing) => listing.textContent).join('\n'));
    const { addRooks, rookOrBishop, mostPooks } = new Function(
      `${code}; return { addRooks, rookOrBishop, mostPooks };`,
    )();
    for (let size = 1; size <= 7; size++) {
      const at = [Math.ceil(size / 2), Math.min(size, 3)];
      const { count, winners } = await compare({ size }, at);
      assert.deepEqual(addRooks(size, [at]), (await place({ size, piece: 'rook', given: [at] })).squares);
      assert.equal(rookOrBishop(size, ...at), `${winners.length > 1 ? 'Both' : 'Rook'}, ${count}`);
      assert.equal(mostPooks(size), (await place({ size, piece: 'pook' })).added);
    }
  });

  test('served from a sub-path, it works offline after one visit, and picks up a new release', async () => {
    let edit = (text) => text;
    const server = createServer((request, response) => {
      const name = request.url.replace('/some/path/', '') || 'index.html';
      if (!edit || !existsSync(`dist/site/${name}`)) return request.destroy();
      response.setHeader(
        'content-type',
        { '.js': 'text/javascript', '.css': 'text/css' }[extname(name)] ?? 'text/html',
      );
      response.end(edit(readFileSync(`dist/site/${name}`, 'utf8')));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const base = `http://127.0.0.1:${server.address().port}/some/path/`;
    try {
      const { page, board } = await open(base);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const [oldCache] = await page.evaluate(() => caches.keys());
      edit = undefined;
      await page.goto(`${base}lessons.html`);
      await board.says(/2 more rooks fit/);

      edit = (text) => text.replace('Five short', 'Newer').replace(oldCache.split(' ').at(-1), 'next');
      await page.reload();
      assert.equal(await textOf(page, 'h1'), 'Newer lessons');
      await page.waitForFunction(async () => (await caches.keys()).every((name) => name.endsWith('next')), {
        polling: 100,
      });
      edit = undefined;
      await page.reload();
      assert.equal(await textOf(page, 'h1'), 'Newer lessons');
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
});
