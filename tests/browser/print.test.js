// Figures and worksheets, on paper and as saved pictures.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, keepWarnings, shows, tag, useBrowser } from '../support/browser.js';

/** In the page: the box of each text of a saved picture, and the picture's own. */
function boxesIn(board) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = board.toSVG();
  const boxOf = (node) => ({ text: node.textContent, ...node.getBoundingClientRect().toJSON() });
  const boxes = [holder.firstChild, ...holder.querySelectorAll('text')].map(boxOf);
  holder.remove();
  return boxes;
}

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < a.height / 2;
const pagesOf = async (page) =>
  Buffer.from(await page.pdf())
    .toString('latin1')
    .match(/\/Type \/Page\b/g).length;

describe('print and export', () => {
  const { embed, open } = useBrowser();

  test("an author's colours are printed and saved together, as they look", async () => {
    const head = '<style>html { background: #000; color: #fff; --nonattack-piece: #fff }</style>';
    const { page, board } = await embed(tag('size="4" piece="rook" given="1,1"'), { head });
    await board.says(/3 more rooks/);
    await board.find('.dark-squares');
    const fills = () =>
      board.read(({ shadowRoot }) =>
        ['svg rect', 'path[transform]:last-child'].map(
          (shape) => getComputedStyle(shadowRoot.querySelector(shape)).fill,
        ),
      );
    const onScreen = await fills();
    assert.deepEqual(onScreen, ['rgb(61, 66, 74)', 'rgb(255, 255, 255)']);
    assert.match(
      await board.read((element) => element.toSVG()),
      /fill="rgba\(61,66,74,1\)".*fill="rgba\(255,255,255,1\)"/,
    );
    await page.emulateMediaType('print');
    assert.deepEqual(await fills(), onScreen);
  });

  test('print keeps the table, the digits and the step, and forced colours keep the bars', async () => {
    const isShown = (board, selector) =>
      board.find(selector).then((one) => one.evaluate((node) => node.checkVisibility()));
    const prepare = (page) => page.emulateMediaType('print');
    const proof = await embed(tag('size="3" piece="pook" proof'), { prepare });
    assert.deepEqual([await isShown(proof.board, '.row > span'), await isShown(proof.board, 'button')], [true, false]);
    const { page, board } = await embed(tag('size="30" piece="rook" mode="count" add="each"'), { prepare });
    assert.ok(await isShown(board, '.sizes tr:last-child'));
    assert.ok(await (await board.find('.sizes')).evaluate((table) => table.scrollHeight === table.clientHeight));
    const digits = await (await board.find('[data-digits]')).evaluate(
      (one) => getComputedStyle(one, '::after').content,
    );
    assert.equal(digits, `"${(await board.result()).ways.slice(0, -1)}"`);
    const session = await page.createCDPSession();
    await session.send('Emulation.setEmulatedMedia', { features: [{ name: 'forced-colors', value: 'active' }] });
    assert.match(await (await board.find('td')).evaluate((cell) => getComputedStyle(cell).backgroundImage), /gradient/);
  });

  test('no caption or label is cropped or overprinted, in any script', async () => {
    const { board } = await embed(
      tag('size="4" mode="attacks" at="2,1" labels="3,1=first; 3,2=the second one; 3,3=WWW"'),
    );
    await board.result();
    for (const caption of [
      '每一行最多只能放一个车，所以八行最多放八个车。'.repeat(3),
      'Каждый ферзь защищает широкую диагональ, ЖЮРИ ШУМИТ. '.repeat(2),
      'HOW MANY WOMEN MOW MEADOWS WHEN WE WORK ON MONDAY '.repeat(2),
      'co\u00adver 👩\u200d💻 می\u200cخواهم',
    ])
      for (const mode of ['attacks', 'show']) {
        await board.set({ caption, mode });
        await board.until((element) => element.mode === 'show' || element.result);
        const [whole, ...texts] = await board.read(boxesIn);
        assert.ok(
          texts
            .map(({ text }) => text)
            .join('')
            .replace(/\s/g, '')
            .endsWith(caption.replace(/\s/g, '')),
          caption,
        );
        assert.equal(
          texts.some(({ text }) => /^Rook: [\d +=]+$/.test(text)),
          mode === 'attacks',
        );
        for (const [i, box] of texts.entries()) {
          assert.ok(box.left >= whole.left && box.right <= whole.right && box.bottom <= whole.bottom, box.text);
          assert.equal(texts.slice(0, i).find((other) => overlap(box, other))?.text, undefined, box.text);
        }
      }
  });

  test('arrows lie over pieces, a label keeps off the attacker, and labels show from afar', async () => {
    const figure = 'size="3" piece="rook" mode="attacks" at="1,1" given="3,3" labels="1,1=A" arrows="1,1>3,3"';
    const { board } = await embed(tag(figure), { prepare: keepWarnings });
    await board.result();
    const svg = await board.read((element) => element.toSVG());
    assert.ok(svg.lastIndexOf('stroke-width="2.5"') > svg.lastIndexOf('transform='));
    assert.match(svg, /<text x="20" y="33"[^>]*>A</);
    await board.set({ size: '40', labels: '20,20=middle' });
    await board.until(({ shadowRoot }) => shadowRoot.querySelector('svg').textContent.includes('middle'));
    await board.set({ given: '20,20', labels: '20,20=middle; 21,20=below' });
    await board.says(/below/);
    const sizes = await board.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('text[font-size]')].map((text) => Number(text.getAttribute('font-size'))),
    );
    assert.ok(Math.min(...sizes) > 20, String(sizes));
    await board.set({ labels: '1,1-20,20=x' });
    await board.warns(/only once it is zoomed in/);
  });

  test('a board that its groups size takes groups of another size', async () => {
    const { board } = await embed(tag('mode="show" groups="AB BA"'));
    await board.cell(2, 2);
    await board.set({ groups: 'ABC BCA CAB' });
    await board.cell(3, 3);
    await board.set({ size: '3', groups: 'AB BA' });
    await board.says(/grid is 2 by 2, but the board is 3 by 3/);
  });

  test('a sheet follows its menus, and tells its true level and the mark of its key', async () => {
    // Sheets are drawn at random, and an unlucky one may be of another level.
    const { page } = await open(distURL('site/worksheet.html'), (blank) =>
      blank.evaluateOnNewDocument(() => {
        let state = 1;
        Math.random = () => {
          state = (state * 48271) % 2147483647;
          return state / 2147483647;
        };
      }),
    );
    const made = (part) => page.waitForFunction((wanted) => location.hash.includes(wanted), {}, part);
    await made('kind=rooks');
    await page.select('#kind', 'queens');
    await made('kind=queens&size=8&level=medium');
    await shows(page, '#title', /Finish the queens/);
    const [onSheet, onKey] = await page.$$eval('.about', (all) => all.map(({ textContent }) => textContent));
    assert.match(onSheet, /8 × 8, medium. Sheet \d{5}/);
    assert.equal(onKey, onSheet);
    await page.select('#size', '6');
    await made('size=6&level=easy');
    await shows(page, '#message', /No medium board of that size was found, so these are easy/);
  });

  test('a key of answers alone takes one page, and its link keeps it so', async () => {
    const { page } = await open(distURL('site/worksheet.html'));
    await page.waitForFunction(() => location.hash);
    for (const [menu, value] of Object.entries({ kind: 'queens', size: '10', level: 'hard' }))
      await page.select(`#${menu}`, value);
    await page.waitForFunction(() => location.hash.includes('size=10&level=hard'));
    await page.click('#key summary');
    await page.click('#brief');
    await page.reload();
    await page.waitForSelector('#answers.alone');
    await page.click('#key summary');
    assert.equal(await pagesOf(page), 2);
  });
});
