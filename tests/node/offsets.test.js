// Going to the k-th arrangement by counting.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrangements, count } from 'nonattack';
import { randomBoard } from '../support/boards.js';
import { boards, boardsOfEveryKind, collect, failsWith, squares } from '../support/cases.js';
import { COVERS } from '../support/covers.js';
import { runRaw, SHORTCUTS } from '../support/raw.js';

const SIZES = squares('1,6 2,5 3,3 4,2 3,4');

const offsetsInto = ({ length }) =>
  new Set([1, 2, length >> 2, length >> 1, length - 1, length, length + 1].filter((one) => one > 0));

/** Without its small cases, the solver counts wherever it can, however short the walk would be. */
function agreesWithWalk(problem, add) {
  const { status, squares: all } = runRaw('arrangements', problem, { add });
  const { ways, error } = runRaw('count', problem, { add });
  if (error) return;
  for (const offset of offsetsInto({ length: Number(ways) })) {
    const [counted, either] = [SHORTCUTS.small_cases, 0].map((without) =>
      runRaw('arrangements', problem, { add, offset, without }),
    );
    const about = JSON.stringify([problem, add, offset]);
    assert.deepEqual([counted.status, counted.squares], [status, either.squares], about);
    assert.deepEqual(counted.squares, all.slice(all.length - counted.squares.length), about);
  }
}

async function agreesWithList(problem, options) {
  const all = await collect(arrangements(problem, options)).catch(() => []);
  for (const offset of all.length ? offsetsInto(all) : [])
    assert.deepEqual(
      await collect(arrangements(problem, { ...options, offset }), 3),
      all.slice(offset, offset + 3),
      JSON.stringify([problem, options, offset]),
    );
}

test('an offset gives the rest of the list, by counting or by walking', async () => {
  const covers = [...boardsOfEveryKind(40, SIZES.slice(0, -1), { regions: 0 })].map((problem, i) => ({
    ...problem,
    goal: COVERS[i % 3],
  }));
  for (const problem of [...boardsOfEveryKind(60, SIZES), ...covers])
    for (const add of ['max', 'any', 3]) {
      agreesWithWalk(problem, add);
      await agreesWithList(problem, { add });
    }
});

test('so it does where the list is long, of a mixed set, or of distinct arrangements', async () => {
  for (const problem of boards(12, [[6, 6]], { pieces: ['king', 'rook', 'bishop', 'pook'], walls: 0 })) {
    await agreesWithList(problem, { add: 4 });
    await agreesWithList(problem, { add: 3, distinct: true });
    await agreesWithList(problem, { add: { king: 2, queen: 2 } });
    await agreesWithList(problem, { add: { queen: 4, king: 0 } });
  }
  for (const goal of COVERS) await agreesWithList({ size: 5, piece: 'rook', goal }, {});
});

test('offsets far beyond any walk', async () => {
  const at = async (problem, offset) => (await collect(arrangements(problem, { offset }), 1))[0];
  const rooks = { size: 18, piece: 'rook' };
  const { ways } = await count(rooks);
  const backward = Array.from({ length: 18 }, (_, i) => [i + 1, 18 - i]);
  assert.deepEqual([await at(rooks, ways - 1n), await at(rooks, ways)], [backward, undefined]);
  assert.deepEqual((await at(rooks, ways / 18n)).slice(0, 3), squares('1,2 2,1 3,3'));
  const queens = { size: 14, piece: 'queen' };
  assert.deepEqual(
    await at(queens, 365_595),
    (await at(queens, 0)).map(([row, col]) => [row, 15 - col]),
  );
  await failsWith(() => at(rooks, 2n ** 53n), 'limit', /offset is 9007199254740992/);
  for (const offset of [-1, -1n, 0.5, '3']) await failsWith(() => at(rooks, offset), 'invalid', /offset/);
});

test('a long skip reports its progress, and can be aborted', async () => {
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && fraction < 1 && controller.abort(new Error('under way'));
  const options = { offset: 1e12, onProgress, signal: controller.signal };
  await assert.rejects(arrangements({ size: 24, piece: 'queen' }, options).next(), /under way/);
});

test('a few arrangements among many dead ends are all listed', async () => {
  const problem = randomBoard(3, { size: [17, 9], piece: 'knight', surface: 'cylinder', walls: 0.046 });
  assert.equal(BigInt((await collect(arrangements(problem))).length), (await count(problem)).ways);
});
