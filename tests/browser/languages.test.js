// How a board and the site choose their language, and an author's own messages.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Board, distURL, keepWarnings, shows, tag, useBrowser } from '../support/browser.js';

const script = (language) => `<script src="${distURL(`lang/${language}.js`)}"></script>`;
const ROOKS = 'size="4" piece="rook" given="1,4 2,2"';
const SAID = { en: /2 more rooks fit/, es: /Caben 2 torres más/, zh: /2 个车/ };

/** For `prepare`. */
const preferring =
  (...languages) =>
  (page) =>
    page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'languages', { value }), languages);

describe('languages', () => {
  const { open, embed } = useBrowser();

  test('each board speaks the nearest lang, whichever script comes first', async () => {
    const langs = { 'es-MX': 'es', 'zh-Hans-CN': 'zh', de: 'en', '': 'en' };
    const boards = Object.keys(langs).map((lang) => `<div lang="${lang}">${tag(ROOKS)}</div>`);
    const { page } = await embed(boards.join('') + script('zh'), { head: script('es') });
    for (const [lang, spoken] of Object.entries(langs))
      await new Board(page, `[lang="${lang}"] > *`).says(SAID[spoken]);
  });

  test("a change of lang keeps the reader's game, and reaches into shadow trees", async () => {
    const { page, board } = await embed(`${tag('size="4" piece="queen" mode="play"')}<p></p>${script('es')}`);
    await board.click(1, 2);
    await page.$eval('p', (host, markup) => host.attachShadow({ mode: 'open' }).setHTMLUnsafe(markup), tag(ROOKS));
    await page.$eval('main', (main) => main.setAttribute('lang', 'es'));
    await board.says(/1 de 4 damas/);
    assert.match(await board.nameOf(1, 2), /dama/i);
    await new Board(page, 'p').until(({ shadowRoot }) => /torres/.test(shadowRoot.firstChild.shadowRoot.textContent));
  });

  test("the board's words and the author's caption are each marked with their own language", async () => {
    const { board } = await embed(tag(`${ROOKS} lang="ja" caption="ルーク"`) + script('zh'));
    const localeOf = async (selector) =>
      (await board.find(selector)).evaluate((one) => getComputedStyle(one).getPropertyValue('-webkit-locale'));
    assert.deepEqual([await localeOf('.sentence'), await localeOf('.caption')], ['"en"', '"ja"']);
    await board.set({ lang: 'zh' });
    await board.says(SAID.zh);
    assert.equal(await localeOf('.sentence'), '"zh"');
  });

  test('what a program reads stays English', async () => {
    const { page, board } = await embed(tag('lang="es" size="3" piece="rook" given="1,2" mode="steps" position="2"'), {
      head: script('es'),
    });
    await board.says(/la fila 1/);
    assert.equal((await board.result()).text, 'Skip (1, 1): row 1 has a rook.');
    const message = await page.evaluate(() =>
      Nonattack.place({ size: 2, given: [[3, 1]] }).catch((error) => error.message),
    );
    assert.equal(message, 'In given, (3, 1) is off the 2 by 2 board.');
  });

  test('an author rewords a message as text, and hears of a malformed one by its id', async () => {
    const { page, board } = await embed(tag('size="4" piece="queen" mode="play"'), { prepare: keepWarnings });
    await board.control('Hint');
    await page.evaluate(() =>
      Nonattack.addLanguage('en', { hint: '<b>Help</b> &amp; me', 'show-solution': 'Peek { $' }),
    );
    await board.control('<b>Help</b> &amp; me');
    await board.control('Show a solution');
    await board.warns(/message show-solution is malformed/);
    assert.equal(await board.read(({ shadowRoot }) => shadowRoot.querySelector('b')), null);
  });

  test('a right-to-left language turns the words round, and leaves the squares where they are', async () => {
    const { page, board } = await embed(tag('lang="he" size="4" piece="queen" mode="play"'));
    await page.evaluate(() => Nonattack.addLanguage('he', { direction: 'rtl', hint: 'רמז' }));
    const leftOf = async (found) => (await (await found).boundingBox()).x;
    assert.ok((await leftOf(board.control('רמז'))) < (await leftOf(board.cell(1, 1))));
    assert.ok((await leftOf(board.cell(1, 1))) < (await leftOf(board.cell(1, 2))));
    await board.click(1, 2);
    await board.until((element) => element.getAttribute('attempt') === '1,2');
  });

  test("the site starts from the browser's language, and then keeps the visitor's choice", async () => {
    const { page, board } = await open(distURL('site/index.html'), preferring('ca', 'es-AR', 'en'));
    await board.says(SAID.es);
    await page.select('#language', 'zh');
    await board.says(SAID.zh);
    await page.goto(distURL('site/worksheet.html'));
    await shows(page, '#answers', /格/);
    await page.goto(distURL('site/lessons.html'));
    await new Board(page, '#add-rooks').says(SAID.en);
    await page.goto(distURL('site/index.html?lang=es'));
    await board.says(SAID.es);
    await page.evaluate(() => localStorage.clear());
  });

  test('a copied link leaves the language to its reader, and an embedded board keeps it', async () => {
    const { page, board } = await open(distURL('site/index.html?id=7&lang=es'));
    await board.says(SAID.es);
    await page.click('#share summary');
    for (const [button, pattern] of Object.entries({
      link: /index\.html\?id=7#v=1/,
      frame: /index\.html\?id=7&[#\w]+;lang=es#v=1/,
      tag: /lang\/es\.js[\s\S]*lang="es"/,
    })) {
      await page.click(`#copy-${button}`);
      await shows(page, '#copied', pattern);
    }
  });

  test('the explorer in one file has every language', async () => {
    const requests = [];
    const { page, board } = await open(distURL('site/nonattack-explorer.html'), (blank) =>
      blank.on('request', (request) => requests.push(request.url())),
    );
    for (const language of ['es', 'zh', 'en']) {
      await page.select('#language', language);
      await board.says(SAID[language]);
    }
    assert.deepEqual(
      requests.filter((url) => url.includes('/lang/')),
      [],
    );
  });
});
