import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrangements, count, coverage, explain, format, parse, place, steps, verify } from 'nonattack';
import { randomBoard } from '../support/boards.js';
import {
  boards,
  boardsOfEveryKind,
  boardsWithRules,
  collect,
  failsWith,
  SEED,
  SMALL,
  squares,
  symmetricBoards,
} from '../support/cases.js';
import { areWitnesses, COVERS, covers, isCover, needsOf } from '../support/covers.js';
import { OUTPUTS, runRaw, SHORTCUTS } from '../support/raw.js';
import { Rules } from '../support/rules.js';

const TINY = squares('1,1 1,7 6,1 2,2 2,4 5,2 3,3 3,3');
const aimed = (list) => list.map((problem, i) => ({ ...problem, goal: COVERS[(i + Math.floor(i / 33)) % 3] }));
const ofAnySurface = (number, sizes, recipe) =>
  aimed([...boards(number, sizes, recipe), ...boardsWithRules(number / 2, sizes, { ...recipe, regions: 0 })]);

const isRefused = (problem) => /cut a ray/.test(runRaw('place', problem).error);

function mostWitnesses([first, ...rest]) {
  if (!first) return 0;
  const apart = rest.filter((other) => !other.some((set) => first.includes(set)));
  return Math.max(1 + mostWitnesses(apart), mostWitnesses(rest));
}

test('coverage counts the attackers of each square', async () => {
  for (const problem of boardsOfEveryKind(100, SMALL, { given: 3, unruly: true })) {
    const rules = new Rules(problem);
    const rows = Array.from({ length: rules.rows }, () => Array(rules.cols).fill(null));
    for (const [row, col] of rules.squares('empty', 'piece'))
      rows[row - 1][col - 1] = rules.given.filter((one) => rules.reaches(one, [row, col])).length;
    assert.deepEqual(await coverage(problem), rows);
  }
});

test('every call agrees with trying every set of squares', async () => {
  for (const problem of ofAnySurface(198, TINY).filter((one) => !isRefused(one))) {
    const about = JSON.stringify(problem);
    const all = [...covers(problem)];
    const ofSize = (size) => all.filter(({ length }) => length === size);
    const fewest = Math.min(...all.map(({ length }) => length));
    assert.deepEqual(await collect(arrangements(problem, { add: 'any' })), all, about);
    for (const without of [0, SHORTCUTS.frontier, SHORTCUTS.frontier | SHORTCUTS.small_cases, -1 >>> 0])
      for (const add of ['any', 0, 1, 2, 3, 4, 6, 99]) {
        const { ways, error } = runRaw('count', problem, { add, without });
        assert.deepEqual(
          [ways, error],
          [BigInt((add === 'any' ? all : ofSize(add)).length), ''],
          `${add} ${without} ${about}`,
        );
      }
    if (!all.length) {
      for (const call of [place, count]) await failsWith(() => call(problem), 'impossible', /no cover/);
      continue;
    }
    const { added, optimal, squares: first, proof } = await place(problem, { proof: true, lexicographic: true });
    assert.deepEqual([added, optimal, first], [fewest, true, ofSize(fewest)[0]], about);
    assert.equal(proof.kind === 'witnesses', mostWitnesses(needsOf(problem).needs) === fewest, about);
    if (proof.squares) assert.ok(proof.squares.length === fewest && areWitnesses(problem, proof.squares), about);
    assert.equal((await count(problem)).ways, BigInt(ofSize(fewest).length), about);
    for (const add of [undefined, fewest + 1])
      assert.deepEqual(await collect(arrangements(problem, { add })), ofSize(add ?? fewest), about);
    assert.equal((await verify(problem, first)).verdict, 'minimum', about);
    if (fewest) assert.equal((await verify(problem, first.slice(1))).verdict, 'incomplete', about);
    for (const larger of ofSize(fewest + 1).slice(0, 1))
      assert.equal((await verify(problem, larger)).verdict, 'excess');
  }
});

test('no shortcut changes the fewest, or the number of ways', () => {
  const switches = ['formulas', 'reductions', 'components', 'local_search', 'fractional', 'frontier', 'small_cases'];
  for (const problem of ofAnySurface(66, squares('5,6 6,6 3,12 7,5')).filter((one) => !isRefused(one))) {
    const { added, status, squares: found, error } = runRaw('place', problem);
    const { ways } = runRaw('count', problem);
    assert.ok(error || isCover(problem, found), JSON.stringify(problem));
    for (const name of switches) {
      const without = SHORTCUTS[name] | (name === 'frontier' ? 0 : SHORTCUTS.frontier * (SEED % 2));
      const other = runRaw('place', problem, { without });
      assert.deepEqual([other.added, other.status], [added, status], `${name} ${JSON.stringify(problem)}`);
      if (ways < 1e4) assert.equal(runRaw('count', problem, { without }).ways, ways);
    }
  }
});

