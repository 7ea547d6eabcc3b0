import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrangements, count, place } from 'nonattack';
import { boards, boardsOfEveryKind, collect, failsWith, SMALL } from '../support/cases.js';
import { runRaw, SHORTCUTS } from '../support/raw.js';
import { Rules } from '../support/rules.js';

const { formulas, components, ferrers, subsets, frontier, queens, symmetry, small_cases, line_filling } = SHORTCUTS;
const { holes, rows, tight_groups, ratios } = SHORTCUTS;
const GENERAL = formulas | ferrers | subsets | queens | small_cases | holes | rows | tight_groups | ratios;
const BY_FRONTIER = GENERAL | line_filling;
const BY_FILLING = GENERAL | frontier;
const BY_SEARCH = BY_FRONTIER | BY_FILLING;
const SWITCHES = [
  0,
  formulas,
  components,
  formulas | ferrers,
  symmetry,
  small_cases | formulas,
  (GENERAL | frontier) & ~tight_groups,
  GENERAL & ~rows,
  GENERAL & ~ratios,
  BY_FRONTIER,
  BY_FILLING,
  BY_SEARCH,
  BY_SEARCH | components,
];

const ways = async (size, piece, add) => (await count({ size, piece }, { add })).ways;
const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);

test('counts and lists are the naive ones, with each shortcut off, and shares add up', async () => {
  const methods = new Set();
  for (const [i, problem] of boardsOfEveryKind(500, SMALL.slice(0, -1)).entries()) {
    const all = [...new Rules(problem).arrangements()];
    const most = all.reduce((longest, one) => Math.max(longest, one.length), 0);
    for (const add of ['any', 'max', i % (most + 2)]) {
      const expected = all.filter((one) => add === 'any' || one.length === (add === 'max' ? most : add));
      if (expected.length < 2000)
        assert.deepEqual(await collect(arrangements(problem, { add })), expected, JSON.stringify([problem, add]));
      for (const without of SWITCHES) {
        const shares = [0, 1, 2].map((part) => runRaw('count', problem, { add, without, part, parts: 3 }));
        assert.equal(
          shares[0].ways + shares[1].ways + shares[2].ways,
          BigInt(expected.length),
          JSON.stringify([problem, add, without]),
        );
        methods.add(shares[0].method);
      }
    }
  }
  for (const method of 'formula pairs triples ferrers holes subsets groups rows ratios frontier line-filling search'.split(
    ' ',
  ))
    assert.ok(methods.has(method), method);
});

test('on larger boards the dynamic programmes agree with each other', () => {
  for (const problem of boards(100, [
    [5, 9],
    [12, 3],
    [6, 6],
  ])) {
    for (const add of ['any', 'max', 4]) {
      assert.equal(
        runRaw('count', problem, { add }).ways,
        runRaw('count', problem, { add, without: BY_FRONTIER | components }).ways,
        JSON.stringify([problem, add]),
      );
    }
  }
});

test('a few pieces on a large board are counted by ratios, as the frontier programme counts them', async () => {
  const pieces = ['king', 'knight', 'pawn', 'wazir', 'centaur'];
  for (const [i, problem] of [...boards(20, [[7, 60]], { pieces })].entries()) {
    const [own, swept] = [frontier | small_cases, ratios].map((without) =>
      runRaw('count', problem, { add: 4 + (i % 4), without }),
    );
    assert.equal(own.ways, swept.ways, JSON.stringify(problem));
  }
  // Four kings, by the polynomial of A061997.
  const n = 200n;
  const polynomial =
    n ** 8n - 54n * n ** 6n + 72n * n ** 5n + 995n * n ** 4n - 2472n * n ** 3n - 5094n * n ** 2n + 21480n * n - 17112n;
  assert.deepEqual(await count({ size: 200, piece: 'king' }, { add: 4 }), {
    ways: polynomial / 24n,
    added: 4,
    method: 'ratios',
  });
});

