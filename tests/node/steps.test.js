// The textbook methods, against the naive rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { place, steps } from 'nonattack';
import { boards, boardsOfEveryKind, collect, failsWith, SMALL, squares } from '../support/cases.js';
import { inOrder, Rules } from '../support/rules.js';

const ROOKS = [...boards(20, SMALL, { pieces: ['rook'], types: ['rook'], holes: 0, walls: 0 })];
const ANY = boardsOfEveryKind(150, SMALL.slice(0, -2));

/** Each step, with the sorted pieces that stand after it. They are legal throughout. */
async function replay(problem, options) {
  const rules = new Rules(problem);
  const all = await collect(steps(problem, options));
  let placed = [];
  assert.deepEqual([all[0].kind, all.at(-1).kind], ['start', 'done']);
  return all.map((step) => {
    const { kind, square, text, by } = step;
    assert.match(text, /^[A-Z(].*[.?]$/);
    if (kind === 'remove') assert.ok(placed.some((one) => !inOrder(one, square)));
    if (kind === 'remove') placed = placed.filter((one) => inOrder(one, square));
    if (kind === 'place') placed = [...placed, square].sort(inOrder);
    if (kind === 'place') assert.ok(rules.isLegal(placed), JSON.stringify(problem));
    if (kind === 'skip' && square) {
      const attacker = [...placed, ...rules.given].find((one) => !inOrder(one, by));
      assert.ok(!inOrder(by, square) || rules.clash(attacker, square));
    }
    return { ...step, placed };
  });
}

test('replaying the steps of a scan, pairing or backtracking leaves the first maximum arrangement', async () => {
  const runs = [
    ...['scan', 'pairing'].flatMap((method) => ROOKS.map((problem) => [problem, method])),
    ...ANY.map((problem) => [problem, 'backtracking']),
  ];
  for (const [problem, method] of runs) {
    const { squares: first } = await place(problem, { lexicographic: true });
    assert.deepEqual((await replay(problem, { method })).at(-1).placed, first, JSON.stringify([problem, method]));
  }
  const [, , third] = await collect(steps({ size: 1e9, piece: 'rook' }, { method: 'pairing' }), 3);
  assert.equal(third.text, 'Pair free row 2 with free column 2.');
});

test('backtracking finds the first arrangement of a size, or all of them in order, or none', async () => {
  for (const [i, problem] of ANY.entries()) {
    const every = [...new Rules(problem).arrangements()];
    const add = i % 6 === 5 ? undefined : i % 6;
    const size = add ?? Math.max(...every.map(({ length }) => length));
    const wanted = every.filter(({ length }) => length === size);
    for (const all of add === undefined ? [true] : [true, false]) {
      const found = (await replay(problem, { add, all })).filter(({ kind }) => kind === 'found');
      assert.deepEqual(
        found.map(({ placed }) => placed),
        all ? wanted : wanted.slice(0, 1),
        JSON.stringify([problem, add]),
      );
    }
  }
});

test('the counts of work are the known ones', async () => {
  const lastText = async (...call) => (await collect(steps(...call))).at(-1).text;
  // Knuth, The Art of Computer Programming 7.2.2: the tree for 8 queens has 2,057 nodes, of which 92 are solutions.
  assert.match(
    await lastText({ size: 8, piece: 'queen' }, { all: true }),
    new RegExp(`92 solutions.* ${8 * (2057 - 92)} squares`),
  );
  assert.match(await lastText({ size: 3, piece: 'queen' }, { add: 3 }), /no way to add 3 pieces.* 18 squares/);
  assert.match(await lastText({ size: 3, piece: 'queen' }, { add: 1e20 }), /no way.* 0 squares/);
  assert.match(await lastText({ size: 10, piece: 'rook' }, { method: 'scan' }), /100 squares.* 2000 checks/);
});

test("matching ends on a maximum and König's proof, or is refused", async () => {
  const pieces = ['rook', 'bishop', 'knight', 'wazir', 'pawn', 'camel'];
  const suited = [
    ...boards(
      150,
      [
        [5, 5],
        [6, 7],
        [1, 6],
        [2, 2],
        [8, 8],
      ],
      { pieces },
    ),
  ];
  let longest = 0;
  for (const problem of [...suited, ...ANY]) {
    const all = await replay(problem, { method: 'matching' }).catch((error) => {
      assert.ok(error.code === 'unsupported' && !suited.includes(problem), `${error} ${JSON.stringify(problem)}`);
    });
    if (!all) continue;
    const { placed, groups = [] } = all.at(-1);
    assert.equal(groups.length, placed.length);
    assert.ok(new Rules(problem).isProof(groups), JSON.stringify(problem));
    longest = Math.max(longest, ...all.map(({ path = [] }) => path.length));
  }
  assert.ok(longest > 8);
});

test('an augmenting path is shown, and then flipped from its far end', async () => {
  const all = await collect(steps({ size: 2, piece: 'rook', holes: [[2, 2]] }, { method: 'matching' }));
  assert.deepEqual(
    all.map(({ kind, square = '' }) => `${kind} ${square}`.trim()),
    ['start', 'place 1,1', 'found', 'remove 1,1', 'place 1,2', 'place 2,1', 'done'],
  );
  assert.deepEqual(all[2].path, squares('2,1 1,1 1,2'));
});

test('lines adds steps and variables, and changes nothing else', async () => {
  for (const method of ['scan', 'pairing', 'backtracking', 'matching'])
    for (const problem of ROOKS) {
      const lined = await collect(steps(problem, { method, lines: true }));
      assert.ok(lined.every(({ vars, line }) => vars && line));
      const rest = lined.filter(({ kind }) => kind !== 'line').map(({ vars: _, ...step }) => step);
      assert.deepEqual(rest, await collect(steps(problem, { method })));
    }
});

test('what a method cannot do is refused', async () => {
  const queens = { size: 4, piece: 'queen' };
  const refuses = (problem, options, code, message) => failsWith(() => collect(steps(problem, options)), code, message);
  await refuses(queens, { method: 'scan' }, 'invalid', /backtracking/);
  await refuses(queens, { method: 'matching' }, 'unsupported', /two directions/);
  await refuses({ size: 4, piece: 'rook' }, { method: 'pairing', add: 2 }, 'unsupported', /add or all/);
  await refuses({ size: 4, piece: 'rook' }, { method: 'matching', all: true }, 'unsupported', /add or all/);
  for (const add of ['any', 'each', { king: 2 }]) await refuses(queens, { add }, 'unsupported', /must be a number/);
  await refuses(queens, { lines: 'yes' }, 'invalid', /true or false/);
});
