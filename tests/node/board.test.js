// The board's store, with no DOM. tests/browser/model.test.js gives the element the same kind of runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FIRST_ATTRIBUTES, inModelForm, RUNS, scriptFor } from '../support/board-model.js';
import { SEED } from '../support/cases.js';
import { importSource } from '../support/source.js';

const parts = ['store', 'modes/modes', 'modes/stream-cache', 'state/reader', 'state/brush', '../attributes'];
const { MODES, Store, StreamCache, ...board } = await importSource(...parts.map((part) => `web/board/${part}.ts`));

/** The real modes' moves, with nothing to solve. */
const IDLE = Object.fromEntries(
  Object.entries(MODES).map(([name, mode]) => [
    name,
    { ...mode, open: () => ({ answer: async () => {}, show: () => ({}) }) },
  ]),
);

function agreesWithModel(commands) {
  let written;
  const store = new Store(IDLE, {
    write: (attributes) => (written = attributes),
    update() {},
    changed() {},
    warn() {},
  });
  const ACTIONS = {
    set: (name, value) => store.hear({ kind: 'attribute', name, value }),
    assign: (problem) =>
      store.hear(
        problem?.size === 0
          ? { kind: 'refusal', error: new Error() }
          : { kind: 'problem', problem: problem ?? undefined },
      ),
    click: (square) => store.press(square.split(',').map(Number)),
    pick: (list, type) => store.act((state) => board.pickBrush(state, { list, type })),
    resize: (text) => store.act((state) => board.resize(state, board.readCheckedSize(text))),
    piece: (piece) => store.act((state) => board.choosePieces(state, [piece])),
    press: (name) => (name === 'Reset' ? store.reset() : store.act(board[name.toLowerCase()])),
  };
  for (const [name, value] of Object.entries(FIRST_ATTRIBUTES)) ACTIONS.set(name, value);
  store.setAwake(true);
  for (const { actions, expected } of scriptFor(commands)) {
    for (const [name, ...values] of actions) {
      ACTIONS[name](...values);
      store.setAwake(true);
    }
    const { mode, problem } = store.moment.setup;
    const can = { Undo: store.state.past.length, Redo: store.state.future.length, Reset: store.canReset };
    const attributes = Object.fromEntries(
      Object.keys(expected.attributes).map((name) => [name, written[name] ?? null]),
    );
    const enabled = Object.keys(can).filter((name) => can[name]);
    assert.deepEqual({ mode, problem: inModelForm(problem), attributes, enabled }, expected);
  }
}

test('random runs of page and reader changes agree with the model', () => {
  fc.assert(fc.property(RUNS, agreesWithModel), { seed: SEED, numRuns: 1500 });
});

test('a stream cache gives the item at any position, however little it keeps', async () => {
  const { signal } = new AbortController();
  const reads = async (length, positions) => {
    async function* counting() {
      for (let item = 1; item <= length; item++) yield item;
    }
    const cache = new StreamCache(counting, 5, signal);
    for (const wanted of positions) {
      const position = await cache.seek(wanted, 2, signal);
      assert.deepEqual(
        [position, cache.at(position)],
        length ? Array(2).fill(Math.min(wanted, length)) : [1, undefined],
      );
      assert.ok(cache.reached >= Math.min(wanted + 2, length));
    }
  };
  await fc.assert(fc.asyncProperty(fc.nat(30), fc.array(fc.integer({ min: 1, max: 35 })), reads), { seed: SEED });
});