test('the queen kernel agrees with plain search on holes, given pieces, rectangles and leaps', () => {
  const symmetric = (size, seeds, images) =>
    seeds.flatMap(([row, col]) =>
      [
        [row, col],
        [row, size + 1 - col],
        [size + 1 - row, col],
        [size + 1 - row, size + 1 - col],
      ]
        .slice(0, images)
        .flatMap(([a, b]) =>
          images > 2
            ? [
                [a, b],
                [b, a],
              ]
            : [[a, b]],
        ),
    );
  const pieces = ['queen', 'amazon', 'QfN', 'QC'];
  const problems = [
    ...boards(
      120,
      [
        [8, 8],
        [9, 9],
        [10, 10],
        [6, 11],
        [11, 7],
        [5, 18],
        [18, 4],
      ],
      { pieces, walls: 0 },
    ),
    ...boards(
      12,
      [
        [17, 17],
        [19, 19],
      ],
      { pieces: ['queen'], walls: 0, holes: 0.65, given: 2 },
    ),
    ...pieces.flatMap((piece) =>
      [9, 10, 11].flatMap((size) =>
        [2, 4].map((images) => ({
          size,
          piece,
          holes: symmetric(
            size,
            [
              [1, 3],
              [4, 5],
            ],
            images,
          ),
        })),
      ),
    ),
  ];
  let served = 0;
  for (const problem of problems) {
    const free = new Rules(problem).free();
    const add = Math.min(...[0, 1].map((axis) => new Set(free.map((square) => square[axis])).size));
    const { ways: found, method } = runRaw('count', problem, { add });
    served += method === 'queens';
    assert.equal(found, runRaw('count', problem, { add, without: small_cases }).ways, JSON.stringify(problem));
    assert.equal(found, runRaw('count', problem, { add, without: BY_SEARCH }).ways, JSON.stringify(problem));
  }
  assert.ok(served > problems.length / 2);
});

test('published values', async () => {
  const A000170 = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
  for (const [i, value] of A000170.entries()) assert.equal(await ways(i + 1, 'queen', i + 1), BigInt(value));
  assert.equal(await ways(13, 'amazon', 13), 1876n, 'A051223');
  assert.equal(await ways(20, 'pook'), 327460573946510746n, 'A002464');
  assert.equal(await ways(16, 'king', 'any'), 44222017282082621251230960522832336n, 'A063443');
  assert.equal(await ways(12, 'king'), 5109144543n, 'A018807');
  assert.equal(await ways(8, 'knight', 8), 379978716n, 'A201540');
  assert.equal(await ways(17, 'bishop', 17), 2584158975023147147264n, 'A002465');
  const diagonal = Array.from({ length: 20 }, (_, i) => [i + 1, i + 1]);
  assert.equal((await count({ size: 20, piece: 'rook', holes: diagonal })).ways, 895014631192902121n, 'A000166');
});

test('closed forms at full size', async () => {
  assert.equal(await ways(1000, 'rook'), factorial(1000));
  assert.equal(await ways(200, 'bishop'), 2n ** 200n);
  const n = 10n ** 9n;
  assert.equal(await ways(1e9, 'knight', 2), (n * n * (n * n - 1n)) / 2n - 4n * (n - 1n) * (n - 2n));
  assert.equal(await ways(1e9, 'queen', 2), (n * (n - 1n) * (n - 2n) * (3n * n - 1n)) / 6n);
  assert.equal(await ways(9, 'pook'), runRaw('count', { size: 9, piece: 'pook' }, { without: formulas }).ways);
});

test('few holes do not undo a formula', async () => {
  const kinds = [
    ...boards(
      40,
      [
        [9, 9],
        [10, 13],
        [12, 12],
      ],
      { pieces: ['rook', 'bishop'], holes: 0.06, walls: 0 },
    ),
  ];
  for (const problem of kinds)
    for (const add of ['max', 'any', 5])
      assert.equal(runRaw('count', problem, { add }).ways, runRaw('count', problem, { add, without: holes }).ways);
  const shifted = (by) => Array.from({ length: 60 }, (_, i) => [i + 1, ((i + by) % 60) + 1]);
  const derangements = (n) => (n ? BigInt(n) * derangements(n - 1) + (n % 2 ? -1n : 1n) : 1n);
  assert.equal((await count({ size: 60, piece: 'rook', holes: shifted(7) })).ways, derangements(60));
  assert.equal((await count({ size: 40, piece: 'bishop', holes: [[2, 3]] })).ways, 2n ** 40n);
});