test('the methods by lines agree with those by squares', () => {
  const pieces = ['rook', 'bishop', 'rook', 'bishop', 'pook', 'chancellor'];
  const sizes = squares('2,2 3,3 4,4 5,5 6,6 2,7 4,6 5,3');
  const marked = [{ walls: 0 }, { given: 2, unruly: true }].flatMap((marks) =>
    ofAnySurface(54, sizes, { pieces, ...marks }),
  );
  for (const problem of [...marked, ...aimed(symmetricBoards(120, sizes, { pieces }))].filter((one) => !isRefused(one)))
    for (const options of [{}, { add: 7 }, { add: 'each' }, { add: 'each', distinct: true }]) {
      if (options.add === 'each' && !['rook', 'bishop'].includes(problem.piece)) continue;
      const answer = (without) => {
        const { added, status, outputs } = runRaw('count', problem, { ...options, without });
        return { added, status, ways: outputs[OUTPUTS.indexOf('numbers')] };
      };
      const bySquares = answer(SHORTCUTS.lines);
      assert.deepEqual(answer(0), bySquares, JSON.stringify([problem, options]));
      if (!options.add) assert.deepEqual(answer(SHORTCUTS.frontier), bySquares, JSON.stringify(problem));
    }
});

test('symmetry spares only covers that are no smaller', () => {
  const { symmetry, formulas, frontier, local_search, small_cases } = SHORTCUTS;
  const byTree = formulas | frontier | local_search;
  const round = boards(60, squares('5,5 6,6 4,6'), { holes: 0, walls: 0, given: 0 });
  const all = [
    ...symmetricBoards(150, squares('4,4 5,5 6,6 5,7')),
    ...[...round].map((one) => ({ ...one, surface: 'torus' })),
  ];
  for (const problem of aimed(all)) {
    const [plain, ...others] = [symmetry, byTree, byTree | small_cases].map((without) =>
      runRaw('place', problem, { without }),
    );
    for (const { added, status } of others)
      assert.deepEqual([added, status], [plain.added, plain.status], JSON.stringify(problem));
  }
});

test('cuts prove what the frontier programme does', () => {
  const pieces = ['wazir', 'king', 'pawn', 'ferz'];
  const { frontier, cuts, small_cases: plain } = SHORTCUTS;
  for (const problem of aimed([...boards(12, [[11, 20]], { pieces, holes: 0.15, walls: 0, given: 0 })])) {
    const [swept, cut] = [cuts, frontier | plain].map((without) => runRaw('place', problem, { without }));
    assert.deepEqual([cut.added, cut.status], [swept.added, swept.status], JSON.stringify(problem));
  }
});

test('each construction covers, and is as small as a search finds', async () => {
  for (const piece of ['rook', 'bishop', 'king'])
    for (const goal of COVERS)
      for (const size of squares('1,2 1,5 2,2 2,5 3,3 4,4 4,7 5,5 6,3 6,6 7,7 8,8')) {
        const problem = { size, piece, goal };
        const [built, searched] = [0, SHORTCUTS.formulas].map((without) => runRaw('place', problem, { without }));
        assert.deepEqual([built.added, built.status], [searched.added, searched.status], JSON.stringify(problem));
        assert.ok(built.error || isCover(problem, built.squares));
      }
  const kings = await place({ size: 1e6, piece: 'king', goal: 'cover' }, { offset: 333_333, limit: 2, proof: true });
  assert.deepEqual([kings.added, kings.squares, kings.proof.kind], [333_334 ** 2, squares('2,1000000 5,2'), 'formula']);
  const small = { size: [7, 8], piece: 'king', goal: 'cover' };
  assert.ok(areWitnesses(small, (await place(small, { proof: true })).proof.squares));
});

test('published values', async () => {
  const upTo = (last, ask) => Promise.all(Array.from({ length: last }, (_, i) => ask(i + 1)));
  const fewest = (piece, goal) => async (size) => (await place({ size, piece, goal }, { timeLimit: 1e6 })).added;
  const ways = (piece, goal) => async (size) => Number((await count({ size, piece, goal })).ways);
  assert.deepEqual(await upTo(12, fewest('queen', 'cover')), [1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6], 'A075458');
  assert.deepEqual(await upTo(11, fewest('knight', 'cover')), [1, 4, 4, 4, 5, 8, 10, 12, 14, 16, 21], 'A006075');
  assert.deepEqual(await upTo(8, ways('queen', 'cover')), [1, 4, 1, 12, 186, 4, 86, 4860], 'A002564');
  assert.deepEqual(await upTo(8, ways('queen', 'cover-independent')), [1, 4, 1, 16, 16, 120, 8, 728], 'A002568');
  const rooks = async (goal, options) => (await count({ size: 12, piece: 'rook', goal }, options)).ways;
  assert.equal(await rooks('cover'), 2n * 12n ** 12n - 479_001_600n, 'A248744');
  assert.equal(await rooks('cover-independent', { distinct: true }), 59_916_028n, 'A000903');
});

