// The best score, against naive rules, against itself with shortcuts off, and against published values.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { best, place } from 'nonattack';
import { pickWith, randomBoard, randomValues, seeded } from '../support/boards.js';
import { boardsOfEveryKind, failsWith, HARD, SEED, SMALL, squares } from '../support/cases.js';
import { withPieces } from '../support/covers.js';
import { runRaw, SHORTCUTS } from '../support/raw.js';
import { inOrder, Rules } from '../support/rules.js';
import { importSource } from '../support/source.js';

const { readValues } = await importSource('web/text/value-table.ts');

const SCORES = ['occupied', 'attacked', 'unattacked'];
const RANGES = [
  [0, 1],
  [1, 9],
  [-9, 9],
  [-99, -1],
  [-1e9, 1e9],
  [1e9 - 5, 1e9],
];

/** Added pieces stand on the board and block rays, as given ones do. Undefined if they may not be added. */
function scoreOf(problem, added, { values, score = 'occupied', peaceful = true }) {
  const rules = withPieces(problem, added);
  if (peaceful && rules.conflicts().length) return undefined;
  const isAttacked = (square) => rules.given.some((one) => rules.reaches(one, square));
  const scored =
    score === 'occupied'
      ? added
      : rules.squares('empty').filter((square) => isAttacked(square) === (score === 'attacked'));
  return scored.reduce((sum, [row, col]) => sum + (values?.[row - 1][col - 1] ?? 1), 0);
}

function* subsets(items, size) {
  if (!size) yield [];
  else
    for (const [i, item] of items.entries())
      for (const rest of subsets(items.slice(i + 1), size - 1)) yield [item, ...rest];
}

function assertSound(problem, options, result) {
  const rules = new Rules(problem);
  const { squares: added } = result;
  assert.ok(added.every((square, i) => rules.at(square) === 'empty' && (!i || inOrder(added[i - 1], square) < 0)));
  assert.deepEqual([result.added, added.length], [options.add ?? added.length, result.added]);
  assert.equal(scoreOf(problem, added, options), result.score);
  assert.ok(result.optimal ? result.bound === result.score : result.bound > result.score);
}

const raw = (problem, { values, add, score = 'occupied', peaceful = true }, without = 0, budget = undefined) =>
  runRaw(
    'best',
    problem,
    { list: values?.flat(), add, score: SCORES.indexOf(score), may_attack: !peaceful, without },
    budget,
  );

test('every score is the best of all arrangements, under every rule', async () => {
  const pick = pickWith(seeded(SEED + 1));
  const seen = { solved: 0, impossible: 0, refused: 0 };
  for (const [i, problem] of boardsOfEveryKind(300, SMALL).entries()) {
    const score = pick(['occupied', ...SCORES]);
    const peaceful = Boolean(problem.regions) || pick([true, true, false]);
    const add = pick([0, 1, 2, 3, ...(peaceful ? [4, 5] : []), ...(peaceful && score === 'occupied' ? Array(4) : [])]);
    const values = i % 7 ? randomValues(SEED * 1000 + i, problem.size, pick(RANGES)) : undefined;
    const options = { score, peaceful, add, values };
    const rules = new Rules(problem);
    const all = peaceful
      ? [...rules.arrangements()].filter(({ length }) => length === (add ?? length))
      : [...subsets(rules.squares('empty'), add)];
    const result = await best(problem, options).catch((error) => error);
    if (!peaceful && /cut a ray/.test(result.message)) seen.refused++;
    else if (!all.length) {
      assert.equal(result.code, 'impossible');
      seen.impossible++;
    } else {
      const most = all.reduce((top, added) => Math.max(top, scoreOf(problem, added, options)), -Infinity);
      assert.deepEqual([result.score, result.optimal], [most, true], JSON.stringify([problem, options]));
      assertSound(problem, options, result);
      seen.solved++;
    }
  }
  assert.ok(seen.solved > 350 && seen.impossible > 20 && seen.refused < 60, JSON.stringify(seen));
});

