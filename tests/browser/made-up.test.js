// Every mode and page in a made-up language, to find words that bypass the catalogue.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { distURL, paste, shows, tag, useBrowser } from '../support/browser.js';
import { bypassing, listenTo, speakMadeUp } from '../support/made-up.js';

const CONTROLS =
  'size piece tools regions surface goal undo reset proof heat add method code tree cross hint solution puzzle';

const BOARDS = {
  best: [
    'piece="rook" values="3 1 4; 1 -5 9" add="2"',
    'size="5" piece="queen" add="2" score="attacked" attempt="1,1 1,2"',
  ],
  show: ['size="4" given="queen:1,1 rook:1,3" holes="2,2" walls="3,3" arrows="1,1>4,4" marks="red:4,1"'],
  place: [
    'size="4" piece="rook" given="1,4 2,2"',
    'size="6" piece="king" coordinates="algebraic"',
    'size="3" piece="queen"',
    'size="5" piece="queen" holes="1,1 2,3 5,4" walls="3,3"',
    'size="6" piece="queen" surface="torus"',
    'size="5" piece="WN" goal="cover"',
    'piece="crown" regions="AABB ACCB ACDD ACDD"',
    'size="1e9" piece="rook" given="1,4 2,2"',
    'size="4" piece="rook" given="1,1 1,2"',
    'size="4" piece="rook" given="9,9"',
    'size="many" piece="rook"',
  ],
  attacks: [
    'size="5" piece="rook bishop" at="2,1" walls="2,4"',
    'size="5" piece="rook bishop"',
    'size="5" piece="knight"',
  ],
  check: ['size="5" given="queen:1,1 rook:1,4 knight:3,2"', 'size="4" piece="king" given="2,2" goal="cover"'],
  count: ['size="6" piece="queen" distinct', 'size="4" piece="rook" add="each"', 'size="3" add="king:2 rook:1"'],
  steps: [
    'size="3" piece="rook" given="1,2"',
    'size="3" piece="rook" method="pairing"',
    'size="4" piece="queen"',
    'size="4" piece="queen" all code tree',
    'size="3" piece="king" add="5" code',
    'size="3" piece="rook" holes="2,2-2,3" method="matching" code',
    'size="3" piece="knight" method="matching" code',
  ],
  play: [
    'size="4" piece="queen" attempt="1,2 3,3 1,4" crossed="4,4"',
    'size="6" piece="queen" given="1,2"',
    'piece="crown" regions="AABBC DDBCC DDECC DDEEE DDEEE"',
    'size="4" piece="king" goal="cover" attempt="1,1"',
    'size="4" piece="rook" secret attempt="1,1"',
  ],
};

/** A listing, its variables and the names of programming languages are the same in every language. */
const CODE = '[translate=no], .tabs [aria-pressed]';

const isSettled = ({ shadowRoot }) => /[α-ω]/.test(shadowRoot.innerHTML) && !shadowRoot.querySelector('.awaited');

/** Presses the button that has been pressed least, so that those which a press brings up have their turn. */
function pressAnother({ shadowRoot }) {
  window.presses ??= new Map();
  const nameOf = (button) => button.ariaLabel ?? button.textContent;
  const timesOf = (button) => window.presses.get(nameOf(button)) ?? 0;
  const [button] = [...shadowRoot.querySelectorAll('button:not([aria-disabled])')].sort(
    (a, b) => timesOf(a) - timesOf(b),
  );
  if (button) window.presses.set(nameOf(button), timesOf(button) + 1);
  button?.click();
  return new Promise(requestAnimationFrame);
}

describe('in a made-up language, no word bypasses the catalogue', () => {
  const { open, embed } = useBrowser();

  for (const [mode, boards] of Object.entries(BOARDS))
    test(`in ${mode}`, async () => {
      const withAll = `${boards[0]} controls="${CONTROLS}"`;
      for (const attributes of [...boards, withAll]) {
        const { page, board } = await embed(tag(`mode="${mode}" ${attributes}`));
        await speakMadeUp(page);
        await board.until(isSettled);
        await listenTo(page, 'nonattack-board', CODE);
        for (let press = 0; press < 20; press++) {
          await board.read(pressAnother);
          await board.until(isSettled);
        }
        assert.deepEqual(await bypassing(page, /many/g), [], attributes);
      }
    });

  /** The language menu names each language in itself, and the rest is a judge's input and output. */
  const VERBATIM = '#language option, pre, textarea';

  test('in the explorer', async () => {
    const { page, board } = await open(distURL('site/index.html'));
    await speakMadeUp(page);
    await board.until(isSettled);
    await listenTo(page, 'html', VERBATIM);
    await listenTo(page, 'nonattack-board', CODE);
    const valuesOf = (menu) => page.$$eval(`${menu} option`, (all) => all.map(({ value }) => value));
    for (const menu of ['#mode', '#examples'])
      for (const value of (await valuesOf(menu)).filter((one) => one !== 'example-cores')) {
        await page.select(menu, value);
        await board.until(isSettled);
      }
    await page.$$eval('#founding button, [id^=copy-]', (all) => {
      for (const button of all) button.click();
    });
    await shows(page, '#share-status', /[α-ω]/);
    for (const text of [
      '4 2\n1 4\n2 2',
      'Q . .\n. . #\n. o .',
      '8/8/8/3Q4/8/8/8/8 w - - 0 1',
      '. .\n.',
      '{"size": -1}',
      '?',
    ])
      await paste(page, text);
    await page.evaluate(() => location.assign('#v=9'));
    await shows(page, '#message', /9/);
    assert.deepEqual(await bypassing(page), []);
  });

  test('in the worksheets', async () => {
    const { page } = await open(distURL('site/worksheet.html'));
    await page.waitForFunction(() => location.hash);
    await speakMadeUp(page);
    await shows(page, '#answers', /^[^a-z]+$/);
    await listenTo(page, 'html', VERBATIM);
    for (const kind of await page.$$eval('#kind option', (all) => all.map(({ value }) => value))) {
      await page.select('#kind', kind);
      await page.click('#make');
      await page.waitForFunction((wanted) => location.hash.includes(`kind=${wanted}&`), {}, kind);
    }
    await page.evaluate(() =>
      location.assign('#v=1&kind=queens&size=6&level=hard&boards=...................x................'),
    );
    await page.waitForFunction(() => document.querySelectorAll('#answers > li').length === 1);
    await page.evaluate(() => location.assign('#v=1&kind=crowns&size=5&level=easy&boards=AABB'));
    await shows(page, '#message', /1/);
    assert.deepEqual(await bypassing(page), []);
  });
});