test('when time runs out, there is a cover and a true lower bound', async () => {
  const problem = { ...randomBoard(1, { size: 24, piece: 'queen', holes: 0.05 }), goal: 'cover' };
  const { added, bound, optimal, squares: found } = await place(problem, { timeLimit: 300 });
  assert.ok(!optimal && bound > 0 && bound < added && isCover(problem, found));
});

test('a large board gets a cover at once, and no bound is weaker than division', async () => {
  const pieces = ['knight', 'king', 'pawn', 'wazir', 'bishop', 'R2'];
  for (const problem of aimed([
    ...boards(18, squares('20,20 50,51'), { pieces, holes: 0.02, walls: 0, types: undefined }),
  ])) {
    const found = await place(problem, { timeLimit: 0 }).catch((error) => assert.match(error.code, /impossible|limit/));
    if (!found) continue;
    const { needs } = needsOf(problem);
    const times = new Map();
    for (const set of needs.flat()) times.set(set, (times.get(set) ?? 0) + 1);
    assert.ok(isCover(problem, found.squares), JSON.stringify(problem));
    assert.ok(found.bound >= needs.length / Math.max(...times.values()) && found.bound <= found.added);
  }
  const { bound, method } = await place({ size: 1000, piece: 'knight', goal: 'cover' }, { timeLimit: 0, limit: 0 });
  assert.deepEqual([bound, method], [111_112, 'greedy']);
});

test('covers that leave out only a few squares are counted', async () => {
  for (const piece of ['queen', 'pook'])
    assert.equal((await count({ size: 8, piece, goal: 'cover' }, { add: 61 })).ways, (64n * 63n * 62n) / 6n);
});

test('what cannot be answered is refused by its cause', async () => {
  const queens = { size: 4, piece: 'queen', goal: 'cover' };
  await failsWith(() => place({ ...queens, goal: 'fewest' }), 'invalid', /goal.*fewest/);
  await failsWith(() => place({ ...queens, regions: [squares('1,1')] }), 'unsupported', /regions/);
  await failsWith(() => explain(queens), 'unsupported', /cover/);
  await failsWith(() => steps(queens).next(), 'unsupported', /cover/);
  await failsWith(
    () => place({ ...queens, piece: 'king', given: [[1, 1, 'rook']] }),
    'unsupported',
    /cut a ray.*\(1, 1\)/,
  );
  await failsWith(() => place({ ...queens, piece: 'pawn', goal: 'cover-total' }), 'impossible', /attack \(4, 1\)/);
  await failsWith(
    () => place({ ...queens, goal: 'cover-independent', given: squares('1,1 1,2') }),
    'conflict',
    /attacks/,
  );
  await failsWith(() => place({ ...queens, size: 900 }), 'limit', /limit/);
  assert.equal((await verify({ ...queens, goal: 'cover-independent' }, squares('2,2 3,3'))).verdict, 'illegal');
});

test('a goal is written and read as text', async () => {
  const problem = { size: 2, piece: 'king', goal: 'cover-total' };
  for (const style of ['json', 'diagram']) assert.deepEqual(parse(format(problem, style)).problem, problem);
  await failsWith(() => format(problem, 'fen'), 'invalid', /goal/);
  await failsWith(() => parse('Goal: cover-all\nQ.\n..'), 'invalid', /Line 1.*cover-all/);
  assert.equal(parse('Goal: win\nQ.\n..').problem.goal, undefined);
});

test("each witness's group is its own coverers, on a wide board as on a tall one", () => {
  for (const size of squares('4,7 7,4')) {
    const problem = { size, piece: 'king', goal: 'cover' };
    const [witnesses, ...groups] = runRaw('place', problem, { proof: 1 }).groups;
    const { open, bare, needs } = needsOf(problem);
    const coverersOf = (square) => needs[bare.map(String).indexOf(String(square))].map((i) => open[i]);
    const sorted = (lists) => lists.map((list) => list.map(String).sort());
    assert.equal(witnesses.length, 6);
    assert.deepEqual(sorted(groups), sorted(witnesses.map(coverersOf)));
  }
});
