// The commands that run or grade someone's own program.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'nonattack-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (args, input = '') => spawnSync(process.execPath, [CLI, ...args], { input, cwd, encoding: 'utf8' });
const PATIENT = ['--time-limit', '600000'];
const stress = (flags, ...command) => run(['stress', ...flags.split(' '), ...PATIENT, '--', ...command]);
const POOKS = 'NR > 1 { print ($1 == 2 || $1 == 3) ? $1 - 1 : $1 }';

test('a right program passes, and may open /dev/stdin', () => {
  const { status, stdout } = stress('pook --tests 20', 'sh', '-c', `cat /dev/stdin | awk '${POOKS}'`);
  assert.deepEqual([status, stdout], [0, 'Your solution passed all 20 tests.\n']);
});

test('the failure is the same however many programs run at once', () => {
  const [alone, together] = [1, 5].map((lanes) =>
    stress(`pook --json --workers ${lanes}`, 'awk', POOKS.replace('== 2', '> 700 || $1 == 2')),
  );
  assert.equal(alone.status, 1);
  assert.deepEqual(JSON.parse(alone.stdout).failure, {
    input: '1\n701\n',
    expected: '701\n',
    got: '700\n',
    reason: 'wrong',
  });
  assert.equal(together.stdout, alone.stdout);
});

test('each way to fail has its own report', () => {
  for (const [command, report] of [
    [['yes'], /stopped after 16 MB of output/],
    [['echo', '1'], /^Wrong answer.*\nThe program seems not to read its input/],
    [['awk', '{ print 7 }'], /^Wrong answer.*"7"\.\n\nInput/],
    [['sh', '-c', 'seq 50 >&2; exit 3'], /crashed.*exit code 3\.\n {2}1\n.*\.\.\..* 50\n/s],
    [['sh', '-c', 'kill -SEGV $$'], /signal SIGSEGV/],
    [['printf', '\\033[2J'], /^[\P{Cc}\n]*$/u],
    [['echo', '--timeLimit', '$HOME;'], /Got:\n {2}--timeLimit \$HOME;\n/],
  ]) {
    const { status, stdout } = stress('pook', ...command);
    assert.equal(status, 1, command);
    assert.match(stdout, report);
  }
  assert.match(
    stress('ways --piece king --with-holes', 'awk', 'END { print 1 }').stdout,
    /#v=1&size=1x2&piece=king&mode=count\n$/,
  );
  assert.match(run(['stress', 'pook', '--time-limit', '50', '--', 'sleep', '600']).stdout, /^Too slow.* 50 ms/);
});

test('a program that cannot be started is bad input', () => {
  writeFileSync(join(cwd, 'mine'), '');
  for (const [command, message] of [
    [[], /needs a program/],
    [['no-such-program'], /no such program/],
    [['python3 rooks.py'], /do not put it in quotes/],
    [['mine'], /write \.\/mine/],
    [['./mine'], /not executable/],
  ]) {
    const { status, stderr } = stress('rooks', ...command);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('nothing that a program starts outlives it, or the command', async () => {
  // The program's child holds a connection, which closes when it dies.
  const path = join(cwd, 'alive');
  const server = createServer().listen(path);
  writeFileSync(
    join(cwd, 'child.cjs'),
    `require('net').connect(${JSON.stringify(path)}, () => process.send('up')); setInterval(() => {}, 1e6);`,
  );
  for (const signal of [undefined, 'SIGINT', 'SIGTERM']) {
    const code = `require('child_process').fork('child.cjs', { execArgv: [] }).on('message', () => ${signal ? 0 : 'process.exit(1)'})`;
    const command = spawn(
      process.execPath,
      [CLI, 'stress', 'rooks', '--workers', '1', ...PATIENT, '--', process.execPath, '-e', code],
      { cwd },
    );
    const exited = once(command, 'exit');
    const [connection] = await once(server, 'connection');
    const closed = once(connection.resume(), 'close');
    if (signal) command.kill(signal);
    await closed;
    assert.equal((await exited)[0], { SIGINT: 130, SIGTERM: 143 }[signal] ?? 1);
  }
  server.close();
});

test('verify --judge names the first difference', () => {
  const INPUTS = { rooks: '4 2\n1 4\n2 2', 'rook-or-bishop': 'N = 3, R = 2, C = 1', pook: '3\n1 2 5' };
  for (const [name, answer, report] of [
    ['rooks', '2 \r\n3 1\r\n4  3', /^right/],
    ['rooks', '2\n3 3\n4 1', /^not-first: Your rooks are legal, but \(3, 1\) comes before \(3, 3\)/],
    ['rooks', '2\n4 3\n3 1', /^wrong: .*\(3, 1\) must be listed before \(4, 3\)/],
    ['rooks', '1\n3 1', /^short: You add 1, but there is room for 2/],
    ['rooks', '2\n3 1\n4 1', /^illegal: .*attacks/],
    ['rooks', '2\n2 0\n3 2', /^illegal: \(2, 0\) is off.*count from 1/],
    ['rooks', '2\n2 2\n3 1', /^illegal: .*\(2, 2\), which has a given one/],
    ['rooks', '2\n3 1\n3 1', /^illegal: You list \(3, 1\) twice/],
    ['rooks', '3 1\n4 3', /^wrong: Your output starts with 3, but .* 2/],
    ['rooks', '2\n3 1\n4', /^wrong: Your count, 2, is right.* 3 numbers follow/],
    ['rooks', '2\n3.0 1\n4 3', /^wrong: .*whole numbers.*"3.0"/],
    ['rooks', '\n', /^wrong: There is no output/],
    ['rook-or-bishop', 'Rook, 4\n', /^right/],
    ['rook-or-bishop', 'Rook 4', /"Rook,", you have "Rook"/],
    ['pook', '1 1 5', /^right/],
    ['pook', '1 2 5', /N = 2, which is size 2 of 3, the judge has "1", but you have "2"/],
    ['pook', '1 1', /ends before "5"/],
    ['pook', '1 1 5 5', /goes on with "5"/],
  ]) {
    writeFileSync(join(cwd, 'input.txt'), INPUTS[name]);
    const { status, stdout } = run(['verify', '--judge', name, 'input.txt'], answer);
    assert.match(stdout, report);
    assert.equal(status, stdout.startsWith('right') ? 0 : 1);
  }
  assert.equal(run(['verify', '--judge', 'pook', '--size', '3', 'input.txt']).status, 2);
  assert.equal(run(['verify', '--judge', 'pook']).status, 2);
});
