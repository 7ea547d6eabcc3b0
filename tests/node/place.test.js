import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrangements, place, verify } from 'nonattack';
import { randomBoard, scatteredQueens } from '../support/boards.js';
import {
  assertApart,
  BISHOP_LINES,
  boards,
  boardsOfEveryKind,
  collect,
  failsWith,
  HARD,
  ROOK_LINES,
  SEED,
  SMALL,
} from '../support/cases.js';
import { PROOFS, runRaw, SHORTCUTS } from '../support/raw.js';
import { inOrder, Rules } from '../support/rules.js';

const PLACING = [
  'formulas',
  'matching',
  'repair',
  'line_filling',
  'reductions',
  'components',
  'local_search',
  'fractional',
  'small_cases',
];
const off = (...names) => names.reduce((bits, name) => bits | SHORTCUTS[name], 0);
const GENERAL = off('formulas', 'matching', 'repair', 'line_filling', 'small_cases');
const SWITCHES = [
  0,
  ...PLACING.map((name) => off(name)),
  GENERAL,
  GENERAL | off('local_search'),
  GENERAL | off('reductions', 'local_search'),
  off(...PLACING),
];

/** Groups, which are checked, or else a formula or a finished search. */
function assertProved(rules, { added, groups, formula, method, proof }, about) {
  const kind = PROOFS[proof];
  if (kind === 'groups') assert.ok(groups.length === added && rules.isProof(groups), about);
  else
    assert.ok(kind === 'formula' ? formula : kind === 'search' && ['search', 'line-filling'].includes(method), about);
}

test('the first maximum arrangement is the naive one, with each shortcut off', () => {
  const methods = new Set();
  for (const problem of boardsOfEveryKind(600, SMALL.slice(0, -1))) {
    const rules = new Rules(problem);
    const first = [...rules.arrangements()].reduce((best, one) => (one.length > best.length ? one : best));
    const hasGroups = rules.splitsIntoGroups(first.length);
    for (const without of SWITCHES) {
      const about = JSON.stringify([problem, without]);
      const any = runRaw('place', problem, { without, proof: 1 });
      assert.deepEqual([any.added, any.bound, any.squares.length], Array(3).fill(first.length), about);
      assert.ok(rules.isLegal(any.squares), about);
      assertProved(rules, any, about);
      assert.equal(any.groups.length, hasGroups ? any.added : 0, about);
      assert.deepEqual(runRaw('place', problem, { without, lexicographic: 1 }).squares, first, about);
      methods.add(any.method);
    }
  }
  assert.deepEqual([...methods].sort(), [
    'construction',
    'first-fit',
    'greedy',
    'line-filling',
    'matching',
    'min-conflicts',
    'pairing',
    'search',
  ]);
});

test('cuts, dives, crossover and the frontier programme change no maximum', () => {
  const kinds = [
    { size: 20, piece: 'king', holes: 0.2 },
    { size: [7, 60], piece: 'king', holes: 0.1 },
    { size: 18, piece: 'pook', walls: 0.15 },
    { size: 13, piece: 'queen', walls: 0.2 },
    { size: 16, piece: 'R2', holes: 0.2 },
    { size: 11, piece: 'nightrider', holes: 0.12 },
  ];
  const techniques = ['cuts', 'diving', 'crossover', 'frontier'];
  for (const problem of kinds.flatMap((kind) => [0, 1, 2].map((i) => randomBoard(10 * SEED + i, kind)))) {
    const { added } = runRaw('place', problem, { without: off(...techniques) });
    for (const names of [[], ['local_search', 'reductions'], ...techniques.map((name) => [name, 'local_search'])]) {
      const found = runRaw('place', problem, { without: off('small_cases', ...names) });
      assert.deepEqual([found.added, found.bound], [added, added], JSON.stringify([problem, names]));
      assert.ok(new Rules(problem).isLegal(found.squares));
    }
    assert.equal(runRaw('place', problem, { lane: 1 }).added, added);
  }
});

test('a hard board gives one answer however many workers it has, and a true one when time runs out', async () => {
  const problem = randomBoard(2, { size: 22, piece: 'queen', walls: 0.2 });
  const [alone, helped] = await Promise.all([1, 2].map((workers) => place(problem, { workers, timeLimit: 1e6 })));
  assert.deepEqual(helped, alone);
  const { added, bound, squares: found } = await place(HARD, { timeLimit: 2500 });
  assert.ok(added < bound && found.length === added && new Rules(HARD).isLegal(found));
});

