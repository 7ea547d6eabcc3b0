import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { describe, test } from 'node:test';
import { Board, shows, useBrowser } from '../support/browser.js';
import { exampleOn } from '../support/examples.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const headingOf = (page) => page.$eval('h1', ({ textContent }) => textContent);

/** Ways for a server to fail. */
const TROUBLES = {
  'is down': (request) => request.destroy(),
  'answers 503': (_, response) => response.writeHead(503).end('Later'),
  hangs() {},
  'hangs half way': (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html>'),
};

describe('the site, served from a sub-path', () => {
  const { open, download } = useBrowser();

  /** After a first visit. The host may redirect each page to an address without `.html`. */
  async function visit(context, dropsHTML = false) {
    const host = { trouble: undefined, edit: (text) => text };
    const server = createServer((request, response) => {
      if (host.trouble) return host.trouble(request, response);
      const asked = request.url.replace('/some/path/', '');
      if (dropsHTML && asked.endsWith('.html'))
        return response.writeHead(308, { location: request.url.replace(/(index)?\.html/, '') }).end();
      const file = `dist/site/${extname(asked) ? asked : `${asked || 'index'}.html`}`;
      if (!existsSync(file)) return response.writeHead(404).end();
      response
        .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/html' })
        .end(host.edit(readFileSync(file, 'utf8')));
    }).listen(0, '127.0.0.1');
    context.after(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const base = `http://127.0.0.1:${server.address().port}/some/path/`;
    const { page } = await open(base);
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 20 });
    return { host, base, page };
  }

  for (const [name, trouble] of Object.entries(TROUBLES)) {
    test(`works after one visit, when the server ${name}`, async (context) => {
      const { host, base, page } = await visit(context);
      host.trouble = trouble;
      await page.goto(`${base}lessons.html`);
      await new Board(page, '#add-rooks').says(/2 more rooks fit/);
    });
  }

  test("runs the guide's examples offline", async (context) => {
    const { host, base, page } = await visit(context);
    host.trouble = TROUBLES['is down'];
    await page.goto(`${base}guide.html`);
    await new Board(await exampleOn(page, 2)).says(/2 more rooks fit/);
  });

  test('makes a worksheet offline', async (context) => {
    const { host, base, page } = await visit(context);
    host.trouble = TROUBLES['is down'];
    await page.goto(`${base}worksheet.html`);
    await shows(page, '#answers', /cannot fit/);
  });

  test('changes language offline, on both pages', async (context) => {
    const { host, base, page } = await visit(context);
    host.trouble = TROUBLES['is down'];
    await page.select('#language', 'zh');
    await new Board(page).says(/车/);
    await page.goto(`${base}worksheet.html`);
    await page.select('#language', 'es');
    await shows(page, '#answers', /casilla|fila/);
  });

  test('works offline on a host that drops .html, and so does its download', async (context) => {
    const { host, base, page } = await visit(context, true);
    await page.goto(`${base}lessons.html`);
    assert.equal(page.url(), `${base}lessons`);
    host.trouble = TROUBLES['is down'];
    await page.reload();
    await new Board(page, '#add-rooks').says(/2 more rooks fit/);
    await page.goto(base);
    await page.click('#share summary');
    assert.deepEqual(await download(page, 'a[download]'), readFileSync('dist/site/nonattack-explorer.html'));
  });

  test('picks up a new release', async (context) => {
    const { host, base, page } = await visit(context);
    const [oldCache] = await page.evaluate(() => caches.keys());
    host.edit = (text) => text.replace(/<h1>\w+ short/, '<h1>Newer').replace(oldCache.split(' ').at(-1), 'next');
    await page.goto(`${base}lessons.html`);
    await page.waitForFunction(async () => (await caches.keys()).every((name) => name.endsWith('next')), {
      polling: 100,
    });
    host.trouble = TROUBLES['is down'];
    await page.reload();
    assert.equal(await headingOf(page), 'Newer lessons');
  });
});
