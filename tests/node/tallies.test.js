// Counts by size, up to symmetry, and of mixed sets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrangements, count } from 'nonattack';
import { boardsOfEveryKind, collect, failsWith, SMALL, squares, symmetricBoards } from '../support/cases.js';
import { COVERS, covers } from '../support/covers.js';
import { runRaw, SHORTCUTS } from '../support/raw.js';
import { Rules } from '../support/rules.js';
import { importSource } from '../support/source.js';
import { firstOfEach, symmetriesOf } from '../support/symmetries.js';

const TINY = squares('1,1 1,5 2,2 2,4 3,3 3,3 4,2');

const FOR_FIXED = SHORTCUTS.formulas | SHORTCUTS.ferrers | SHORTCUTS.tight_groups | SHORTCUTS.symmetry;

function bySizeOf(all) {
  const sizes = Array(Math.max(-1, ...all.map(({ length }) => length)) + 1).fill(0n);
  for (const { length } of all) sizes[length]++;
  return sizes;
}

async function agreesUpToSymmetry(problem, all, maps) {
  const classes = firstOfEach(all, maps);
  const about = JSON.stringify(problem);
  assert.deepEqual((await count(problem, { add: 'each' })).bySize, bySizeOf(all), about);
  assert.deepEqual((await count(problem, { add: 'each', distinct: true })).bySize, bySizeOf(classes), about);
  assert.deepEqual(await collect(arrangements(problem, { add: 'any', distinct: true })), classes, about);
  for (const add of ['any', 2, 3, ...(all.length ? ['max'] : [])])
    for (const without of [0, SHORTCUTS.small_cases, SHORTCUTS.frontier, FOR_FIXED]) {
      const { ways, divisor, added } = runRaw('count', problem, { add, distinct: 1, without });
      const expected = classes.filter(({ length }) => add === 'any' || length === added).length;
      assert.equal(ways, BigInt(expected * (divisor || 1)), `${add} ${without} ${about}`);
    }
}

test('counts by size and up to symmetry are the naive ones', async () => {
  for (const problem of [...symmetricBoards(200, [...TINY, [4, 4], [3, 4]]), ...boardsOfEveryKind(60, TINY)]) {
    const rules = new Rules(problem);
    const maps = symmetriesOf(rules, rules.free(), (a, b) => rules.clash(a, b));
    await agreesUpToSymmetry(problem, [...rules.arrangements()], maps);
  }
});

/** The first squares, and their images under a turn or a mirror, or under all of them. */
function mirrored(list, [rows, cols], kind) {
  const images = ([row, col]) => {
    const flips = [
      [row, col],
      [rows + 1 - row, cols + 1 - col],
      [row, cols + 1 - col],
      [rows + 1 - row, col],
    ];
    const all = rows === cols ? [...flips, ...flips.map((square) => square.toReversed())] : flips;
    return [[0, 1], [0, 2], [0, 4], [0, 1, 6, 7], [...all.keys()]][kind].map((i) => all[i] ?? all[0]);
  };
  return [...new Map(list.flatMap(images).map((square) => [`${square}`, square])).values()];
}

test('on larger boards, the methods for fixed arrangements agree with the plain search', () => {
  const pieces = ['rook', 'bishop', 'king', 'knight', 'pook', 'queen', 'DD', 'wazir'];
  const lists = [[], [[1, 1]], squares('1,1 1,2 2,1'), [[2, 3]], [[3, 3]], squares('1,2 3,4')];
  for (const [i, size] of squares('5,5 6,6 7,7 5,6 7,4').entries())
    for (const piece of pieces)
      for (const [j, list] of lists.entries())
        for (let kind = 0; kind < (list.length ? 5 : 1); kind++) {
          const problem = { size, piece, [(i + j + kind) % 3 ? 'holes' : 'walls']: mirrored(list, size, kind) };
          for (const add of ['max', 2, 3, ...(/rook|bishop/.test(piece) ? ['each'] : [])]) {
            const [fast, plain] = [0, FOR_FIXED].map((without) => {
              const { ways, divisor, error } = runRaw('count', problem, { add, distinct: 1, without });
              return { ways, divisor, error };
            });
            assert.deepEqual(fast, { ...plain, error: '' }, `${add} ${JSON.stringify(problem)}`);
          }
        }
});

test('where the plain count needs no search, neither does the distinct one', async () => {
  const distinct = async (size, piece, add) => (await count({ size, piece }, { add, distinct: true })).ways;
  assert.deepEqual([await distinct(50, 'knight'), await distinct(71, 'king')], [1n, 1n]);
  for (const side of [40n, 41n])
    assert.equal(await distinct(Number(side), 'bishop'), 2n ** (side - 3n) + 2n ** ((side - 3n) / 2n), 'A005418');
  // The half turn fixes a pair for each two squares. A diagonal fixes the pairs on it, and those across it.
  assert.equal(await distinct(100, 'rook', 2), (2n * 4950n ** 2n + 5000n + 2n * (4950n + 4950n)) / 8n);
  for (const piece of ['king', 'queen']) {
    const ways = (await count({ size: 70, piece }, { add: 3 })).ways;
    const classes = await distinct(70, piece, 3);
    assert.ok(8n * classes >= ways && 8n * classes < ways + 70n ** 3n * 4n, piece);
  }
});