test('a search that favours finding takes more work to prove the same answer', () => {
  const problem = randomBoard(1, { size: 16, piece: 'queen', walls: 0.1 });
  const [usual, finding, inLane] = [{}, { favour_finding: 1 }, { lane: 1 }].map((options) =>
    runRaw('place', problem, { ...options, report_every: 1e5 }, 1e4),
  );
  assert.equal(finding.added, usual.added);
  assert.ok(finding.batches.length > 1.5 * usual.batches.length);
  assert.deepEqual(inLane.outputs, finding.outputs);
});

test('on boards too large to try everything, all the methods agree', () => {
  for (const problem of boardsOfEveryKind(200, [
    [8, 8],
    [7, 10],
    [10, 9],
    [4, 18],
  ])) {
    const rules = new Rules(problem);
    const { squares: first } = runRaw('place', problem, { lexicographic: 1 });
    for (const without of [
      0,
      off('small_cases'),
      GENERAL,
      GENERAL | off('local_search'),
      GENERAL | off('reductions', 'components'),
    ]) {
      const about = JSON.stringify([problem, without]);
      const any = runRaw('place', problem, { without, proof: 1 });
      assert.deepEqual([any.added, any.bound], [first.length, first.length], about);
      assert.ok(rules.isLegal(any.squares), about);
      assertProved(rules, any, about);
    }
    assert.deepEqual(
      runRaw('place', problem, { without: off('matching', 'formulas'), lexicographic: 1 }).squares,
      first,
      JSON.stringify(problem),
    );
  }
});

test('each construction is legal, sorted and as large as a search finds, on every rectangle', async () => {
  for (const piece of ['rook', 'pook', 'queen', 'bishop', 'king', 'knight']) {
    for (let cell = 0; cell < 13 * 13; cell++) {
      const problem = { size: [Math.floor(cell / 13) + 1, (cell % 13) + 1], piece };
      const rules = new Rules(problem);
      const { added, squares, proof } = await place(problem, { proof: true });
      const about = JSON.stringify(problem);
      assert.equal(added, runRaw('place', problem, { without: off('formulas') }).added, about);
      assert.deepEqual(squares, [...squares].sort(inOrder), about);
      assert.ok(squares.length === added && rules.isLegal(squares), about);
      if (String(problem.size) === '3,3' && piece === 'pook') assert.equal(proof.kind, 'formula');
      else assert.ok(proof.groups.length === added && rules.isProof(proof.groups), about);
    }
  }
});

test('N queens are constructed for every N, and any slice of 10^9 on demand', async () => {
  for (let size = 4; size <= 200; size++)
    assertApart((await place({ size, piece: 'queen' })).squares, [...ROOK_LINES, ...BISHOP_LINES]);
  const huge = await place({ size: 1e9, piece: 'pook' }, { offset: 1e9 - 2, proof: true });
  assert.deepEqual([huge.added, huge.squares.map(([row]) => row), huge.proof.kind], [1e9, [1e9 - 1, 1e9], 'formula']);
  await failsWith(() => place({ size: 1e9, piece: 'king' }), 'limit', /2\^53/);
});

test('rooks pair the free rows with the free columns, at a cost that does not depend on N', async () => {
  const given = [
    [1, 4],
    [2, 2],
  ];
  const small = await place({ size: 4, piece: 'rook', given }, { proof: true });
  assert.deepEqual(small, {
    added: 2,
    squares: [
      [3, 1],
      [4, 3],
    ],
    optimal: true,
    bound: 2,
    lexicographic: true,
    method: 'pairing',
    proof: {
      kind: 'groups',
      groups: [
        [
          [3, 1],
          [3, 3],
        ],
        [
          [4, 1],
          [4, 3],
        ],
      ],
    },
  });
  assert.deepEqual((await place({ size: 1e9, piece: 'rook', given }, { offset: 1, limit: 2 })).squares, [
    [4, 3],
    [5, 5],
  ]);
  const diagonal = Array.from({ length: 1999 }, (_, i) => [i + 2, i + 1]);
  assert.deepEqual(
    (await place({ size: [2000, 2001], piece: 'rook', given: diagonal }, { proof: true })).proof.groups,
    [
      [
        [1, 2000],
        [1, 2001],
      ],
    ],
  );
});

test('queens are completed on a side of 100,000', async () => {
  const given = scatteredQueens(1, 100_000, 1000);
  const { squares, optimal } = await place({ size: 100_000, piece: 'queen', given }, { timeLimit: Infinity });
  assert.ok(optimal && squares.length === 99_000);
  assertApart([...given, ...squares], [...ROOK_LINES, ...BISHOP_LINES]);
});

test('min-conflicts without a graph respects holes and given pieces of any type', async () => {
  for (const piece of ['pook', 'amazon', 'chancellor', 'RfrB']) {
    const problem = randomBoard(3, {
      size: [60, 17_000],
      piece,
      given: 12,
      holes: 0.02,
      types: ['bishop', 'knight', 'nightrider', 'pawn', piece],
    });
    const { squares, optimal, method } = await place(problem);
    assert.deepEqual([optimal, method], [true, 'min-conflicts']);
    assert.ok(new Rules(problem).isLegal(squares));
  }
});

