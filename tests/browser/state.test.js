// One board, changed by its page and by its reader.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { build } from 'esbuild';
import { Board, distURL, keepWarnings, paste, tag, useBrowser } from '../support/browser.js';
import { squares } from '../support/cases.js';

const SIX_QUEENS = '1,2 2,4 3,6 4,1 5,3 6,5';
const spelt = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

describe("the board's state", () => {
  const { embed, open, folder } = useBrowser();
  const show = async (attributes, text) => (await embed(tag(attributes, text), { prepare: keepWarnings })).board;
  const explore = (query) => open(distURL(`site/index.html#v=1&${query}`));

  test("neither Reset nor Undo takes back the page's change", async () => {
    for (const button of ['Reset', 'Undo']) {
      const board = await show('size="8" piece="rook" controls="reset undo"');
      await board.click(1, 1);
      await board.set({ piece: 'king', marks: '2,2' });
      await board.says(/15 more kings/);
      await board.press(button);
      await board.says(/16 kings fit/);
      assert.deepEqual(await board.attributes(), { size: '8', piece: 'king', controls: 'reset undo', marks: '2,2' });
      await board.set({ piece: 'rook' });
      await board.says(/8 rooks fit/);
    }
  });

  test('a new problem is an empty exercise, even after an attempt was restored', async () => {
    for (const [change, sentence] of [
      [(board) => board.assign({ size: 6, piece: 'rook' }), /Hint.*Place 6 rooks/],
      [(board) => board.assign({ size: 5, piece: 'queen' }), /Hint.*Place 5 queens/],
      [(board) => board.set({ piece: 'rook' }), /Place 6 rooks/],
      [(board) => board.choose('Piece', 'rook'), /Place 6 rooks/],
    ]) {
      const board = await show('size="6" piece="queen" mode="play" controls="piece hint"');
      await board.set({ attempt: SIX_QUEENS });
      await board.says(/Solved/);
      await change(board);
      await board.says(sentence);
      assert.equal((await board.attributes()).attempt, undefined);
    }
  });

  test('an attempt that comes with its problem is kept, in either order, unless it does not fit', async () => {
    const problem = { size: 6, piece: 'queen' };
    for (const saved of [
      { attempt: SIX_QUEENS, problem },
      { problem, attempt: SIX_QUEENS },
    ]) {
      const board = await show('size="4" piece="rook" mode="play" attempt="1,1"');
      await board.says(/1 of 4/);
      await board.read((element, values) => void Object.assign(element, values), saved);
      await board.says(/Solved: 6 queens/);
    }
    const board = await show(`size="5" piece="queen" mode="play" attempt="${SIX_QUEENS}"`);
    await board.says(/Place 5 queens/);
    await board.warns(/attempt does not fit/);
  });

  test('Reset is there for a restored attempt, and for a moved attacker', async () => {
    for (const load of [
      () => show('size="4" piece="rook" mode="play" attempt="1,1"'),
      async () => (await explore('size=4&piece=rook&mode=play&attempt=1,1')).board,
    ]) {
      const board = await load();
      await board.press('Reset');
      await board.says(/Place 4 rooks/);
    }
    const board = await show('size="4" mode="attacks" at="2,1" controls="reset"');
    await board.click(3, 3);
    await board.press('Reset');
    await board.says(/From \(2, 1\)/);
    assert.equal((await board.attributes()).at, '2,1');
  });

  test('the page can tell that help was taken, through Reset and through saving and restoring', async () => {
    const board = await show('size="6" piece="queen" mode="play"');
    const helpOf = async (one) => (({ verdict, revealed, hints }) => [verdict, revealed, hints])(await one.result());
    await board.read((element) =>
      element.addEventListener(
        'result',
        ({ detail }) => (window.cheated ||= detail.verdict === 'maximum' && !detail.revealed),
      ),
    );
    assert.deepEqual(await helpOf(board), ['short', false, 0]);
    await board.press('Hint');
    await board.press('Show the move');
    await board.press('Show a solution');
    await board.says(/Solved.*was shown to you/);
    assert.deepEqual(await helpOf(board), ['maximum', true, 1]);
    const saved = await board.attributes();
    await board.press('Reset');
    await board.says(/Place 6/);
    assert.deepEqual(await helpOf(board), ['short', true, 1]);
    assert.equal(await board.read(() => window.cheated), false);
    const restored = await show('');
    await restored.set(saved);
    assert.deepEqual(await helpOf(restored), ['maximum', true, 1]);
    await restored.set({ size: '5' });
    assert.deepEqual(await helpOf(restored), ['short', false, 0]);
  });

  test('what no longer fits gives way', async () => {
    const attacks = await show('mode="attacks" at="2,1" marks="8,8 1,1"');
    await attacks.click(7, 7);
    await attacks.set({ size: '5' });
    await attacks.says(/From \(5, 5\)/);
    assert.deepEqual(await attacks.attributes(), { mode: 'attacks', at: '5,5', marks: '8,8 1,1', size: '5' });
    const steps = await show('size="4" piece="rook" mode="steps" method="pairing"');
    await steps.says(/Pair them off/);
    await steps.set({ piece: 'queen' });
    await steps.says(/Look for 4 pieces/);
    await steps.warns(/pairing does not apply/);
  });

  test('React can give it a literal at each render, or hold its problem as state', async () => {
    const contents = `import { useState } from 'react'; import { createRoot } from 'react-dom/client';
      function App() {
        const [result, setResult] = useState();
        const [problem, setProblem] = useState({ size: 4, piece: 'rook' });
        window.renders = (window.renders ?? 0) + 1;
        const keep = ({ detail }) => setResult(detail);
        return <>
          <nonattack-board id="play" mode="play" problem={{ size: 4, piece: 'queen', given: [] }} onresult={keep} />
          <nonattack-board id="place" proof={false} problem={{ size: 4, piece: 'rook' }} onresult={keep} />
          <nonattack-board id="held" problem={{ ...problem }} onchange={({ detail }) => setProblem(detail)} />
          <nonattack-board id="list" mode="play" size={[4, 4]} piece="queen" attempt={[]} onresult={keep} />
          <nonattack-board id="bad" problem={{ size: 0 }} onerror={keep} />
        </>;
      }
      createRoot(document.querySelector('div')).render(<App />);`;
    await build({
      stdin: { contents, loader: 'jsx', resolveDir: '.' },
      jsx: 'automatic',
      bundle: true,
      outfile: join(folder, 'app.js'),
    });
    const { page } = await embed('<div></div><script src="app.js"></script>');
    for (const [id, sentence, again] of [
      ['#play', /2 of 4 queens/, /Place 4 queens/],
      ['#list', /2 of 4 queens/, /Place 4 queens/],
      ['#place', /2 more rooks/, /4 rooks fit/],
      ['#held', /2 more rooks/, /4 rooks fit/],
    ]) {
      const board = new Board(page, id);
      await board.click(1, 2);
      await board.click(2, 4);
      await board.says(sentence);
      await board.press('Reset');
      await board.says(again);
    }
    assert.ok((await page.evaluate(() => window.renders)) <= 17);
  });

  test('an attribute that is set after the problem changes just that, and the problem is copied', async () => {
    const board = await show('size="8" piece="rook"');
    await board.read((element) => {
      const problem = { size: 4, piece: 'king', given: [[1, 1]] };
      element.problem = problem;
      problem.given[0][0] = 3;
      element.problem.given.push([4, 4]);
    });
    let expected = { size: 4, piece: 'king', given: [[1, 1]] };
    assert.deepEqual([await board.problem(), (await board.attributes()).piece], [expected, 'king']);
    for (const [attributes, change] of [
      [{ piece: 'rook' }, { piece: 'rook' }],
      [{ size: '8' }, { size: 8 }],
      [{ holes: '2,2' }, { holes: [[2, 2]] }],
    ]) {
      await board.set(attributes);
      expected = { ...expected, ...change };
      assert.deepEqual(await board.problem(), expected);
    }
  });

  test('the problem can be unset, malformed before the board is attached, or have empty lists', async () => {
    const board = await show('size="4" piece="rook" mode="play"');
    await board.assign({ size: 8, piece: 'queen', given: [] });
    await board.says(/Place 8 queens/);
    await board.assign(undefined);
    await board.says(/Place 4 rooks/);
    assert.equal((await board.attributes()).piece, 'rook');
    await board.read((element) => {
      const early = Object.assign(document.createElement('nonattack-board'), {
        problem: { size: 4, piece: 'rook', wall: [] },
      });
      early.addEventListener('error', ({ detail }) => (window.errors = [...(window.errors ?? []), detail.message]));
      element.replaceWith(early);
    });
    await board.until(() => window.errors);
    await board.says(/Unknown key "wall"/);
    assert.doesNotMatch((await board.text()) + (await board.read(() => window.errors)), /names no piece/);
  });

  test('unsetting the problem starts it afresh, and an attempt in the tag waits for its problem', async () => {
    const board = await show('mode="play" attempt="1,2 10,9"');
    await board.says(/names no piece|no type/);
    await board.assign({ size: 10, piece: 'queen' });
    await board.says(/2 of 10 queens/);
    await board.read((element) => {
      for (const problem of [undefined, element.problem]) element.problem = problem;
    });
    await board.says(/Place 10 queens/);
  });

  test('a drag ends when the page changes the board', async () => {
    for (const attributes of [{ size: '4' }, { readonly: '' }, { piece: 'king' }]) {
      const board = await show('size="8" piece="rook" controls="tools"');
      const { mouse } = board.page;
      await board.press('Wall');
      await (await board.cell(8, 8)).hover();
      await mouse.down();
      await board.set(attributes);
      const problem = await board.problem();
      await (await board.cell(1, 1)).hover();
      await mouse.up();
      assert.deepEqual(await board.problem(), problem);
    }
  });

  test('what a script reads, it can change or write back without harm', async () => {
    const board = await show('mode="play"', '<pre>R...\n..#.\n....\n....</pre>');
    await board.click(3, 3);
    await board.says(/1 of/);
    await board.read((element) => element.result.squares[0].fill(2));
    await board.read((element) => void Object.assign(element, { given: element.given, walls: element.walls }));
    assert.deepEqual(await board.problem(), { size: 4, piece: 'rook', given: [[1, 1]], walls: [[2, 3]] });
    assert.equal((await board.attributes()).attempt, '3,3');
    await board.set({ mode: 'place' });
    await board.result();
    const [attached, removed] = await board.read(async (element) => [
      element.toSVG(),
      (await element.remove()) ?? element.toSVG(),
    ]);
    assert.equal(removed, attached);
  });

  test('a failure or a full board gets only true sentences', async () => {
    const count = await show('size="4" piece="rook" mode="count" given="1,1 1,2"');
    await count.says(/attacks the one/);
    assert.doesNotMatch(await count.text(), /cancelled|Count again/);
    await (await show('size="3" piece="queen" given="2,2" mode="play"')).says(/No more queens fit/);
  });

  test('a bad attribute leaves the board as it was, until it is mended', async () => {
    const board = await show('size="4" piece="rook" mode="play"');
    await board.click(1, 1);
    await board.set({ size: 'four' });
    await board.says(/1 of 4 rooks.*could not be changed. The size "four"/);
    await board.warns(/"four"/);
    await board.set({ size: '4' });
    await board.until(({ shadowRoot }) => !shadowRoot.querySelector('.error'));
    await board.says(/1 of 4 rooks/);
  });

  test('a script reads what it has just set, and never the answer to another problem', async () => {
    const board = await show('size="8" piece="rook"');
    await board.says(/8 rooks/);
    const svg = await board.read((element) => element.setAttribute('size', '4') ?? element.toSVG());
    assert.match(svg, /A 4 by 4 board with 0 given pieces. The answer is not worked out yet/);
    const wrong = await board.read(async (element) => {
      const found = [];
      const look = (result) => result && result.added !== element.problem.size && found.push(result);
      element.addEventListener('result', ({ detail }) => look(detail));
      for (let i = 0; i < 1500; i++) {
        element.size = 2 + (i % 7);
        for (let turns = 0; turns < i % 60; turns++) look((await element.result) && element.result);
        if (i % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
      return found;
    });
    assert.deepEqual(wrong, []);
  });

  test('a piece that was put down with a type keeps it', async () => {
    const clicked = await show('size="5" piece="knight" controls="piece tools"');
    await clicked.click(1, 1);
    await clicked.choose('Which', 'knight');
    await clicked.click(5, 5);
    await clicked.choose('Piece', 'king');
    await clicked.says(/more kings/);
    assert.deepEqual((await clicked.problem()).given, [
      [1, 1],
      [5, 5, 'knight'],
    ]);

    const { page, board } = await explore('size=4&piece=rook');
    await board.says(/4 rooks/);
    await paste(page, 'N..\n...\n...');
    await board.says(/more knights/);
    await board.choose('Piece', 'king');
    await board.says(/more kings/);
    assert.equal(await board.nameOf(1, 1), 'Row 1, column 1: given knight');
  });

  test("an example starts with its own move, whatever the reader's brush held", async () => {
    for (const pick of [(board) => board.press('Wall'), (board) => board.choose('Which', 'knight')]) {
      const { page, board } = await explore('size=4&piece=rook');
      await pick(board);
      await page.select('#examples', 'example-queens');
      await board.says(/Place 8 queens/);
      await board.click(1, 1);
      await board.says(/1 of 8 queens/);
    }
  });

  test('the heat map has a way back, and the attacker returns to where it stood', async () => {
    const walled = await show('size="5" piece="rook" mode="attacks" walls="3,3" controls="heat"');
    await walled.press('Heat map');
    await walled.says(/From \(2, 3\)/);
    await walled.click(5, 1);
    await walled.press('Heat map');
    await walled.says(/attacks from/);
    await walled.press('Heat map');
    await walled.says(/From \(5, 1\)/);
    for (const goBack of [(board) => board.press('Heat map'), (board) => board.click(1, 1)]) {
      const board = await show('piece="knight" mode="attacks"');
      await board.click(1, 1);
      await board.says(/From \(1, 1\)/);
      await goBack(board);
      await board.says(/from 2 to 8 squares/);
    }
  });

  test('whatever moves as a rook gets the rook methods', async () => {
    for (const attributes of ['piece="R"', 'piece="WW" given="rook:1,1"']) {
      const board = await show(`size="4" mode="steps" ${attributes}`);
      await board.says(/Look at every square.*Pair rows with columns/);
    }
  });

  test('the author hears of an attribute that does nothing, and of no other', async () => {
    const board = await show(
      'size="4" piece="rook" add="5" wall="1,1" id="a" class="b" data-c="d" title="e" aria-label="f"',
    );
    await board.warns(/add has no effect in the mode place/);
    await board.warns(/no attribute wall. Did you mean walls\?/);
    await board.set({ hole: '1,1' });
    await board.warns(/Did you mean holes/);
    assert.equal(await board.read(() => window.warnings.length), 3);
  });

  test('it can be moved into another document', async () => {
    const { page, board } = await embed(`${tag('size="4" piece="rook"')}<iframe width="600" height="500"></iframe>`);
    await board.click(1, 1);
    const frame = await (await page.$('iframe')).contentFrame();
    await board.read((element) => document.querySelector('iframe').contentDocument.body.append(element));
    const moved = new Board(frame);
    await moved.until(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('rect')).fill === 'rgb(245, 240, 230)',
    );
    await moved.click(2, 2);
    await moved.says(/2 more rooks/);
    await moved.read((element) => Object.assign(element.parentElement.style, { color: 'white' }));
    await moved.until(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('rect')).fill === 'rgb(61, 66, 74)',
    );
  });

  test('position is the step or arrangement on show, and is written back', async () => {
    const count = await show('size="8" piece="queen" mode="count" position="91"');
    await count.says(/91 of 92/);
    await count.find('[aria-label="Row 1, column 8: added queen"]');
    await count.press('Next');
    await count.says(/92 of 92/);
    assert.equal((await count.attributes()).position, '92');
    await count.set({ position: '1' });
    await count.find('[aria-label="Row 1, column 1: added queen"]');
    await count.set({ position: '500' });
    await count.until((element) => element.getAttribute('position') === '92');
    await count.set({ size: '6' });
    await count.says(/1 of 4/);
    assert.equal((await count.attributes()).position, undefined);

    const steps = await show('size="3" piece="rook" mode="steps" method="pairing" position="3"');
    assert.deepEqual((await steps.result()).square, [2, 2]);
    await steps.press('Step back');
    await steps.says(/Step 2 of 5/);
    await (await show(spelt(await steps.attributes()))).says(/Pair free row 1.*Step 2 of 5/);
  });

  test('add in play is the number of pieces to place', async () => {
    const board = await show('size="4" piece="queen" mode="play" add="2"');
    await board.says(/Place 2 queens/);
    await board.click(1, 1);
    await board.press('Hint');
    await board.says(/1 of 2 queens placed.*Several solutions are still possible/);
    await board.press('Show a solution');
    await board.says(/Solved: 2 queens/);
    assert.equal((await board.result()).squares.length, 2);
    await board.set({ attempt: '1,2 2,4 3,1' });
    await board.says(/1 too many/);
    await board.set({ add: '5' });
    await board.says(/5 queens cannot fit/);
  });

  test('each attribute has a property, also before the script has run', async () => {
    const values = {
      size: [4, 5],
      piece: 'rook',
      given: [[1, 1, 'knight']],
      holes: '2,2',
      walls: squares('3,3 4,4'),
      proof: true,
      readonly: false,
      theme: 'dark',
    };
    const head = `<script>window.early = Object.assign(document.createElement('nonattack-board'), ${JSON.stringify(values)});</script>`;
    const { board } = await embed('<script>document.body.append(early)</script>', { head });
    await board.says(/more rooks fit/);
    assert.deepEqual(await board.attributes(), {
      size: '4x5',
      piece: 'rook',
      given: 'knight:1,1',
      holes: '2,2',
      walls: '3,3 4,4',
      proof: '',
      theme: 'dark',
    });
    await board.click(4, 5);
    assert.deepEqual(
      await board.read((element) => [
        element.size,
        element.given,
        element.proof,
        element.readonly,
        element.mode,
        element.position,
      ]),
      [[4, 5], 'knight:1,1 4,5', true, false, 'place', 1],
    );
    assert.deepEqual(
      await board.read((element) => element.constructor.observedAttributes.filter((name) => !(name in element))),
      [],
    );
    await board.read(
      (element) => void Object.assign(element, { size: 4, given: null, walls: undefined, holes: [], proof: false }),
    );
    assert.deepEqual(await board.problem(), { size: 4, piece: 'rook' });
  });
});