test('rooks with short leaps agree with the frontier programme', () => {
  const pieces = ['pook', 'chancellor', 'RD', 'crown'];
  for (const problem of boardsOfEveryKind(
    24,
    [
      [8, 8],
      [9, 9],
      [7, 10],
      [10, 6],
    ],
    { pieces, walls: 0, regions: 0 },
  ))
    assert.equal(
      runRaw('count', problem).ways,
      runRaw('count', problem, { without: rows }).ways,
      JSON.stringify(problem),
    );
  assert.equal(runRaw('count', { size: 17, piece: 'chancellor' }).ways, 9248221393974n, 'A137774');
});

test('a tiny count on a large board is found by its proof', async () => {
  const cases = [
    [30, 'knight', 2n],
    [41, 'king', 1n],
    [120, 'wazir', 2n],
    [31, 'centaur', 1n],
    [12, 'archbishop', 1024n],
  ];
  for (const [size, piece, expected] of cases) {
    const { ways: found, method } = await count({ size, piece });
    assert.deepEqual([found, method], [expected, 'groups']);
  }
  const n = 60n;
  const landau = (n * (n - 2n) ** 2n * (2n * n ** 3n - 12n * n * n + 23n * n - 10n)) / 12n;
  assert.equal(await ways(60, 'queen', 3), landau, 'A047659');
});

test('the first arrangement of a large board comes at once', async () => {
  const problem = { size: 200, piece: 'bishop' };
  const [first, second] = await collect(arrangements(problem), 2);
  assert.deepEqual(first, (await place(problem, { lexicographic: true })).squares);
  assert.ok(second.length === 398 && String(first) !== String(second));
});

test('the result says how many were added, except for any number', async () => {
  assert.deepEqual(await count({ size: 3, piece: 'rook' }), { ways: 6n, added: 3, method: 'formula' });
  assert.deepEqual(await count({ size: 3, piece: 'rook' }, { add: 'any' }), { ways: 34n, method: 'formula' });
});

test('shares add up however many workers each has, and progress rises to 1', async () => {
  const problem = { size: 15, piece: 'queen' };
  const fractions = [];
  const shares = await Promise.all([0, 1, 2].map((workers) => count(problem, { part: [workers + 1, 3], workers })));
  assert.ok(shares.every((share) => share.ways > 0n));
  assert.equal(shares[0].ways + shares[1].ways + shares[2].ways, 2279184n);
  assert.equal((await count(problem, { onProgress: ({ fraction }) => fractions.push(fraction) })).ways, 2279184n);
  assert.deepEqual([fractions, fractions.at(-1)], [[...fractions].sort((a, b) => a - b), 1]);
});

test('a divisible count hands its maximum to the lanes, which refuse one that is not free', () => {
  const problem = { size: 7, piece: 'queen', walls: [[4, 4]] };
  const without = BY_SEARCH;
  const whole = runRaw('count', problem, { without });
  assert.ok(whole.divisible && whole.squares.length === whole.added && new Rules(problem).isLegal(whole.squares));
  const inLanes = (list) => [0, 1].map((lane) => runRaw('count', problem, { without, lane, lanes: 2, list }));
  const [first, second] = inLanes(whole.squares.flat());
  assert.equal(first.ways + second.ways, whole.ways);
  assert.equal(inLanes([4, 4])[0].error, 'The maximum that was given has (4, 4), which is not free.');
});

test('counts that no method could finish are refused', async () => {
  await failsWith(() => ways(1e9, 'rook'), 'limit', /100000/);
  await failsWith(() => ways(300, 'knight', 'any'), 'limit', /30000/);
  await failsWith(() => ways(2000, 'king', 3), 'limit', /1000000 squares/);
});
