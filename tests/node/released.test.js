// What has been released, and so must keep working. Add to this file; never change what is in it.
// Messages and method names are not promised, and results may gain keys.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import * as api from 'nonattack';
import { collect, squares } from '../support/cases.js';
import { runRaw } from '../support/raw.js';

const cwd = mkdtempSync(join(tmpdir(), 'nonattack-'));
after(() => rmSync(cwd, { recursive: true }));

const ROOKS = { size: 4, piece: 'rook', given: squares('1,4 2,2') };
const MIXED = { size: [2, 3], piece: 'rook', given: [[1, 1, 'knight']], holes: [[1, 2]], walls: [[2, 2]] };

const assertHas = (actual, expected) =>
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);

test('the C enums keep their numbers, and the functions their types', () => {
  const inOrder = {
    TASK: 'PLACE ATTACKS MAP CONFLICTS CHECK FREE COUNT ARRANGEMENTS STEPS MOST',
    INPUT: 'PIECES MARKS LIST',
    TRACE: 'SCAN PAIRING BACKTRACKING',
    OPTION:
      'ROWS COLS PIECE AT_ROW AT_COL OFFSET LIMIT LEXICOGRAPHIC PROOF ADD PART PARTS LANE LANES TRACE WITHOUT FAIL_ALLOCATION SETTLE',
    STATUS: 'WORKING BATCH DONE INVALID CONFLICT UNSUPPORTED LIMIT',
    FIGURE: 'ADDED BOUND LEXICOGRAPHIC NODES FRACTION DIVISIBLE BYTES',
    OUTPUT: 'SQUARES NUMBERS GROUPS RAYS METHOD FORMULA TEXT ERROR',
    SHORTCUT:
      'FORMULAS MATCHING REPAIR LINE_FILLING REDUCTIONS COMPONENTS LOCAL_SEARCH FRACTIONAL FERRERS SUBSETS FRONTIER QUEENS SYMMETRY SMALL_CASES',
  };
  const numbers = Object.entries(inOrder).flatMap(([kind, names]) =>
    names.split(' ').map((name, i) => [`${kind}_${name}`, kind === 'SHORTCUT' ? 2 ** i : i]),
  );
  const source = `#include "nonattack.h"
    ${[...numbers, ['HOLE', -1], ['WALL', -2], ['ADD_MAX', -1], ['ADD_ANY', -2]]
      .map(([name, value]) => `_Static_assert(NA_${name} == ${value}, "NA_${name}");`)
      .join('\n')}
    NaJob *na_create(NaTask);
    void *na_input(NaJob *, NaInput, uint32_t);
    void na_set(NaJob *, NaOption, double);
    NaStatus na_step(NaJob *, uint32_t);
    double na_figure(const NaJob *, NaFigure);
    const void *na_output(const NaJob *, NaOutput);
    uint32_t na_output_bytes(const NaJob *, NaOutput);
    void na_destroy(NaJob *);`;
  const { status, stderr } = spawnSync('clang', ['-fsyntax-only', '-Isrc/include', '-x', 'c', '-'], { input: source });
  assert.equal(status, 0, String(stderr));
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync('dist/nonattack.wasm')));
  for (const name of source.match(/na_\w+/g))
    assert.ok(
      exported.some((one) => one.name === name),
      name,
    );
});

