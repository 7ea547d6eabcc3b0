import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { count, judge, place, stress, verify } from '../../dist/node/index.js';
import { SOLUTIONS } from '../support/solutions.js';

const flat = (input) => input.trim().replace(/\s+/g, ' ');
const extra = (pairs) => [...pairs, [1, 1]];

/** The problem, the fault, its slip, and the smallest input that shows it. */
const FAULTS = [
  ['rooks', 'columns from the wrong end', (pairs) => pairs.map(([row], i) => [row, pairs.at(-1 - i)[1]]), '2 0'],
  ['rooks', 'sorted as text', (pairs) => pairs.sort(), '10 0'],
  ['rooks', 'no answer for a full board', (pairs) => [[pairs[0][0], pairs[0][1]], ...pairs.slice(1)], '1 1 1 1'],
  ['rooks', 'one side alone', (pairs, { n }) => (n === 17 ? extra(pairs) : pairs), '17 0'],
  ['rooks', 'a table of sides', (pairs, { n }) => (n > 1000 ? extra(pairs) : pairs), '1001 0'],
  ['rooks', 'a table one short', (pairs, { n }) => (n >= 1e5 ? extra(pairs) : pairs), '100000 0'],
  ['rooks', 'a table of rooks', (pairs, { k }) => (k > 100 ? extra(pairs) : pairs), /^101 101 /],
  [
    'rooks',
    'the last row of a large board',
    (pairs, { n, flat }) => (n > 500 && flat[0] === n ? extra(pairs) : pairs),
    '501 1 501 1',
  ],
  ['rooks', 'a large full board', (pairs, { n, k }) => (n > 50 && k === n ? extra(pairs) : pairs), /^51 51 /],
  ['rooks', 'input taken to be sorted', (pairs, { flat }) => (flat[0] > flat[2] ? extra(pairs) : pairs), '2 2 2 1 1 2'],
  ['rook-or-bishop', 'no tie', ([rook, bishop], { n }) => [rook, n > 1 ? bishop - 1 : 0], '3 2 2'],
  ['rook-or-bishop', '16 bits', ([rook, bishop]) => [rook % 65536, bishop % 65536], '32769 1 1'],
  [
    'rook-or-bishop',
    'no tie when large',
    ([rook, bishop], { n }) => [rook, bishop - (n > 1e6)],
    '1000001 500001 500001',
  ],
  [
    'rook-or-bishop',
    'a centre on an even side',
    ([rook, bishop], { n, r, c }) => [rook, n > 99 && r === c && 2 * r === n ? rook : bishop],
    '100 50 50',
  ],
  [
    'rook-or-bishop',
    'the last column',
    ([rook, bishop], { n, c }) => [rook + (n > 300 && c === n), bishop],
    '301 1 301',
  ],
  ['rook-or-bishop', 'the limit', ([rook, bishop], { n }) => [rook + (n === 1e9), bishop], '1000000000 1 1'],
  ['pook', 'forgets 3', (most, { n }) => (n === 3 ? 3 : most), '1 3'],
  ['pook', 'one side alone', (most, { n }) => most - (n === 613), '1 613'],
  ['pook', 'a flag that stays set', (most, { n, i, sides }) => (sides.slice(0, i).includes(3) ? n - 1 : most), '2 3 1'],
  [
    'pook',
    'a maximum that is kept',
    (most, { i, sides }) => (sides[i - 1] > 50 ? Math.max(most, sides[i - 1]) : most),
    '2 51 1',
  ],
  ['pook', 'a table of sizes', (most, { i }) => most + (i >= 1000), `1001${' 1'.repeat(1001)}`],
  ['pook', 'single precision', Math.fround, /^1 \d{8}$/],
];

