// Random runs of page and reader changes on the element itself, with its answers judged by the naive rules.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { FIRST_ATTRIBUTES, inModelForm, RUNS, scriptFor } from '../support/board-model.js';
import { PATIENCE_MS, useBrowser } from '../support/browser.js';
import { SEED, squares } from '../support/cases.js';
import { Rules } from '../support/rules.js';

/** What the screen should come to show. */
function screenFor({ mode, problem, enabled }) {
  const rules = new Rules(problem);
  const cells = rules.squares('empty', 'piece', 'hole', 'wall').map((square) => {
    const given = rules.given.find((one) => rules.key(one) === rules.key(square));
    return given ? `given ${given[2]}` : rules.at(square).replace('empty', '');
  });
  return { enabled, cells, hasResult: mode !== 'place' || !rules.conflicts().length };
}

/** Runs in the page. After each list of actions it waits for the screen, and notes what it finds. */
async function perform(attributes, script, patience) {
  const board = Object.assign(document.createElement('nonattack-board'), attributes);
  document.querySelector('main').replaceChildren(board);
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
  const named = (name) =>
    all('button, label').find(
      (one) => (one.ariaLabel ?? one.textContent).trim().startsWith(name) && (one.control || one.ariaPressed === null),
    );
  const tool = (name) => all('.joined button').find((button) => button.textContent === name);
  const enter = (name, value) => Object.assign(named(name).control, { value }).dispatchEvent(new Event('change'));
  const until = async (holds) => {
    const deadline = performance.now() + patience;
    while (!holds() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve));
    return holds();
  };
  const screen = () => ({
    enabled: ['Undo', 'Redo', 'Reset'].filter((name) => named(name) && !named(name).ariaDisabled),
    cells: all('[role=gridcell]').map((cell) => /given \w+|hole|wall|$/.exec(cell.ariaLabel)[0]),
    hasResult: Boolean(board.result),
  });
  const ACTIONS = {
    set: (name, value) => board.setAttribute(name, value),
    assign: (problem) => Object.assign(board, { problem }),
    click: (square) => all(`[aria-label^="Row ${square.replace(',', ', column ')}:"]`)[0].click(),
    async pick(list, type) {
      all('.joined [aria-pressed=true]')[0]?.click();
      await until(() => named('Which'));
      enter('Which', type);
      tool({ holes: 'Hole', walls: 'Wall' }[list])?.click();
    },
    resize: (text) => enter('Size', text),
    async piece(piece) {
      enter('Piece', piece);
      await until(() => board.problem.piece === piece);
    },
    press: (name) => named(name)?.click(),
  };
  const seen = [];
  await until(() => board.result && all('[role=gridcell]').length);
  for (const { actions, wanted } of script) {
    for (const [name, ...values] of actions) await ACTIONS[name](...values);
    const isRight = await until(() => JSON.stringify(screen()) === JSON.stringify(wanted));
    const written = ['piece', 'at', 'attempt', 'marks'].map((name) => [name, board.getAttribute(name)]);
    seen.push({
      mode: board.mode,
      problem: board.problem,
      attributes: Object.fromEntries(written),
      result: board.result,
      screen: screen(),
    });
    if (!isRight) break;
  }
  return seen;
}

describe('the element', () => {
  const { embed } = useBrowser();

  test('random runs of page and reader changes agree with the model', async () => {
    const { page } = await embed('');
    const agrees = async (commands) => {
      const script = scriptFor(commands);
      const steps = script.map(({ actions, expected }) => ({ actions, wanted: screenFor(expected) }));
      const seen = await page.evaluate(perform, FIRST_ATTRIBUTES, steps, PATIENCE_MS);
      for (const [i, { result, screen, ...state }] of seen.entries()) {
        const { mode, problem, attributes } = script[i].expected;
        assert.deepEqual({ ...state, problem: inModelForm(state.problem) }, { mode, problem, attributes });
        assert.deepEqual(screen, steps[i].wanted);
        const rules = new Rules(problem);
        if (mode === 'attacks') assert.equal(result.count, rules.attacked(squares(attributes.at)[0]).length);
        if (mode === 'play')
          assert.equal(result.squares.join(' '), attributes.attempt?.split(' ').sort().join(' ') ?? '');
        if (mode === 'place' && result) {
          assert.ok(rules.isLegal(result.squares));
          assert.ok(rules.free().every((square) => !rules.isLegal([...result.squares, square])));
        }
      }
    };
    await fc.assert(fc.asyncProperty(RUNS, agrees), { seed: SEED, numRuns: 60, endOnFailure: true });
  });
});