test('the flat outputs keep their layouts', () => {
  const cases = [
    [
      'place',
      { size: 3, piece: 'rook', given: [[1, 1]] },
      { proof: 1 },
      { squares: '2 2 3 3', groups: '2 2 2 3 0 0 3 2 3 3 0 0' },
    ],
    [
      'attacks',
      { size: 2, piece: 'rook' },
      { at_row: 1, at_col: 1 },
      { squares: '1 2 2 1', numbers: '2 0', rays: '0 1 1 1 0 -1 0 0 1 0 1 1 -1 0 0 0' },
    ],
    ['map', { size: [1, 3], piece: 'king', holes: [[1, 3]] }, {}, { numbers: '1 1 -1' }],
    [
      'check',
      {
        size: 2,
        piece: 'rook',
        given: [
          [1, 1],
          [1, 2],
        ],
      },
      {},
      { squares: '1 1 1 2 1 2 1 1', numbers: '2 0 0 0' },
    ],
    ['free', { size: 3, piece: 'rook', given: [[1, 1]] }, {}, { squares: '2 2 2 3 3 2 3 3' }],
    ['count', { size: 3, piece: 'rook', given: [[1, 1]] }, { add: 'each' }, { numbers: '1 1 1 4 1 2' }],
    ['count', { size: 14, piece: 'rook' }, {}, { numbers: '1278945280 20' }],
    ['arrangements', { size: 3, piece: 'rook', given: [[1, 1]] }, {}, { squares: '2 2 3 3 2 3 3 2', numbers: '2 2' }],
    [
      'arrangements',
      { size: [1, 3], piece: 'king' },
      { add: -4, list: [0, 1, 0, 1] },
      { squares: '1 1 1 3 1 1 1 3', numbers: '2 0 1 2 1 0' },
    ],
    ['steps', { size: 1, piece: 'rook' }, { trace: 1 }, { groups: '0 0 1 0 0 1 0 0 0 0' }],
    ['most', { size: 1, piece: 'pook' }, { list: [3, 4] }, { numbers: '2 0 4 0' }],
    [
      'hint',
      { size: 2, piece: 'rook', holes: [[1, 2]] },
      { list: [1, 1, 2, 2] },
      { squares: '2 2', numbers: '1', groups: '2 2 0 0 1 1 2 1 0 0' },
    ],
    [
      'place',
      { size: [1, 3], piece: 'king', goal: 'cover' },
      { proof: 1 },
      { squares: '1 2', groups: '1 1 0 0 1 1 1 2 0 0' },
    ],
    ['explain', { size: [1, 2], piece: 'rook' }, {}, { numbers: '1 1 0 0 0 0', groups: '1 1 1 2 0 0' }],
  ];
  for (const [task, problem, options, expected] of cases) {
    const { outputs } = runRaw(task, problem, options);
    const lists = ['squares', 'numbers', 'groups', 'rays'].map((name, i) => [
      name,
      new Int32Array(outputs[i].buffer).join(' '),
    ]);
    assert.deepEqual(Object.fromEntries(lists.filter(([, list]) => list)), expected, task);
  }
  const lines = Buffer.from(runRaw('steps', { size: 1, piece: 'rook' }, { trace: 1 }).outputs[6]).toString();
  assert.match(lines, /^start\t0\t0\t.+\nplace\t1\t1\t.+\ndone\t0\t0\t.+\n$/);
  assert.equal(runRaw('hint', { size: 1, piece: 'rook' }, { list: [1, 1] }).method, 'single');
});

test('the package keeps its entry points', () => {
  const { exports, bin } = JSON.parse(readFileSync('package.json'));
  for (const path of ['.', './element', './nonattack.js', './nonattack.wasm', './package.json'])
    assert.ok(path in exports, path);
  assert.ok('nonattack' in bin);
});