test('a symmetry of the given pieces must keep what they cover, across a joined edge too', async () => {
  const problem = { size: 3, piece: 'rook', goal: 'cover', surface: 'cylinder', given: [[1, 1, 'king']] };
  assert.equal((await count(problem, { distinct: true })).ways, 3n);
  assert.deepEqual(await collect(arrangements(problem, { distinct: true })), [[[3, 1]], [[3, 2]], [[3, 3]]]);
});

test('counts of covers by size and up to symmetry are the naive ones', async () => {
  for (const [i, board] of symmetricBoards(99, TINY).entries()) {
    const problem = { ...board, goal: COVERS[i % 3] };
    const rules = new Rules(problem);
    await agreesUpToSymmetry(
      problem,
      [...covers(problem)],
      symmetriesOf(rules, rules.squares('empty'), (a, b) => rules.reaches(a, b)),
    );
  }
});

function* mixed(rules, left, open = rules.squares('empty'), chosen = []) {
  if (!left.length) yield chosen;
  for (const [i, square] of open.entries())
    for (const piece of new Set(left)) {
      const one = [...square, piece];
      if ([...rules.given, ...chosen].some((other) => rules.clash(one, other))) continue;
      yield* mixed(rules, left.toSpliced(left.indexOf(piece), 1), open.slice(i + 1), [...chosen, one]);
    }
}

test('mixed sets are counted and listed as the naive ones', async () => {
  const sets = [
    { king: 2, rook: 1 },
    { pawn: 2, knight: 1, bishop: 1 },
    { queen: 1, ferz: 0 },
    { pook: 1, wazir: 3 },
    {},
  ];
  for (const [i, { piece, ...board }] of boardsOfEveryKind(60, SMALL.slice(0, -2)).entries()) {
    const problem = { ...board, given: board.given.map(([row, col, type = piece]) => [row, col, type]) };
    const add = sets[i % sets.length];
    const all = [
      ...mixed(
        new Rules(problem),
        Object.entries(add)
          .flatMap(([name, copies]) => Array(copies).fill(name))
          .sort(),
      ),
    ];
    const shares = await Promise.all([1, 2].map((part) => count(problem, { add, part: [part, 2] })));
    assert.equal(shares[0].ways + shares[1].ways, BigInt(all.length), JSON.stringify([problem, add]));
    assert.deepEqual(await collect(arrangements(problem, { add })), all);
  }
  for (const size of [4, [3, 5]]) {
    const [rules, add] = [new Rules({ size }), { king: 2, knight: 2 }];
    const classes = firstOfEach(
      [...mixed(rules, ['king', 'king', 'knight', 'knight'])],
      symmetriesOf(rules, [], () => true),
    );
    assert.deepEqual(await collect(arrangements({ size }, { add, distinct: true })), classes);
    assert.equal((await count({ size }, { add, distinct: true })).ways, BigInt(classes.length));
  }
});

test('a set of one kind is a plain count, and one that cannot fit is ruled out by a bound', async () => {
  const plain = await count({ size: 8, piece: 'king' }, { add: 16 });
  assert.deepEqual(await count({ size: 8, piece: 'rook' }, { add: { king: 16, pawn: 0 } }), plain);
  for (const add of [
    { king: 10, queen: 7 },
    { rook: 4, queen: 3, pook: 2 },
    { knight: 33, ferz: 1 },
  ]) {
    const { ways, method } = await count({ size: 8 }, { add });
    assert.deepEqual([ways, method, await collect(arrangements({ size: 8 }, { add }))], [0n, 'bound', []]);
  }
});

test('published values', async () => {
  const distinct = async (size, piece, goal) => (await count({ size, piece, goal }, { distinct: true })).ways;
  assert.deepEqual([await distinct(8, 'queen'), await distinct(15, 'queen')], [12n, 285053n], 'A002562');
  assert.equal(await distinct(20, 'rook'), 304112757426239984n, 'A000903');
  assert.equal(await distinct(8, 'queen', 'cover'), 638n, 'A002563');
  assert.deepEqual(await count({ size: 7 }, { add: { king: 2, queen: 2, bishop: 2, knight: 1 } }), {
    ways: 3063828n,
    added: 7,
    method: 'mixed',
  });
});

test('what cannot be counted is refused by its cause', async () => {
  const queens = { size: 4, piece: 'queen' };
  await failsWith(
    () => count(queens, { add: { king: -1 } }),
    'invalid',
    /add, "king" must have a whole number.*not -1/,
  );
  await failsWith(() => count(queens, { add: { dragonfly: 1 } }), 'invalid', /dragonfly/);
  await failsWith(() => count(queens, { distinct: true, part: [1, 2] }), 'unsupported', /parts/);
  await failsWith(() => count({ ...queens, goal: 'cover' }, { add: { king: 1 } }), 'unsupported', /mixed/);
  await failsWith(() => count({ size: 100 }, { add: { king: 2, rook: 2 } }), 'limit', /4096/);
});

test('an estimate that has stopped moving is withdrawn', async () => {
  const { Pace } = await importSource('web/board/modes/pace.ts');
  const after = (fractionAt) => {
    const pace = new Pace();
    return Array.from({ length: 24 }, (_, i) => pace.secondsLeft(500 * (i + 1), fractionAt((i + 1) / 2)));
  };
  const steady = after((seconds) => seconds / 100);
  assert.deepEqual([steady[0], Math.round(steady.at(-1))], [undefined, 88]);
  for (const stuck of [() => 0, (seconds) => 0.532 + seconds / 12_000]) assert.equal(after(stuck).at(-1), Infinity);
});
