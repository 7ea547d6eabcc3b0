import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'nonattack-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (line, input = '') =>
  spawnSync(process.execPath, [CLI, ...line.split(' ')], { input, cwd, encoding: 'utf8' });
const start = (line) => spawn(process.execPath, [CLI, ...line.split(' ')]);

writeFileSync(join(cwd, 'rooks.txt'), Buffer.from('\ufeff4 2\r\n1 4\r\n2 2\r\n', 'utf16le'));

writeFileSync(join(cwd, '2x3.csv'), '\ufeff3,1,4\r\n1,5,9\r\n');

const CASES = [
  ['best --piece rook --values 2x3.csv', '', 0, '12\n2\n1 1\n2 3\n'],
  ['best --piece rook --values -3,1,4;1,5,9 --add 1 --base 0', '', 0, '9\n1\n1 2\n'],
  ['best --piece rook --values -', '3 1\n1 5\n', 0, '8\n2\n1 1\n2 2\n'],
  ['best --piece rook --values 2x3.csv', '..#\n...\n', 0, '12\n2\n1 1\n2 3\n'],
  [
    'best --size 5 --piece queen --add 5 --score unattacked --peaceful false --json',
    '',
    0,
    /^{"score":3,"bound":3,"optimal":true/,
  ],
  ['best --size 30 --piece queen --add 30 --score unattacked --peaceful false --time-limit 0', '', 3, /^\d+\n30\n/],
  ['list --size 4 --piece queen', '', 0, '1,2 2,4 3,1 4,3\n1,3 2,1 3,4 4,2\n'],
  ['list rooks.txt --offset 1 --json', '', 0, '[[3,3],[4,1]]\n'],
  ['list --size 30 --piece rook --add 1 --offset 31 --limit 2 --base 0', '', 0, '1,1\n1,2\n'],
  ['list --size 3 --piece king --add king:1,rook:1 --limit 1', '', 0, 'king:1,1 rook:2,3\n'],
  ['list --size 3 --piece queen --add 3', '', 0, ''],
  ['place rooks.txt', '', 0, '2\n3 1\n4 3\n'],
  ['place --piece rook', '.#.', 0, '2\n1 1\n1 3\n'],
  ['place - --size 2 --piece rook --base 0', '(0, 1)', 0, '1\n1 0\n'],
  ['place --size 2 --piece king --proof', '', 0, /^1\n1 1\n\n.*\n1,1 1,2 2,1 2,2\n$/],
  ['place --size 400 --piece queen --lexicographic --time-limit 200 --limit 0', '', 3, '400\n'],
  [
    'explain --size 3 --piece pook',
    '',
    0,
    /^At most 2 can be added.\n.*Row 2 has only .*\n {2}Try \(2, 2\)\. Row 1 needs a pook.*\n {2}So 3 cannot fit/s,
  ],
  ['explain --size 1 --piece king --json', '', 0, '{"most":1,"groups":[[[1,1]]],"patches":[],"cases":[]}\n'],
  ['generate --size 5 --seed 1', '', 0, /Regions:\n([A-E]( ?[A-E]){4}\n){5}$/],
  ['place --size 3 --piece king --goal cover --proof', '', 0, /^1\n2 2\n\nNo piece can cover two.*\n1,1\n$/],
  ['verify --size 3 --piece queen --goal cover', '1\n2 2', 0, /^minimum/],
  ['verify --size 3 --piece queen --goal cover', '1\n1 1', 1, /^incomplete/],
  ['coverage', 'R.\n#R', 0, '0 2\n- 0\n'],
  ['count --size 8 --piece queen --distinct', '', 0, '12\n'],
  ['count --size 2 --piece rook --add each', '', 0, '0 1\n1 4\n2 2\n'],
  ['count --size 3 --add king:2,rook:1', '', 0, '4\n'],
  ['svg --size 2 --marks red:1,* --labels 2,2=R --arrows 2,1>1,1 --caption Two', '', 0, />R<\/text>.*>Two<\/text>/],
  ['place --size 3 --piece rook --holes 1,1-2,3', '', 0, '1\n3 1\n'],
  ['attacks --size 3 --piece bishop --at a2', '', 0, '2\n1 2\n3 2\n'],
  ['attacks --size 1x3 --piece king --holes 1,3', '', 0, '1 1 -\n'],
  ['compare --size 3 --at 2,1', '', 0, 'rook, 4\nrook 4\nbishop 2\n'],
  ['check --json', 'R.\n..', 0, '{"conflicts":[],"attacked":"2","unattacked":"1"}\n'],
  ['check --limit 0', 'RR', 1, '0 attacked, 0 unattacked\n'],
  ['verify rooks.txt', '2\n3 3\n4 1\n', 0, /^maximum/],
  ['verify rooks.txt --lexicographic', '2\n3 3\n4 1\n', 1, /^not-first.*\n.*\(3, 1\) comes before \(3, 3\)/],
  ['judge most --piece rook', '1 3\n.#.', 0, '2\n'],
  ['verify rooks.txt', '4 1\n3 3\n', 0, /^maximum/],
  ['verify rooks.txt', '...R\n.R..\nR...\n....', 1, /^short/],
  ['verify --size 2 --piece pook', '2\n1 1\n2 2', 1, /^illegal.*\n\(2, 2\) attacks \(1, 1\)/],
  ['verify --size 4 --piece queen', '[1, 3, 0, 2]', 0, /^maximum/],
  ['verify --size 4 --piece queen', '1 1 2 2', 1, /^illegal/],
  ['verify --size 2 --piece rook --legend X=piece', 'X.\n.X', 0, /^maximum/],
  ['verify rooks.txt --base 1', '{"added":2,"squares":[[3,1],[4,3]],"optimal":true}', 0, /^maximum/],
  ['place --piece rook --legend #=hole', '.#.', 0, '1\n1 1\n'],
  ['place --size 3 --piece rook --given [[1,1],[2,2]]', '', 0, '1\n3 3\n'],
  ['place --size 3 --piece rook --given [[1,1,"king"]]', '', 0, /^2\n/],
  ['place --size 10^9 --piece rook --limit 0', '', 0, '1000000000\n'],
  ['place --size 1,000,000x1e7 --piece rook --limit 0', '', 0, '1000000\n'],
  ['verify --size 5 --piece rook --given 1,1;2,2;3,3', '2 4 4 5 5', 0, /^maximum/],
  ['verify --size 5000 --piece zebra --squares 1,1', '', 3, /^unproved/],
  ['count --size 8 --piece queen --add any --part 1/1', '', 0, '118969\n'],
  ['svg --size 4 --piece king --proof', '', 0, /^<svg.*4 added kings/],
  ['svg --size 1 --piece king --base 0', '', 0, />0<\/text>.*>0<\/text>/],
  ['judge pook', '2\n3\n4', 0, '2\n4\n'],
  ['--help', '', 0, /^Usage/],
  ['--version', '', 0, /^\d+\.\d+\.\d+\n$/],
];

for (const [line, input, status, output] of CASES) {
  test(`nonattack ${line}`, () => {
    const result = run(line, input);
    assert.equal(result.status, status, result.stderr);
    (output instanceof RegExp ? assert.match : assert.equal)(result.stdout, output);
  });
}

test('faults go to standard error, with their cause and exit code', () => {
  const faults = [
    ['plaice', 2, /Unknown command "plaice"/],
    ['place --sise 4', 2, /--sise/],
    ['place --size 4 --piece rook --add 2', 2, /does not take --add/],
    ['place missing.txt', 2, /Cannot read "missing.txt"/],
    ['place --size 4 --piece rook --given 1,1 --given 2,2', 2, /--given is given twice/],
    ['svg --size 4 --piece quen', 2, /Unknown piece/],
    ['place', 2, /no board/],
    ['place --size 4 --piece rook --base 0 --given 0,1;0,3', 2, /\(0, 1\) attacks the one at \(0, 3\)/],
    ['attacks --size 4 --piece rook --base 0 --walls 1,1 --at 1,1', 2, /at \(1, 1\)/],
    ['place --size 4 --piece \x1b[2J', 2, /Unknown piece " \[2J"/],
    ['count --size 4 --piece rook --part 3', 2, /i\/n/],
    ['count --size 24 --piece queen --time-limit 100', 3, /time limit/],
  ];
  for (const [line, status, message] of faults) {
    const result = run(line);
    assert.deepEqual([result.status, result.stdout], [status, ''], line);
    assert.match(result.stderr, message);
  }
});

test("a shell's pipe is read beside --size, and conflicts keep the base", () => {
  const { status, stdout } = spawnSync(
    'sh',
    ['-c', 'echo "(0,0) (0,1)" | "$0" "$1" check --size 2 --piece rook --base 0', process.execPath, CLI],
    { encoding: 'utf8' },
  );
  assert.deepEqual([status, stdout.split('\n')[0]], [1, '(0, 0) attacks (0, 1)']);
});

test('what could be misunderstood is said on standard error', () => {
  for (const [line, answer, note] of [
    ['count --size 3 --piece queen', '8\n', /ways to add 2 queens, the most that fit/],
    ['count --size 3 --piece queen --add 3', '0\n', /^$/],
    ['place --size 2,500 --piece rook --limit 0', '2\n', /read as 2x500/],
  ]) {
    const { stdout, stderr } = run(line);
    assert.equal(stdout, answer);
    assert.match(stderr, note);
  }
});

test('a closed standard error loses no answer', async () => {
  const child = start('count --size 3 --piece queen');
  child.stderr.destroy();
  const [[answer], [status]] = await Promise.all([once(child.stdout, 'data'), once(child, 'close')]);
  assert.deepEqual([String(answer), status], ['8\n', 0]);
});

test('a closed pipe ends the command quietly', async () => {
  const child = start('place --size 900000 --piece rook');
  let complaints = '';
  child.stderr.on('data', (text) => {
    complaints += text;
  });
  child.stdout.once('data', () => child.stdout.destroy());
  assert.deepEqual([(await once(child, 'close'))[0], complaints], [0, '']);
});

test('serve gives out the site and nothing else, until Ctrl-C', async () => {
  const child = start('serve --port 0 --json');
  const { url } = JSON.parse((await once(child.stdout, 'data'))[0]);
  try {
    assert.match(url, /^http:\/\/127\.0\.0\.1:/);
    assert.match(await (await fetch(url)).text(), /<nonattack-board/);
    assert.equal((await fetch(`${url}..%2Fnonattack.wasm`)).status, 404);
  } finally {
    child.kill('SIGINT');
  }
  assert.equal((await once(child, 'close'))[0], 130);
});

test('site copies the static site', () => {
  assert.equal(run('site out/deep').status, 0);
  assert.ok(existsSync(join(cwd, 'out/deep/lessons.html')));
});