test('each call takes its options, and gives its keys', async () => {
  const controls = { signal: new AbortController().signal, onProgress() {}, timeLimit: 1e6, workers: 0 };
  assertHas(await api.place(ROOKS, { ...controls, lexicographic: true, proof: true, offset: 1, limit: 1 }), {
    added: 2,
    squares: [[4, 3]],
    optimal: true,
    bound: 2,
    lexicographic: true,
    proof: { kind: 'groups', groups: [squares('3,1 3,3'), squares('4,1 4,3')] },
  });
  const huge = await api.place({ size: 1e9, piece: 'rook' }, { proof: true, limit: 0 });
  assert.deepEqual([huge.proof.kind, typeof huge.proof.text, typeof huge.method], ['formula', 'string', 'string']);
  const { proof } = await api.place({ size: 9, piece: 'amazon' }, { proof: true });
  assert.deepEqual([proof.kind, typeof proof.nodes], ['search', 'number']);
  assertHas(await api.verify(ROOKS, [[3, 3]], controls), { verdict: 'short', conflicts: [], best: 2 });
  assertHas(await api.verify(ROOKS, squares('3,3 4,1')), { verdict: 'maximum' });
  assertHas(await api.verify(ROOKS, [[1, 1]]), {
    verdict: 'illegal',
    conflicts: [squares('1,1 1,4'), squares('1,4 1,1')],
  });
  assertHas(await api.attacks(MIXED, [1, 3], { ...controls, offset: 1, limit: 5 }), { count: 2, squares: [[2, 3]] });
  assertHas(await api.compare({ size: 3 }, [2, 1]), { count: 4, winners: ['rook'], counts: { rook: 4, bishop: 2 } });
  assertHas(await api.compare({ size: 3 }, [2, 2], ['king', 'Q'], controls), { winners: ['king', 'Q'] });
  assert.deepEqual(await api.attackMap({ size: [1, 3], piece: 'king', holes: [[1, 3]] }, controls), [[1, 1, null]]);
  assertHas(await api.check({ size: 2, piece: 'pook', given: squares('1,1 2,2') }, { ...controls, limit: 9 }), {
    conflicts: [squares('2,2 1,1')],
    attacked: 2n,
    unattacked: 0n,
  });
  assertHas(await api.count(ROOKS, { ...controls, add: 'max', part: [1, 1] }), { ways: 2n, added: 2 });
  assertHas(await api.count(ROOKS, { add: 1 }), { ways: 4n, added: 1 });
  assertHas(await api.count(ROOKS, { add: 'any' }), { ways: 7n, added: undefined });
  assert.deepEqual(await collect(api.arrangements(ROOKS, { ...controls, add: 2 })), [
    squares('3,1 4,3'),
    squares('3,3 4,1'),
  ]);
  for (const method of ['scan', 'pairing', 'backtracking']) {
    const trace = await collect(api.steps(ROOKS, { ...controls, method }));
    assert.deepEqual([trace[0].kind, trace.at(-1).kind, typeof trace[0].text], ['start', 'done', 'string']);
    assert.deepEqual(
      trace.filter(({ kind }) => kind === 'place').map(({ square }) => square),
      squares('3,1 4,3'),
    );
  }
  assert.equal(await api.judge('rooks', '4 2\n1 4\n2 2', controls), '2\n3 1\n4 3\n');
  assert.equal(await api.judge('rook-or-bishop', 'N = 3, R = 2, C = 1'), 'Rook, 4\n');
  assert.equal(await api.judge('pook', '2\n3\n4'), '2\n4\n');
  const options = { squares: [[3, 1]], groups: [squares('3,1 3,3')], marks: [[1, 1]], coordinates: 'algebraic' };
  assert.match(api.toSVG(ROOKS, options), /^<svg .*<\/svg>$/s);
});

test('each piece keeps its name and its moves', async () => {
  const pieces =
    'rook=R bishop=B queen=Q king=K knight=N pawn=fF pook=RfF amazon=QN superqueen=QN chancellor=RN empress=RN archbishop=BN princess=BN nightrider=NN centaur=KN wazir=W ferz=F alfil=A dabbaba=D camel=C zebra=Z giraffe=(1,4)';
  for (const pair of pieces.split(' ')) {
    const [named, spelt] = pair.split('=').map((piece) => api.attacks({ size: 9, piece }, [5, 5]));
    assert.deepEqual(await named, await spelt, pair);
  }
});

test('each fault keeps its code', async () => {
  for (const [code, call] of Object.entries({
    invalid: () => api.place({ size: 4, piece: 'quen' }),
    conflict: () => api.place({ ...ROOKS, given: squares('1,1 1,2') }),
    unsupported: () => api.place({ size: 4, piece: 'pR' }),
    limit: () => api.place({ size: 2e9, piece: 'rook' }),
    timeout: () => api.count({ size: 24, piece: 'queen' }, { timeLimit: 1 }),
  }))
    await assert.rejects(call, (error) => error instanceof api.NonattackError && error.code === code);
});

