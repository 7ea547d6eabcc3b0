// Generated puzzles, and the hints that solve them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count, generate, place } from 'nonattack';
import { boardsOfEveryKind, failsWith, SEED, SMALL } from '../support/cases.js';
import { runRaw } from '../support/raw.js';
import { inOrder, Rules } from '../support/rules.js';

const LEVELS = ['easy', 'medium', 'hard'];
const has = (list, square) => list.some((one) => !inOrder(one, square));

function maxima(problem) {
  const all = [...new Rules(problem).arrangements()];
  const most = all.reduce((best, { length }) => Math.max(best, length), 0);
  return all.filter(({ length }) => length === most);
}

function isConnected([first, ...rest]) {
  const reached = [first];
  for (const [row, col] of reached)
    reached.push(...rest.filter((one) => Math.abs(one[0] - row) + Math.abs(one[1] - col) === 1 && !has(reached, one)));
  return reached.length > rest.length;
}

const hint = (problem, solution) => runRaw('hint', problem, { list: solution });
const isPlacing = (kind) => kind === 'single' || kind === 'forced';

/** The kinds of hint that it takes. */
function solveByHints(problem, solution) {
  const board = { ...problem, given: [...(problem.given ?? [])], holes: [...(problem.holes ?? [])] };
  const kinds = new Set();
  for (let rest = solution; rest.length; rest = solution.filter((square) => !has(board.given, square))) {
    const { method, squares } = hint(board, rest);
    assert.ok(squares.length, `no hint on ${JSON.stringify(board)}`);
    for (const square of squares) assert.equal(has(rest, square), isPlacing(method));
    board[isPlacing(method) ? 'given' : 'holes'].push(...squares);
    kinds.add(method);
  }
  return kinds;
}

test('a puzzle has one solution, which hints alone find', async () => {
  const kinds = [
    { size: 6, piece: 'crown', clues: 'regions' },
    { size: 6, piece: 'queen', clues: 'regions' },
    { size: 7, piece: 'queen', clues: 'given' },
    { size: 6, piece: 'queen', clues: 'holes' },
    { size: 5, piece: 'rook', clues: 'holes' },
    { size: [4, 5], piece: 'king', clues: 'holes' },
    { size: 4, piece: 'knight', clues: 'given' },
  ];
  for (const kind of kinds)
    for (const level of LEVELS) {
      const { problem, solution } = await generate({ ...kind, level, seed: SEED });
      assert.deepEqual(maxima(problem), [solution], JSON.stringify(problem));
      solveByHints(problem, solution);
    }
});

test('regions are connected and fill the board, and the level is what the hints need', async () => {
  for (const level of LEVELS) {
    const made = await generate({ size: 9, piece: 'crown', clues: 'regions', level, seed: SEED });
    const { regions } = made.problem;
    assert.deepEqual([made.level, regions.length, new Set(regions.flat().map(String)).size], [level, 9, 81]);
    assert.ok(regions.every(isConnected));
    assert.equal((await count(made.problem)).ways, 1n);
    assert.deepEqual((await place(made.problem)).squares, made.solution);
    const kinds = solveByHints(made.problem, made.solution);
    const needed = kinds.has('excluded') || kinds.has('forced') ? 'hard' : kinds.has('confined') ? 'medium' : 'easy';
    assert.equal(needed, level);
  }
});

test('a hint holds in every solution, and nothing is called open that is forced', () => {
  for (const problem of boardsOfEveryKind(200, SMALL.slice(0, -1))) {
    const all = maxima(problem);
    if (!all[0].length) continue;
    const { method, squares } = hint(problem, all[0]);
    const name = `${method} on ${JSON.stringify(problem)}`;
    assert.ok(method, name);
    if (method === 'open') assert.ok(!all[0].some((square) => all.every((one) => has(one, square))), name);
    for (const square of squares)
      assert.ok(
        all.every((one) => has(one, square) === isPlacing(method)),
        name,
      );
  }
});

test('one seed gives one puzzle', async () => {
  const make = (seed, workers) => generate({ size: 8, piece: 'crown', clues: 'regions', seed, workers });
  assert.deepEqual(await make(5), await make(5, 0));
  assert.notDeepEqual(await make(5), await make(6));
});

test('a long draft reports progress, and can be cancelled', async () => {
  const cancel = new AbortController();
  const onProgress = ({ fraction }) => cancel.abort(fraction >= 0 && fraction < 1 ? 'enough' : fraction);
  const making = generate({
    size: 24,
    piece: 'crown',
    clues: 'regions',
    level: 'hard',
    signal: cancel.signal,
    onProgress,
  });
  await assert.rejects(making, (reason) => reason === 'enough');
});

test('a bad request is refused by its cause', async () => {
  const asking = (change) => () => generate({ size: 6, piece: 'crown', clues: 'regions', ...change });
  await failsWith(asking({ size: 3 }), 'impossible', /3 of these pieces do not fit/);
  await failsWith(asking({ size: [4, 5] }), 'invalid', /square board/);
  await failsWith(asking({ size: 31 }), 'limit', /900 squares/);
  await failsWith(asking({ clues: 'walls' }), 'invalid', /clues.*walls/);
  await failsWith(asking({ level: 3 }), 'invalid', /level/);
  await failsWith(asking({ seed: 0.5 }), 'invalid', /seed/);
  await failsWith(asking({ holes: [] }), 'invalid', /holes/);
});

test('a puzzle leaves something to place, or is refused', async () => {
  const request = { piece: 'queen', clues: 'given', level: 'easy', seed: 118 };
  await failsWith(() => generate({ ...request, size: [4, 10] }), 'limit', /No such puzzle/);
  assert.ok((await generate({ ...request, size: [4, 7] })).solution.length);
});
