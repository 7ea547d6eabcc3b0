// The board in someone else's page.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Board, distURL, keepWarnings, tag, useBrowser } from '../support/browser.js';

const [LIGHT, DARK] = ['rgb(245, 240, 230)', 'rgb(61, 66, 74)'];
const phone = (width) => (page) => page.setViewport({ width, height: 844, isMobile: true, hasTouch: true });
const system = (value) => (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
const hasSquares = (board, colour) =>
  board.until(
    ({ shadowRoot }, wanted) =>
      shadowRoot.querySelector('rect') && getComputedStyle(shadowRoot.querySelector('rect')).fill === wanted,
    colour,
  );

/** The greatest contrast between two pixels in the middle of a square, by WCAG's ratio. */
async function contrastOn(board, row, col) {
  const { x, y, width, height } = await (await board.cell(row, col)).boundingBox();
  const clip = { x: x + 3, y: y + 3, width: width - 6, height: height - 6, scale: 2 };
  const png = await board.page.screenshot({ clip, encoding: 'base64' });
  return board.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const parts = [...canvas.getImageData(0, 0, image.width, image.height).data].map(
      (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    const shades = Array.from(
      { length: parts.length / 4 },
      (_, i) => 0.2126 * parts[4 * i] + 0.7152 * parts[4 * i + 1] + 0.0722 * parts[4 * i + 2] + 0.05,
    );
    return Math.max(...shades) / Math.min(...shades);
  }, png);
}

describe("the board in someone else's page", () => {
  const { embed, open } = useBrowser();
  const show = async (attributes, text) => (await embed(tag(attributes, text), { prepare: keepWarnings })).board;

  test('it matches the page and its toggle, not the system, unless it has a theme', async () => {
    const head =
      '<style>.night { background: #111; color: oklch(90% 0 0) } .grey { background: #002b36; color: #839496 } * { transition: none !important }</style>';
    const { page, board } = await embed(tag('size="4" piece="rook"'), { head, prepare: system('dark') });
    const wear = (className) =>
      page.$eval('html', (root, name) => void Object.assign(root, { className: name }), className);
    await hasSquares(board, LIGHT);
    for (const [className, colour] of [
      ['night', DARK],
      ['', LIGHT],
      ['grey', DARK],
    ]) {
      await wear(className);
      await hasSquares(board, colour);
    }
    await board.set({ theme: 'light' });
    await hasSquares(board, LIGHT);
    await board.read((element) => void Object.assign(element, { theme: undefined, hidden: true }));
    await hasSquares(board, DARK);
    await wear('');
    await board.read((element) => void Object.assign(element, { hidden: false }));
    await hasSquares(board, LIGHT);
    await board.set({ theme: 'dark' });
    await hasSquares(board, DARK);
    await hasSquares(
      (
        await embed(tag('piece="rook"'), {
          head: '<meta name="color-scheme" content="light dark">',
          prepare: system('dark'),
        })
      ).board,
      DARK,
    );
  });

  test("pieces and numbers keep their contrast on an author's squares", async () => {
    const pairs = [
      ['#f0d9b5', '#b58863'],
      ['#223', '#000'],
      ['white', '#292622'],
      ['#777', '#0b6470'],
    ];
    for (const look of ['background:#fff;color:#000', 'background:#000;color:#fff']) {
      const { page, board } = await embed(tag('size="3" piece="king" given="1,1 1,2" mode="attacks" at="2,2"'), {
        head: `<style>html { ${look} }</style>`,
      });
      for (const [light, dark] of pairs) {
        await board.set({ at: '2,2', style: `--nonattack-light-square:${light};--nonattack-dark-square:${dark}` });
        await board.until(
          ({ shadowRoot }) => /From/.test(shadowRoot.textContent) && !shadowRoot.getAnimations().length,
        );
        for (const isHeat of [false, true]) {
          if (isHeat) await board.read((element) => element.removeAttribute('at'));
          await board.says(isHeat ? /attacks from/ : /From/);
          for (const square of isHeat
            ? [
                [2, 2],
                [3, 1],
                [3, 2],
              ]
            : [
                [1, 1],
                [1, 2],
              ])
            assert.ok((await contrastOn(board, ...square)) >= 4.5, `${look}, ${light}, ${dark}, ${square}`);
        }
      }
      await page.close();
    }
  });

  test('a dark page prints as dark ink on white, and forced colours are heeded', async () => {
    const { page, board } = await embed(tag('size="4" piece="rook"'), {
      head: '<style>html { background: #000; color: #fff }</style>',
    });
    const session = await page.createCDPSession();
    await board.says(/4 rooks/);
    await hasSquares(board, DARK);
    await session.send('Emulation.setEmulatedMedia', { media: 'print' });
    await hasSquares(board, LIGHT);
    const inPrint = await board.read(({ shadowRoot }) => {
      const styleOf = (selector) => getComputedStyle(shadowRoot.querySelector(selector));
      return [
        styleOf('.whole').backgroundColor,
        styleOf('p').color,
        styleOf('text').fill,
        shadowRoot.querySelector('button').offsetWidth,
      ];
    });
    assert.match(inPrint.join(), /^rgb\(255, 255, 255\),rgb\(41, 38, 34\),(rgb\(41, 38, 34\)|currentcolor),0$/);
    await session.send('Emulation.setEmulatedMedia', {
      media: 'screen',
      features: [{ name: 'forced-colors', value: 'active' }],
    });
    await hasSquares(board, 'rgb(255, 255, 255)');
  });

  test('it holds its space before the solver has loaded', async () => {
    const prepare = async (page) => {
      await page.setViewport({ width: 390, height: 844 });
      await page.evaluateOnNewDocument(() => {
        const { compile } = WebAssembly;
        const allowed = new Promise((resolve) => Object.assign(window, { allow: resolve, shifts: [] }));
        WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes));
        window.observer = new PerformanceObserver((list) => window.shifts.push(...list.getEntries()));
        window.observer.observe({ type: 'layout-shift' });
      });
    };
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const [attributes, text] of [
      ['size="8" piece="king" proof'],
      ['piece="knight"', '<pre>\n....\n.#..\n....\n</pre>'],
      ['size="8" mode="attacks" at="2,1"'],
      ['size="8" piece="queen" mode="count"'],
      ['size="5" piece="rook" mode="steps"'],
      ['size="6" piece="queen" mode="play"'],
    ]) {
      const { page, board } = await embed(`${tag(attributes, text)}<p>${'Words after the board. '.repeat(60)}</p>`, {
        prepare,
      });
      await page.evaluate(painted);
      await board.find('progress');
      await page.evaluate(painted);
      await page.evaluate(() => window.allow());
      await board.until(({ result, shadowRoot }) => result && !shadowRoot.querySelector('progress'));
      await page.evaluate(painted);
      const shift = await page.evaluate(() =>
        [...window.shifts, ...window.observer.takeRecords()].reduce((sum, { value }) => sum + value, 0),
      );
      assert.ok(shift < 0.1, `${attributes}: ${shift}`);
    }
  });

  test('it fits any column from 280 px, with text to read and buttons to tap', async () => {
    const boards = [
      'mode="attacks" at="4,4"',
      'size="8" mode="attacks"',
      'size="5" mode="attacks" at="2,1"',
      'piece="rook" mode="steps"',
      'piece="WN" controls="size piece tools undo"',
      'size="1000000000" piece="rook"',
    ];
    const body = boards
      .map(
        (one) =>
          `${tag(one)}${tag(one)}<div style="display:flex;justify-content:center">${tag(one)}</div><table><td>${tag(one)}</table>`,
      )
      .join('');
    for (const width of [280, 360]) {
      const { page } = await embed(body, { head: '<style>* { margin: 0 }</style>', prepare: phone(width) });
      await page.waitForFunction(
        () =>
          [...document.querySelectorAll('nonattack-board')].every(
            (board) => board.result && board.shadowRoot.querySelector('.sentence'),
          ),
        { polling: 20 },
      );
      const found = await page.$$eval('nonattack-board', (all) => {
        const boxes = (selector) =>
          all.flatMap(({ shadowRoot }) =>
            [...shadowRoot.querySelectorAll(selector)].map((one) => one.getBoundingClientRect()),
          );
        const texts = all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('.stage text')]);
        return {
          left: Math.min(...boxes('.whole *').map(({ left }) => left)),
          right: Math.max(...boxes('.whole *').map(({ right }) => right)),
          narrowest: Math.min(...boxes('.stage, .list').map(({ width }) => width)),
          lowest: Math.min(...boxes('button, select, input').map(({ height }) => height)),
          smallest: Math.min(
            ...texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
          ),
          gap:
            all[1].shadowRoot.querySelector('.stage').getBoundingClientRect().top -
            all[0].shadowRoot.querySelector('.panel').getBoundingClientRect().bottom,
        };
      });
      const { left, right, narrowest, lowest, smallest, gap } = found;
      assert.ok(
        left >= 0 && right <= width && narrowest > 260 && lowest >= 44 && smallest >= 8.5 && gap >= 16,
        JSON.stringify(found),
      );
    }
  });

  test('the copied iframe shows all of its board, wide or narrow', async () => {
    for (const query of ['size=8&piece=queen&mode=play', 'size=8&mode=attacks&at=2,1', 'size=8&piece=king&proof=']) {
      const { page, board } = await open(distURL(`site/index.html#v=1&${query}`));
      await board.result();
      const code = await page.$eval(
        '#copy-frame',
        (button) => button.click() ?? document.getElementById('copied').value,
      );
      for (const width of [1100, 360]) {
        const host = await embed(code, { prepare: (blank) => blank.setViewport({ width, height: 900 }) });
        const framed = new Board(await (await host.page.$('iframe')).contentFrame());
        await framed.find('.sentence');
        await framed.until(() => document.documentElement.scrollHeight <= innerHeight);
        assert.ok((await (await framed.cell(1, 1)).boundingBox()).width > 17, query);
      }
    }
  });

  test('squares are named as the labels name them', async () => {
    for (const [attributes, pattern] of [
      ['coordinates="algebraic" given="a1 a3"', /piece on a3 attacks the one on a1/],
      ['coordinates="algebraic" given="b2" holes="b2"', /cannot stand at b2/],
      ['coordinates="algebraic" given="b4" mode="steps" position="2"', /Skip a4: rank 4 has a rook/],
      ['coordinates="algebraic" mode="steps" method="pairing" position="2"', /Pair free rank 4 with free file a/],
      ['base="0" given="0,0 0,1"', /^01230123.*piece on \(0, 0\) attacks the one on \(0, 1\)/],
      ['base="0" given="1,0" mode="steps" position="2"', /Skip \(0, 0\): column 0 has a rook/],
      ['base="0" mode="steps" method="backtracking" position="4"', /\(1, 1\) is free/],
      ['base="0" mode="attacks" at="1,1" walls="1,1"', /cannot stand at \(1, 1\)/],
    ])
      await (await show(`size="4" piece="rook" ${attributes}`)).says(pattern);
  });

  test('readers see plain sentences, and notes go to the author', async () => {
    const board = await show('piece="rook" mode="count" controls="add"', '<pre>R**\n***</pre>');
    await board.warns(/\* was read as an empty square/);
    await board.type('How many', 'two');
    await board.says(/rook\."two" is not a whole number/);
    await board.set({ method: 'guess' });
    await board.warns(/In method, "guess"/);
    await board.says(/could not be changed\. "guess" is not one of/);
    assert.doesNotMatch(await board.text(), /was read as|In method/);
  });

  test('a folded diagram draws a warning, and a fallback is not read as a board', async () => {
    await (await show('piece="rook"', '. . . . . # . . . . . .')).warns(/1 by 12.*<pre>/);
    const board = await show('size="4" piece="rook"', '<noscript>A board of 4 by 4.</noscript><!-- 1 2 -->');
    await board.says(/4 rooks fit/);
    assert.deepEqual(await board.read(() => window.warnings), []);
  });

  test('captions and numbers are true of the picture', async () => {
    await (await show('size="5" mode="attacks" piece="fRbBD knight" at="3,3"')).says(/fRbBD piece: .*Knight: 8/);
    await (await show('mode="play" piece="queen" given="1,1 2,5" attempt="3,8 4,6 5,3 6,7 7,2 8,4"')).says(
      /Solved: 6 more queens/,
    );

    const holed = await show('size="1x5" mode="attacks" piece="rook" at="1,1" holes="1,5" coordinates="none"');
    await holed.says(/attacks 3/);
    const [label, cell] = [
      await (await holed.find('text')).boundingBox(),
      await (await holed.cell(1, 4)).boundingBox(),
    ];
    assert.ok(label.x > cell.x && label.x < cell.x + cell.width);
    assert.equal(await (await holed.find('.token')).evaluate((token) => getComputedStyle(token).whiteSpace), 'nowrap');

    const heat = await show('size="5" mode="attacks"');
    await heat.says(/exactly 8 squares and the bishop attacks from 4 to 8/);
    const [rook, bishop] = await heat.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('figure')].map((figure) =>
        [...figure.querySelectorAll('path[opacity]')].map((tint) => tint.getAttribute('opacity')),
      ),
    );
    assert.deepEqual([rook, bishop.length], [[bishop.at(-1)], 3]);
  });

  test('a trusted-types policy never stops the API, and the board says what it needs', async () => {
    for (const [policy, sentence] of [
      ['trusted-types other', /4 rooks fit/],
      ["trusted-types lit-html; require-trusted-types-for 'script'", /4 rooks fit/],
      ["trusted-types other; require-trusted-types-for 'script'", /does not allow the trusted type lit-html/],
    ]) {
      const { page, board } = await embed(tag('size="4" piece="rook"'), {
        head: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
      });
      await board.says(sentence);
      assert.equal(
        await page.evaluate(async () => String((await Nonattack.count({ size: 14, piece: 'queen' })).ways)),
        '365596',
      );
    }
  });

  test('a browser that is too old is told so', async () => {
    const head =
      '<script>delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets; window.CSSStyleSheet = undefined;</script>';
    await (await embed(tag('size="4" piece="rook"'), { head })).board.says(/needs a newer browser: Chrome 111/);
  });
});