test('moves that add nothing, and short rides on long boards, still get quick proofs', async () => {
  assert.equal((await place({ size: 1e9, piece: 'QD' }, { limit: 0 })).added, 1e9);
  const { added, optimal } = await place({ size: [1, 100_000], piece: 'W20' }, { limit: 0 });
  assert.deepEqual([added, optimal], [Math.ceil(100_000 / 21), true]);
});

test('large matchings come with their groups', async () => {
  for (const recipe of [
    { piece: 'knight', holes: 0.3 },
    { piece: 'bishop', walls: 0.15, holes: 0.1 },
  ]) {
    const problem = randomBoard(2, { size: 100, ...recipe });
    const { added, proof } = await place(problem, { proof: true });
    assert.ok(proof.groups.length === added && new Rules(problem).isProof(proof.groups));
  }
});

test('out of time, place gives its best and a true bound, and progress only ever improves', async () => {
  const reports = [];
  const result = await place(HARD, { timeLimit: 600, proof: true, onProgress: (report) => reports.push(report) });
  assert.ok(!result.optimal && result.bound > result.added && !result.proof && !result.lexicographic);
  assert.ok(result.squares.length === result.added && new Rules(HARD).isLegal(result.squares));
  assert.deepEqual(reports.at(-1), { added: result.added, bound: result.bound });
  assert.ok(
    reports.every(({ added, bound }, i) => !i || (added >= reports[i - 1].added && bound <= reports[i - 1].bound)),
  );
  const atOnce = await place(HARD, { timeLimit: 0 });
  assert.ok(atOnce.added > 0 && atOnce.bound >= result.added && atOnce.added <= result.bound);
});

test('verify grades an answer', async () => {
  const problem = {
    size: 4,
    piece: 'rook',
    given: [
      [1, 4],
      [2, 2],
    ],
  };
  assert.deepEqual(
    await verify(problem, [
      [4, 1],
      [3, 3],
    ]),
    { verdict: 'maximum', conflicts: [], best: 2 },
  );
  assert.deepEqual(await verify(problem, []), { verdict: 'short', conflicts: [], best: 2 });
  assert.deepEqual(await verify(problem, [[1, 1]]), {
    verdict: 'illegal',
    conflicts: [
      [
        [1, 1],
        [1, 4],
      ],
      [
        [1, 4],
        [1, 1],
      ],
    ],
    best: 2,
  });
  assert.equal(
    (
      await verify(
        {
          ...problem,
          given: [
            [1, 1],
            [1, 2],
          ],
        },
        [],
      )
    ).verdict,
    'illegal',
  );
  assert.equal((await verify({ size: 1e5, piece: 'nightrider' }, [[1, 1]])).verdict, 'unproved');
  await failsWith(() => verify(problem, [[2, 2]]), 'invalid', /\(2, 2\)/);
  await failsWith(() => verify(HARD, [], { timeLimit: 50 }), 'timeout', /time limit/);
});

test('arrangements are listed lazily, even where plain backtracking would stall', async () => {
  // OEIS A141843.
  const [twenty] = await collect(arrangements({ size: 20, piece: 'queen' }), 1);
  assert.deepEqual(
    twenty.map(([, col]) => col),
    [1, 3, 5, 2, 4, 13, 15, 12, 18, 20, 17, 9, 16, 19, 8, 10, 7, 14, 6, 11],
  );
  assert.deepEqual(
    (await collect(arrangements({ size: 12, piece: 'knight' }))).map(([first]) => first),
    [
      [1, 1],
      [1, 2],
    ],
  );
});

test('reports of the best so far are legal, and change neither the answer nor the search', () => {
  let reports = 0;
  for (const problem of boards(60, [[11, 11]], { pieces: ['queen', 'king', 'amazon'], walls: 0.15 })) {
    for (const lexicographic of [0, 1]) {
      const plain = runRaw('place', problem, { lexicographic, proof: 1 });
      const { batches, ...watched } = runRaw('place', problem, { lexicographic, proof: 1, report_every: 20_000 }, 5000);
      assert.deepEqual([batches.at(-1), watched.nodes, watched.groups], [plain.squares, plain.nodes, plain.groups]);
      const listed = batches.slice(0, -1).filter((squares) => squares.length);
      assert.ok(
        listed.every(
          (squares, i) => new Rules(problem).isLegal(squares) && squares.length > (listed[i - 1]?.length ?? 0),
        ),
      );
      reports += listed.length;
    }
  }
  assert.ok(reports > 50);
});