describe('stress', () => {
  for (const [name, fault, slip, smallest] of FAULTS)
    test(`${name}: ${fault}`, async () => {
      for (const seed of process.env.SEEDS?.split(',').map(Number) ?? [1, 2]) {
        const { failure } = await stress(name, (input) => SOLUTIONS[name](input, slip), { seed, timeLimit: Infinity });
        assert.ok(failure, `seed ${seed}`);
        assert[typeof smallest === 'string' ? 'equal' : 'match'](flat(failure.input), smallest);
        assert.equal(failure.expected, await judge(name, failure.input));
      }
    });

  test('a right solution passes however it is spaced, and meets the longest side', async () => {
    for (const [name, longest] of [
      ['rooks', 1e5],
      ['rook-or-bishop', 1e9],
      ['pook', 1e9],
    ]) {
      const sides = new Set();
      const solve = async (input) => {
        sides.add(Number(input.split(/\s/, 2)[name === 'pook' ? 1 : 0]));
        return `\n ${SOLUTIONS[name](input).replaceAll('\n', ' \r\n')}\t`;
      };
      assert.deepEqual(await stress(name, solve, { timeLimit: Infinity }), { passed: 200 });
      assert.equal(Math.max(...sides), longest);
    }
  });

  test('one seed gives one run, of as many tests as were asked, within the size', async () => {
    const inputsOf = async (name, options) => {
      const inputs = [];
      const { piece } = options;
      await stress(name, (input) => inputs.push(input) && judge(name, input, { piece }), {
        ...options,
        timeLimit: Infinity,
      });
      return inputs;
    };
    for (const name of ['rooks', 'rook-or-bishop', 'pook', 'most'])
      for (const [size, tests] of [
        [1, 30],
        [2, 1],
        [3, 2],
        [6, 90],
      ]) {
        const inputs = await inputsOf(name, {
          size,
          tests,
          ...(name === 'most' && { piece: 'king', withWalls: true }),
        });
        assert.equal(inputs.length, tests);
        const sides = inputs.flatMap((input) => input.match(/\d+/g).slice(name === 'pook' ? 1 : 0));
        assert.ok(Math.max(...sides) <= size, name);
      }
    const [first, again, other] = await Promise.all([5, 5, 6].map((seed) => inputsOf('rooks', { seed, size: 30 })));
    assert.deepEqual(first, again);
    assert.notDeepEqual(first, other);
  });

  test('a crash and a run that never ends are told from a wrong answer', async () => {
    const crash = await stress('pook', () => Promise.reject(new RangeError('deep')));
    assert.deepEqual(crash, {
      passed: 0,
      failure: { input: '1\n1\n', expected: '1\n', got: 'RangeError: deep', reason: 'crashed' },
    });
    const { failure } = await stress('pook', () => new Promise(() => {}), { timeLimit: 5 });
    assert.deepEqual([failure.reason, failure.got], ['slow', '']);
  });

  test('it reports progress, and an abort ends a run that is waiting', async () => {
    const stop = new AbortController();
    const reports = [];
    const solve = (input) => (reports.length < 2 ? SOLUTIONS.pook(input) : new Promise(() => stop.abort('enough')));
    const options = {
      signal: stop.signal,
      onProgress: (report) => reports.push(report),
      tests: 10,
      timeLimit: Infinity,
    };
    await assert.rejects(stress('pook', solve, options), (reason) => reason === 'enough');
    assert.deepEqual(reports.at(-1), { fraction: 0.2, passed: 2, shrinking: false });
  });

  test('a grid shrinks to the holes or walls that matter', async () => {
    const failing = async (name, options, misread) => {
      const { piece } = options;
      const solve = (input) => judge(name, misread(input), { piece });
      return (await stress(name, solve, { ...options, timeLimit: Infinity })).failure?.input;
    };
    const asHoles = (input) => input.replaceAll('#', 'o');
    assert.equal(await failing('most', { piece: 'rook', withWalls: true }, asHoles), '1 3\n.#.\n');
    assert.equal(await failing('most', { piece: 'rook', withHoles: true }, asHoles), undefined);
    const lateHoles = (input) =>
      input
        .split('\n')
        .map((row, i) => (i > 5 ? row.replaceAll('o', '.') : row))
        .join('\n');
    assert.equal(await failing('most', { piece: 'knight', withHoles: true }, lateHoles), '6 1\n.\n.\n.\n.\n.\no\n');
  });

  test('a question that it cannot ask is refused, and not blamed on the solution', async () => {
    for (const [name, options, message] of [
      ['queens', {}, /Unknown problem/],
      ['most', {}, /needs a piece/],
      ['most', { piece: 'dragoon' }, /dragoon/],
      ['most', { piece: 'king', size: 1e9 }, /past the limit/],
      ['rooks', { piece: 'king' }, /takes no piece/],
      ['rooks', { withHoles: true }, /no holes or walls/],
      ['rooks', { tests: 0 }, /tests must be/],
      ['rooks', { size: [2, 3] }, /size must be/],
    ])
      await assert.rejects(
        stress(name, () => '', options),
        message,
      );
    await assert.rejects(stress('rooks', 'rooks.py'), /must be a function/);
  });
});

describe('judge, for any piece', () => {
  test('most and ways agree with place and count', async () => {
    const problem = {
      size: [3, 4],
      piece: 'bishop',
      holes: [[1, 2]],
      walls: [
        [2, 2],
        [2, 3],
      ],
    };
    for (const text of ['3 4\n.o..\n.##.\n....', '\ufeff3  4\r\n\r\n. o . .\r\n. # # .\r\n. . . .\r\n\t\r\n']) {
      assert.equal(await judge('most', text, { piece: 'bishop' }), `${(await place(problem)).added}\n`);
      assert.equal(await judge('ways', text, { piece: 'bishop' }), `${(await count(problem)).ways}\n`);
    }
    assert.equal(await judge('ways', `8 8${'\n........'.repeat(8)}`, { piece: 'queen' }), '92\n');
  });

  test('a damaged grid names its fault', async () => {
    for (const [text, message] of [
      ['', /ROWS and COLS/],
      ['2\n..\n..', /Line 1.*ROWS and COLS/],
      ['2 2\n..', /ROWS is 2.* 1/],
      ['2 2\n..\n.', /Line 3.*COLS is 2.* 1/],
      ['1 2\n.Q', /Line 2: "Q"/],
    ])
      await assert.rejects(judge('most', text, { piece: 'king' }), message);
  });
});

test('verify, with lexicographic, takes the first of the best alone', async () => {
  const rooks = {
    size: 4,
    piece: 'rook',
    given: [
      [1, 4],
      [2, 2],
    ],
  };
  const graded = (problem, ...squares) => verify(problem, squares, { lexicographic: true });
  assert.deepEqual(await graded(rooks, [3, 3], [4, 1]), {
    verdict: 'not-first',
    conflicts: [],
    best: 2,
    first: [
      [3, 1],
      [4, 3],
    ],
  });
  assert.deepEqual(await graded(rooks, [4, 3], [3, 1]), { verdict: 'maximum', conflicts: [], best: 2 });
  assert.equal((await graded(rooks, [3, 3])).verdict, 'short');
  assert.equal((await graded({ size: 4, piece: 'queen' }, [1, 3], [2, 1], [3, 4], [4, 2])).verdict, 'not-first');
  const cover = { size: 2, piece: 'king', goal: 'cover' };
  assert.deepEqual((await graded(cover, [2, 2])).first, [[1, 1]]);
  assert.equal((await graded(cover, [1, 1])).verdict, 'minimum');
});
