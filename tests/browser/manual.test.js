// The guide and the manual as pages of the site. docs.test.js runs each example by itself.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { PAGES, pageFor, picturesIn } from '../../scripts/manual.js';
import { violationsOn } from '../support/axe.js';
import { Board, distURL, pressOnPage, settled, shows, useBrowser } from '../support/browser.js';
import { exampleOn } from '../support/examples.js';

const SITE = readdirSync('dist/site').filter((name) => name.endsWith('.html'));
const sitePage = (name) => readFileSync(`dist/site/${name}`, 'utf8');

test('each page of the manual is a page of the site, and each picture has its HTML', () => {
  assert.equal(new Set(PAGES.map(pageFor)).size, PAGES.length);
  for (const path of PAGES) {
    const text = readFileSync(path, 'utf8');
    assert.ok(SITE.includes(pageFor(path)), path);
    assert.equal(picturesIn(text).length, text.match(/!\[/g)?.length ?? 0, path);
    if (path !== 'docs/README.md') assert.ok(sitePage('manual.html').includes(`href="${pageFor(path)}"`), path);
  }
});

test('every page links to the guide, and every link leads to a page and a heading', () => {
  for (const name of SITE.filter((one) => one !== 'nonattack-explorer.html')) {
    assert.match(sitePage(name), /href="guide.html"/, name);
    for (const [link, file, id] of sitePage(name).matchAll(/<a [^>]*href="([\w./-]*)(?:#([\w-]+))?"/g)) {
      assert.ok(existsSync(`dist/site/${file || name}`), `${name}: ${link}`);
      if (id) assert.ok(sitePage(file || name).includes(`id="${id}"`), `${name}: ${link}`);
    }
  }
});

describe('the manual on the site', () => {
  const { open } = useBrowser();
  const guide = async (prepare) => (await open(distURL('site/guide.html'), prepare)).page;

  async function edit(page, number, change) {
    const box = (await page.$$('.example textarea'))[number - 1];
    const text = change(await box.evaluate(({ value }) => value));
    await box.evaluate((element, value) => Object.assign(element, { value }).dispatchEvent(new Event('input')), text);
  }

  for (const [scheme, width] of [
    ['light', 360],
    ['dark', 1100],
  ])
    test(`axe finds nothing and nothing overflows, ${scheme} at ${width} px`, async () => {
      for (const name of PAGES.map(pageFor)) {
        const { page } = await open(distURL(`site/${name}`), async (blank) => {
          await blank.setViewport({ width, height: 740 });
          await blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
        });
        await settled(page);
        assert.deepEqual(await violationsOn(page, { iframes: false }), [], name);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
      }
    });

  test('each example of the guide runs, fits its frame, and passes axe', async () => {
    const page = await guide((blank) => blank.setViewport({ width: 360, height: 740 }));
    const { length } = await page.$$('.example');
    assert.equal(length, 12);
    for (let number = 1; number <= length; number++) {
      const frame = await exampleOn(page, number);
      await frame.waitForFunction(({ documentElement: root } = document) => {
        return root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth;
      });
      assert.deepEqual(await violationsOn(frame, 'nonattack-board'), [], `example ${number}`);
    }
    assert.deepEqual(await page.$$('.example .message p'), []);
  });

  test('an edit shows at once, a slip gets a note, and Start again takes it back', async () => {
    const page = await guide();
    const says = (pattern) =>
      page.waitForFunction(
        (source) => {
          const board = document.querySelector('iframe').contentDocument.querySelector('nonattack-board');
          return new RegExp(source).test(board?.shadowRoot?.textContent);
        },
        { polling: 20 },
        pattern.source,
      );
    const steps = await page.evaluate(() => history.length);
    await says(/8 queens fit/);
    await edit(page, 1, (text) => text.replace('queen', 'knight').replace('"8"', '"5x7"'));
    await says(/18 knights fit/);
    await edit(page, 1, (text) => text.replace('size', 'sise'));
    await shows(page, '.example .message', /sise/);
    await edit(page, 1, () => '<script src="nonatack.js"></script><nonatack-board></nonatack-board>');
    await shows(page, '.example .message', /nonatack.js could not be loaded.*<nonatack-board> is unknown/);
    await pressOnPage(page, 'Start again');
    await says(/8 queens fit/);
    await shows(page, '.example .message', /^$/);
    assert.equal(await page.evaluate(() => history.length), steps);
  });

  test('Copy gives the source as edited', async () => {
    const page = await guide();
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await edit(page, 1, () => '<nonattack-board piece="king">');
    await pressOnPage(page, 'Copy');
    await shows(page, '.example [role=status]', /Copied/);
    assert.equal(await page.evaluate(() => window.copied), '<nonattack-board piece="king">');
  });

  test('a script waits for Run, and its error gets a note', async () => {
    const page = await guide((blank) =>
      blank.evaluateOnNewDocument(() => addEventListener('error', (event) => event.preventDefault())),
    );
    await exampleOn(page, 1);
    await edit(page, 1, () => '<script>misspelt()</script>');
    await shows(page, '.example [role=status]', /Press Run/);
    await pressOnPage(page, 'Run');
    await shows(page, '.example .message', /misspelt is not defined/);
  });

  test('the last example grades its exercise', async () => {
    const frame = await exampleOn(await guide(), 12);
    const board = new Board(frame, '#task');
    const handIn = (attempt) => board.set({ attempt, graded: '' });
    await handIn('2,3');
    await shows(frame, '#grade', /try again/);
    await (await board.cell(2, 3)).evaluate((cell) => cell.click());
    await shows(frame, '#grade', /none yet/);
    await handIn('2,3 3,5 4,2 5,4');
    await shows(frame, '#grade', /passed/);
  });
});