test('no shortcut changes a score, and no slicing an arrangement', () => {
  const pick = pickWith(seeded(SEED + 2));
  const switches = ['matching', 'reductions', 'components', 'fractional', 'frontier', 'cuts', 'local_search'];
  const methods = new Set();
  const pieces = ['rook', 'bishop', 'knight', 'wazir', 'king', 'queen', 'pook', 'camel', 'R2', 'DDHH', 'fR'];
  for (const [i, problem] of boardsOfEveryKind(110, [6, 7, [4, 10]], { pieces }).entries()) {
    const score = pick(['occupied', 'occupied', ...SCORES]);
    const add = pick([3, 5, 6, ...(score === 'occupied' ? Array(3) : [])]);
    const options = { score, add, values: randomValues(SEED * 1000 + i, problem.size, pick(RANGES)) };
    const found = raw(problem, options);
    methods.add(found.method);
    if (!found.error) assertSound(problem, options, { ...found, optimal: true });
    assert.deepEqual(raw(problem, options, 0, 37).squares, found.squares);
    for (const name of switches) {
      const other = raw(problem, options, SHORTCUTS[name]);
      assert.deepEqual(
        [other.status, other.score, other.bound],
        [found.status, found.score, found.score],
        `${name} ${JSON.stringify([problem, options])}`,
      );
    }
  }
  for (const method of ['assignment', 'cut', 'search']) assert.ok(methods.has(method), method);
});

test('the flows agree with the search on larger boards', () => {
  const kinds = [
    ['rook', undefined],
    ['rook', 12],
    ['rook', 25],
    ['bishop', undefined],
    ['bishop', 30],
    ['knight', undefined],
    ['wazir', undefined],
  ];
  const methods = new Set();
  for (const [i, [piece, add]] of [...kinds, ...kinds].entries()) {
    const problem = randomBoard(SEED * 100 + i, { size: [18, 22], piece, walls: 0.15, holes: 0.1, given: 1 });
    const options = { add, values: randomValues(SEED + i, problem.size, i < kinds.length ? [-20, 99] : [-1e9, 1e9]) };
    const [flow, search] = [0, SHORTCUTS.matching].map((without) => raw(problem, options, without));
    methods.add(`${flow.method} ${search.method}`);
    assert.equal(flow.score, search.score);
    assertSound(problem, options, { ...flow, optimal: true });
  }
  assert.ok(methods.has('assignment search') && methods.has('cut search'));
});

test('a long, narrow board is proved even where large values nearly tie', async () => {
  const problem = randomBoard(SEED, { size: [7, 200], piece: 'king', holes: 0.1 });
  const scoreWith = async (range) => {
    const { score, added } = await best(problem, {
      values: randomValues(SEED, problem.size, range),
      timeLimit: Infinity,
    });
    return [added, score - added * range[0]];
  };
  assert.deepEqual(await scoreWith([1e9 - 9, 1e9]), await scoreWith([1e4, 1e4 + 9]));
});

test('N queens leave as many squares safe as OEIS A001366 says', async () => {
  for (const [i, safe] of [0, 0, 0, 1, 3, 5, 7, 11, 18].entries()) {
    const options = { add: i + 1, score: 'unattacked', peaceful: false, timeLimit: Infinity };
    assert.equal((await best({ size: i + 1, piece: 'queen' }, options)).score, safe);
  }
});

test('with no values the best is the most, and with no peace the richest squares', async () => {
  for (const problem of [{ size: 200, piece: 'queen' }, randomBoard(SEED, { size: 20, piece: 'king', holes: 0.2 })]) {
    const { score, optimal } = await best(problem, { timeLimit: Infinity });
    assert.deepEqual([score, optimal], [(await place(problem)).added, true]);
  }
  const values = [
    [3, -1, 4],
    [0, -5, 9],
  ];
  const problem = { size: [2, 3], piece: 'queen', given: squares('2,1 2,2') };
  assert.deepEqual((await best(problem, { values, peaceful: false })).squares, squares('1,1 1,3 2,3'));
  await failsWith(() => best(problem, { values }), 'conflict', /attacks/);
});

test('a score may pass 2^32', async () => {
  const values = randomValues(1, 1000, [1e9, 1e9]);
  values[0][0] -= 1;
  assert.equal((await best({ size: 1000, piece: 'king' }, { values, peaceful: false })).score, 1e15 - 1);
});

test('a search reports its progress, settles when time is up, and can be cancelled', async () => {
  const values = randomValues(1, HARD.size, [1, 99]);
  for (const options of [{ values }, { values, add: 400 }, { values, add: 30, score: 'unattacked' }]) {
    const reports = [];
    const result = await best(HARD, { ...options, timeLimit: 300, onProgress: (report) => reports.push(report) });
    assert.equal(result.optimal, false);
    assertSound(HARD, options, result);
    assert.deepEqual(reports.at(-1), { added: result.added, score: result.score, bound: result.bound });
    assert.ok(reports.every(({ score, bound }) => score <= result.score && bound >= result.bound));
  }
  const controller = new AbortController();
  const stopped = best(HARD, { values, signal: controller.signal, onProgress: () => controller.abort() });
  await assert.rejects(stopped, { name: 'AbortError' });
  await failsWith(() => best(HARD, { add: 485, timeLimit: 0 }), 'limit', /within the time limit/);
});

