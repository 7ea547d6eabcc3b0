// Regions and surfaces: what the property tests on random boards do not reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attackMap, attacks, check, count, place, steps, verify } from 'nonattack';
import { grownRegions, seeded } from '../support/boards.js';
import { collect, failsWith, squares } from '../support/cases.js';
import { runRaw, SHORTCUTS } from '../support/raw.js';
import { Rules } from '../support/rules.js';

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

test('each construction on a surface is legal, and as large as a search finds', async () => {
  let constructed = 0;
  for (const piece of ['rook', 'pook', 'queen', 'king'])
    for (const surface of ['cylinder', 'torus'])
      for (const size of upTo(9).flatMap((rows) => upTo(9).map((cols) => [rows, cols]))) {
        const problem = { size, piece, surface };
        const { added, squares: found, proof, method } = await place(problem, { proof: true });
        const about = JSON.stringify(problem);
        assert.equal(added, runRaw('place', problem, { without: SHORTCUTS.formulas }).added, about);
        assert.ok(proof && found.length === added && new Rules(problem).isLegal(found), about);
        constructed += method === 'construction';
      }
  assert.ok(constructed > 150);
});

test('constructions hold on larger surfaces too', async () => {
  const sizes = [...upTo(33, 10), [11, 27], [31, 13], [15, 16], [35, 37]];
  for (const size of sizes)
    for (const piece of ['king', 'pook']) {
      const problem = { size, piece, surface: 'torus' };
      const { optimal, squares: found, method } = await place(problem);
      assert.ok(optimal && method === 'construction' && new Rules(problem).isLegal(found), JSON.stringify(problem));
    }
  const { squares: queens, added } = await place({ size: 997, piece: 'queen', surface: 'torus' });
  assert.equal(added, 997);
  assert.deepEqual((await check({ size: 997, piece: 'queen', surface: 'torus', given: queens })).conflicts, []);
});

test('published values on surfaces', async () => {
  const most = (piece, sides) =>
    Promise.all(sides.map(async (size) => (await place({ size, piece, surface: 'torus' })).added));
  assert.deepEqual(await most('queen', upTo(16)), [1, 1, 1, 2, 5, 4, 7, 6, 7, 9, 11, 10, 13, 13, 13, 14], 'A085801');
  assert.deepEqual(await most('king', upTo(11)), [1, 1, 1, 4, 5, 9, 10, 16, 18, 25, 27], 'A189889');
  for (const [size, ways] of Object.entries({ 5: 10n, 7: 28n, 9: 0n, 11: 88n, 13: 4524n }))
    assert.equal(
      (await count({ size: +size, piece: 'queen', surface: 'torus' }, { add: +size })).ways,
      ways,
      'A051906',
    );
  assert.equal((await count({ size: 9, piece: 'pook', surface: 'cylinder' })).ways, 36954n, 'A002493');
});

test('the bounds of Pólya and Monsky are those that a search proves', () => {
  for (const size of [10, 12]) {
    const problem = { size, piece: 'queen', surface: 'torus' };
    const known = runRaw('place', problem, { proof: 1 });
    assert.match(known.formula, size === 10 ? /Pólya/ : /Monsky/);
    assert.equal(known.added, runRaw('place', problem, { without: SHORTCUTS.formulas }).added);
  }
});

test('a ray comes round to the far side of a wall, and never to its own square', async () => {
  const ring = { size: [1, 5], piece: 'rook', surface: 'cylinder' };
  assert.deepEqual((await attacks({ ...ring, walls: [[1, 3]] }, [1, 2])).squares, squares('1,1 1,4 1,5'));
  assert.deepEqual(await check({ ...ring, given: [[1, 2]] }), { conflicts: [], attacked: 4n, unattacked: 0n });
  assert.equal((await attacks({ size: 2, piece: 'dabbaba', surface: 'torus' }, [1, 1])).count, 0);
  assert.equal((await attacks({ size: 7, piece: '(999999999,7)0', surface: 'torus' }, [1, 1])).count, 12);
  // With sides that have no common factor, one diagonal passes through every square.
  assert.equal((await attackMap({ size: [999, 1000], piece: 'bishop', surface: 'torus' }))[998][999], 998_999);
});

