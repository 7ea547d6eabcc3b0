// Figures for an article, and exercises for a class.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Board, distURL, keepWarnings, shows, tag, useBrowser } from '../support/browser.js';

describe('authoring', () => {
  const { embed, open } = useBrowser();

  test('marks, labels and arrows are named, stay text, and follow their properties', async () => {
    const { page, board } = await embed(
      tag(
        'size="4" mode="show" marks="red:1,* blue:*,1" labels="2,2=<b>x</b>; c1=7" arrows="2,2>3,3" caption="A <i>figure"',
      ),
      { prepare: keepWarnings },
    );
    assert.equal(await board.nameOf(1, 1), 'Row 1, column 1: marked red, marked blue');
    assert.equal(await board.nameOf(2, 2), 'Row 2, column 2: labelled <b>x</b>, arrow to (3, 3)');
    assert.equal(await (await board.find('[role=grid]')).evaluate(({ ariaLabel }) => ariaLabel), 'A <i>figure, 4 by 4');
    assert.match(await board.read((element) => element.toSVG()), /&#60;b&#62;x.*A &#60;i&#62;figure/);
    await page.$eval('nonattack-board', (element) =>
      Object.assign(element, {
        labels: [[4, 4, 'a=b']],
        arrows: [
          [
            [4, 4],
            [1, 1],
          ],
        ],
        marks: [[4, 4, 'green']],
      }),
    );
    await board.until(({ shadowRoot }) =>
      shadowRoot.querySelector('[aria-label$="marked green, labelled a=b, arrow to (1, 1)"]'),
    );
    await board.set({ marks: 'rde:1,1' });
    await board.warns(/"rde" is not one of/);
    await board.set({ arrows: '1,1>9,9' });
    await board.says(/In arrows|off the 4 by 4 board/);
  });

  test('a link holds them all', async () => {
    const link =
      '#v=1&size=4&mode=show&marks=red:1,1&groups=AB..+BA..+....+....&labels=2,2%3DR&arrows=1,1%3E2,2&caption=Two';
    const { page, board } = await open(distURL(`site/index.html${link}`));
    await board.says(/Two/);
    await board.type('Size', '4');
    await page.click('#share summary');
    await page.click('#copy-link');
    await shows(page, '#copied', /#v=1/);
    const copied = await page.$eval('#copied', ({ value }) => value);
    const parts = (url) => Object.fromEntries(new URLSearchParams(url.split('#')[1]));
    assert.deepEqual(parts(copied), parts(link));
  });

  test('captioned figures stand in a row', async () => {
    const { page } = await embed(tag('size="3" mode="show" caption="One"').repeat(3));
    await page.waitForFunction(() =>
      [...document.querySelectorAll('nonattack-board')].every((one) => one.offsetHeight > 100),
    );
    assert.equal(await page.$$eval('nonattack-board', (all) => new Set(all.map(({ offsetTop }) => offsetTop)).size), 1);
  });

  test('a secret exercise gives nothing away, and is graded when the reader asks', async () => {
    const { board } = await embed(tag('size="3" piece="king" mode="play" secret'));
    await board.says(/Place as many kings as you can/);
    await board.click(1, 1);
    await board.says(/1 king placed/);
    assert.equal(await board.nameOf(3, 3), 'Row 3, column 3: empty');
    assert.equal(await board.read(({ result }) => result), undefined);
    await board.press('Check my answer');
    await board.says(/there is a way to fit more/);
    assert.equal((await board.result()).verdict, 'short');
    await board.set({ attempt: '1,1 1,3 3,1 3,3' });
    await board.says(/4 kings placed/);
    assert.doesNotMatch(await board.text(), /Right|Not yet/);
    await board.press('Check my answer');
    await board.says(/Right: no more can fit/);
  });

  test('a secret board with a number to place asks for that number, and its link offers no help', async () => {
    const { page } = await open(distURL('site/index.html#v=1&mode=play&size=4&piece=queen&secret=&add=3'));
    const board = new Board(page);
    await board.says(/Place 3 queens/);
    assert.doesNotMatch(await board.text(), /Hint|Show a solution/);
    for (const [attempt, verdict] of [
      ['1,2 2,4 3,1 4,3', /not the number that was wanted/],
      ['1,2 2,4 3,1', /Right: that is the number/],
    ]) {
      await board.set({ attempt });
      await board.says(new RegExp(`${attempt.split(' ').length} queens placed`));
      await board.press('Check my answer');
      await board.says(verdict);
    }
  });

  const sheetOn = (page) => page.$eval('#sheet', ({ innerHTML }) => innerHTML);

  test('each kind of worksheet has different boards and a key, and its link gives it again', async () => {
    const { page } = await open(distURL('site/worksheet.html'));
    await page.waitForFunction(() => location.hash);
    await page.select('#number', '7');
    for (const kind of ['kings', 'knights', 'cover', 'queens', 'crowns', 'rooks']) {
      await page.select('#kind', kind);
      await page.select('#size', '7');
      await page.click('#make');
      await page.waitForFunction((wanted) => location.hash.includes(`kind=${wanted}&size=7`), {}, kind);
      const boards = await page.$$eval('#exercises > li > svg', (all) => all.map(({ outerHTML }) => outerHTML));
      const keys = await page.$$eval('#answers > li > div', (all) => all.map(({ textContent }) => textContent));
      assert.deepEqual([new Set(boards).size, keys.length], [7, 7]);
      for (const key of keys) assert.match(key, /cannot fit|one of its own|has just one free square/);
      const before = await sheetOn(page);
      await page.reload();
      await page.waitForFunction(() => !document.getElementById('sheet').hidden);
      assert.equal(await sheetOn(page), before);
    }
  });

  test('no one answer serves for most of a sheet', async () => {
    const { page } = await open(distURL('site/worksheet.html'));
    await page.waitForFunction(() => location.hash);
    await page.select('#kind', 'kings');
    await page.select('#number', '20');
    await page.click('#make');
    await page.waitForFunction(() => location.hash.includes('kind=kings'));
    const answers = await page.$$eval('#answers strong', (all) => all.map(({ textContent }) => textContent));
    for (const answer of answers) assert.ok(answers.filter((other) => other === answer).length < 15, answer);
  });

  test('a key spells out the groups that are no rows or columns, and each argues for what it rules out', async () => {
    const sheet = (hash) => open(distURL(`site/worksheet.html#v=1&kind=queens&size=6&level=hard&boards=${hash}`));
    const steps = async (hash) => {
      const { page } = await sheet(hash);
      await shows(page, '#answers', /has just one free square/);
      return page.$$eval('#answers ol > li', (all) => all.map(({ textContent }) => textContent.replace(/\s/g, ' ')));
    };
    assert.match(
      (await steps('......x......................x......')).join(),
      /each of these needs one: \(1, 4\); \(1, 5\)\+\(4, 2\)/,
    );
    const argued = (await steps('...................x................')).filter((step) => /suppose that/.test(step));
    assert.ok(argued.length);
    for (const step of argued) assert.match(step, /room for only \d+: \S|no square is free|has no free square/);
  });

  test('a version 1 sheet opens, and a damaged one says so and leaves the sheet on show', async () => {
    const { page } = await open(
      distURL('site/worksheet.html#v=1&kind=crowns&size=5&level=easy&boards=AABBCDDBCCDDECCDDEEEDDEEE'),
    );
    await shows(page, '#answers', /has just one free square/);
    const before = await sheetOn(page);
    await page.evaluate(() => location.assign('#v=1&kind=crowns&size=5&level=easy&boards=AABB'));
    await shows(page, '#message', /Board 1 is damaged/);
    assert.equal(await sheetOn(page), before);
  });
});