test('what cannot be asked is refused by name', async () => {
  const problem = { size: [2, 3], piece: 'rook' };
  const row = [1, 2, 3];
  for (const [options, message, code = 'invalid', more = {}] of [
    [{ values: [row] }, /no value for row 2, column 1 of the 2 by 3/],
    [{ values: [row, [1, 2]] }, /no value for row 2, column 3/],
    [{ values: [row, [...row, 4]] }, /row 2, column 4, which is off/],
    [{ values: [row, row, row] }, /row 3, column 1, which is off/],
    [{ values: [row, [1, 2.5, 3]] }, /row 2, column 2 is 2.5, which is not a whole/],
    [{ values: [row, [1, 2, '3']] }, /row 2, column 3 is "3"/],
    [{ values: [[-1e9 - 1, 2, 3], row] }, /row 1, column 1 is -1000000001, which is outside/],
    [{ values: row }, /must be rows/],
    [{ score: 'attacked' }, /needs a number of pieces/],
    [{ score: 'most' }, /one of occupied/],
    [{ add: 'max' }, /must be a whole number, not "max"/],
    [{ add: -1 }, /must be a whole number, not -1/],
    [{ add: 3 }, /no way to add 3 pieces/, 'impossible'],
    [{ add: 1e20, peaceful: false }, /no room/, 'impossible'],
    [{}, /goal is a cover/, 'unsupported', { goal: 'cover' }],
    [{ peaceful: false }, /Regions/, 'unsupported', { regions: [squares('1,1 2,2')] }],
    [
      { peaceful: false, add: 1, score: 'attacked' },
      /cut a ray/,
      'unsupported',
      { piece: 'knight', given: [[1, 1, 'rook']] },
    ],
    [{}, /limit/, 'limit', { size: 1001 }],
    [{ add: 2, score: 'attacked' }, /limit of 12000000 attacks/, 'limit', { size: 200 }],
  ])
    await failsWith(() => best({ ...problem, ...more }, options), code, message);
});

test('a table is read however a person, a spreadsheet or a program wrote it', () => {
  const table = [
    [3, -1, 4000],
    [1, 5, 0],
  ];
  for (const text of [
    '3 -1 4000; 1 5 0',
    '3,-1,4000 / 1,5,0',
    ' 3  \u22121 +4000;\n\t 1 5 -0;\n',
    '\ufeff3,-1,4000\r\n1,5,0\r\n,,\r\n',
    '"3","-1","4,000"\r"1","5","0"',
    'sep=;\n3,0;-1,00;4000\n1;5;0\n',
    ';;;;\n;3;-1;4000;\n;1;5;0;',
    '\t3\t-1\t4000\t\n\t1\t5\t0\t\n',
    '3.0 -1.000000e+00 4E3\n\n1 5 0',
    '[[3, -1, 4000],\n [1, 5, 0]]',
    '{{3,-1,4000},{1,5,0}};',
    'array([[ 3., -1., 4000.],\n       [ 1., 5., 0.]])',
    '|   |   |   |\n|---|:-:|--:|\n| 3 | -1 | 4\u202f000 |\n| 1 | 5 | 0 |',
    '2 3\n3 -1 4000\n1 5 0',
    '```csv\n3,-1,4000\n1,5,0\n```',
  ])
    assert.deepEqual(readValues(text), table, text);
  assert.deepEqual(readValues('3;1;4'), [[3], [1], [4]]);
  assert.deepEqual(readValues('3;1;4\r\n'), [[3, 1, 4]]);
  assert.deepEqual(
    [undefined, 2].map((size) => readValues('2 2\n1 5\n7 1', size).length),
    [3, 2],
  );
  for (const [text, message] of [
    ['1,2\n3,4.5', /row 2, column 2 is "4.5"/],
    ['1;2,5\n3;4', /row 1, column 2 is "2,5"/],
    ['1;2.000\n3;4', /row 1, column 2 is "2.000", .* thousands/],
    ['1\t2,000\n3\t4', /row 1, column 2 is "2,000", .* thousands/],
    ['1,000,000\n2,000,000', /row 1, column 2 is "000", .* thousands/],
    ['1 2\n3 4\n\n5 6\n7 8', /blank line after row 2/],
    ['1,,3\n4,5,6', /no value for row 1, column 2/],
    ['1,2\n,\n5,6', /no value for row 2, column 1/],
    ['1 2 3\n4 5', /no value for row 2, column 3/],
    ['A,B\n1,2', /row 1, column 1 is "A"/],
    ['1 2\n0x3 4', /row 2, column 1/],
    ['1 2\n3 1e10', /row 2, column 2 is "1e10", which is outside/],
  ])
    assert.throws(() => readValues(text), { code: 'invalid', message }, text);
});