test('filling counts crown puzzles as plain search does, in shares too', () => {
  const { frontier, line_filling, small_cases, rows } = SHORTCUTS;
  for (let seed = 1; seed <= 30; seed++) {
    const size = 6 + (seed % 4);
    const starts = upTo(size).map((row) => [row, 1 + ((row * seed) % size)]);
    const problem = { size, piece: 'crown', regions: grownRegions(seeded(seed), size, starts) };
    const { ways } = runRaw('count', problem, { add: size, without: line_filling | frontier | small_cases });
    const inLanes = [0, 1, 2].map((lane) => runRaw('count', problem, { add: size, lane, lanes: 3, without: rows }));
    assert.deepEqual(
      [runRaw('count', problem, { add: size }).ways, inLanes.reduce((sum, lane) => sum + lane.ways, 0n)],
      [ways, ways],
    );
    assert.equal(inLanes[0].method, 'line-filling');
  }
});

test('regions that leave too many ways to visit are counted by the frontier', () => {
  const regions = upTo(13).map((row) => upTo(13).map((col) => [row, col]));
  const { ways, method } = runRaw('count', { size: 13, piece: 'crown', regions }, { without: SHORTCUTS.rows });
  assert.deepEqual([ways, method], [831283558n, 'frontier'], 'A002464');
});

test('two pieces in a region are a conflict, on a board of any size', async () => {
  const given = squares('1,1 5,900000000');
  const problem = { size: 1e9, piece: 'knight', regions: [given], given };
  assert.deepEqual((await check(problem)).conflicts, [given, [...given].reverse()]);
  await assert.rejects(place(problem), { code: 'conflict', message: /share a region/, squares: given });
  assert.equal(
    (await verify({ size: 4, piece: 'knight', regions: [squares('1,1 4,4')] }, squares('1,1 4,4'))).verdict,
    'illegal',
  );
  const crowd = upTo(300).flatMap((row) => upTo(300).map((col) => [row, col]));
  const { conflicts } = await check({ size: 300, piece: 'mW', regions: [crowd], given: crowd }, { limit: 90_000 });
  assert.deepEqual([conflicts.length, conflicts.at(-1)], [90_000, squares('1,2 1,1')]);
});

test('no shortcut answers as if the rules were absent', async () => {
  const regions = [squares('1,1 2,2')];
  await failsWith(() => place({ size: 1e9, piece: 'rook', regions }), 'limit', /1000000 squares/);
  await failsWith(() => count({ size: 1e9, piece: 'king', regions }, { add: 2 }), 'limit', /1000000 squares/);
  await failsWith(
    () => collect(steps({ size: 4, piece: 'rook', regions }, { method: 'scan' })),
    'unsupported',
    /regions/,
  );
  assert.match(runRaw('most', { size: 1, piece: 'pook', surface: 'torus' }, { list: [4] }).error, /not supported/);
});

test('bad regions and surfaces are refused by name', async () => {
  const board = { size: 4, piece: 'rook' };
  await assert.rejects(place({ ...board, regions: [squares('1,1 1,2'), squares('1,2')] }), {
    code: 'invalid',
    message: 'The square (1, 2) is in two regions.',
    squares: [[1, 2]],
  });
  await failsWith(() => place({ ...board, regions: [squares('5,1')] }), 'invalid', /regions, \(5, 1\) is off/);
  await failsWith(() => place({ ...board, regions: squares('1,1') }), 'invalid', /regions, 1 is not a square/);
  await failsWith(() => place({ ...board, regions: 'AABB' }), 'invalid', /regions must be lists/);
  await failsWith(() => place({ ...board, surface: 'sphere' }), 'invalid', /"sphere"/);
  await failsWith(() => attacks({ ...board, size: 1001, surface: 'torus' }, [1, 1]), 'limit', /torus of 1001 by 1001/);
  assert.equal((await place({ ...board, regions: [[], squares('1,1 1,1')], surface: 'flat' })).added, 4);
});