test('boards saved in each style open whole', () => {
  const camels = { size: 2, piece: 'camel', given: [[1, 2]] };
  for (const [style, text, problem] of [
    ['json', '{"size":[2,3],"piece":"rook","given":[[1,1,"knight"]],"holes":[[1,2]],"walls":[[2,2]]}', MIXED],
    ['diagram', 'Piece: rook\nN o .\n. # .', MIXED],
    ['diagram', 'Piece: camel\n. @\n. .', camels],
    ['diagram', '. . . R\n. R . .\n. . . .\n. . . .', ROOKS],
    ['fen', '3R/1R2/4/4', ROOKS],
    ['fen', '1P/2 w - - piece "pook";', { ...camels, piece: 'pook' }],
    ['fen', '1Q1 w - -', { size: [1, 3], piece: 'queen', given: [[1, 2]] }],
    ['pairs', '4 2\n1 4\n2 2', ROOKS],
    ['pairs', '4 0', { size: 4, piece: 'rook' }],
    ['pairs', '2 1 0', { size: [2, 1], piece: 'rook' }],
    ['pairs', 'Piece: king\n2 3 1\n1 2', { size: [2, 3], piece: 'king', given: [[1, 2]] }],
  ]) {
    assert.deepEqual(api.parse(text).problem, problem, text);
    assert.deepEqual(api.parse(Buffer.from(api.format(problem, style))).problem, problem, text);
  }
  assert.deepEqual(api.parse('(0, 3) (1, 1)', { size: 4, piece: 'rook', base: 0 }).problem, ROOKS);
});

test('each command takes its flags, prints its answer and exits with its code', () => {
  writeFileSync(join(cwd, 'rooks.txt'), '4 2\n1 4\n2 2\n');
  writeFileSync(join(cwd, 'answer.txt'), '2\n3 3\n4 1\n');
  const board =
    '--size 2x3 --piece rook --given knight:0,0 --holes 0,1 --walls 1,1 --base 0 --time-limit 99000 --workers 0';
  for (const [line, status, output] of [
    [`place ${board} --lexicographic --offset 1 --limit 1`, 0, '0\n'],
    ['place rooks.txt --proof --timeLimit 99000', 0, /^2\n3 1\n4 3\n\n/],
    ['place rooks.txt --json', 0, /^\{"added":2,"squares":\[\[3,1\],\[4,3\]\],"optimal":true,"bound":2,/],
    [`attacks ${board} --at 0,2 --offset 1 --limit 1`, 0, '2\n1 2\n'],
    [`attacks ${board}`, 0, '2 - 2\n1 - 1\n'],
    ['compare --size 3 --at a2', 0, 'rook, 4\nrook 4\nbishop 2\n'],
    ['check --size 2 --piece rook --given a1;b1 --limit 1', 1, '(2, 1) attacks (2, 2)\n2 attacked, 0 unattacked\n'],
    ['verify rooks.txt answer.txt', 0, /^maximum/],
    ['verify rooks.txt --squares 3,3 --json', 1, /^\{"verdict":"short","conflicts":\[\],"best":2/],
    ['count rooks.txt --add any --part 1/1', 0, '7\n'],
    ['count rooks.txt --json', 0, /^\{"ways":"2","added":2,/],
    ['count --size 24 --piece queen --time-limit 1', 3, ''],
    ['svg rooks.txt --place --proof --lexicographic --marks 1,1 --coordinates none', 0, /^<svg/],
    ['svg rooks.txt --squares 3,3', 0, /^<svg/],
    ['judge rooks rooks.txt', 0, '2\n3 1\n4 3\n'],
    ['site out --json', 0, '{"folder":"out"}\n'],
    ['place --size 0', 2, ''],
    ['-h', 0, /serve.*--port/],
  ]) {
    const { stdout, stderr, ...run } = spawnSync(process.execPath, [resolve('dist/node/cli.js'), ...line.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
    assert.equal(run.status, status, `${line}: ${stderr}`);
    (output instanceof RegExp ? assert.match : assert.equal)(stdout, output, line);
  }
  for (const file of ['index.html', 'lessons.html', 'nonattack.js', 'nonattack-explorer.html'])
    assert.ok(readFileSync(join(cwd, 'out', file)).length, file);
});
