// `nonattack stress` on Python programs. The peer is the same number of bare starts of Python, one after another.
import { execFileSync, spawnSync } from 'node:child_process';
import { figure, mustAgree, pathOf, table, verdict } from './contest.js';

const READ = 'import sys\nn, *rest = map(int, sys.stdin.read().split())\n';
const RIGHT = {
  rooks: `${READ}rows, cols = (sorted(set(range(1, n + 1)) - set(rest[axis::2])) for axis in (1, 2))
print(len(rows))
print("\\n".join(f"{row} {col}" for row, col in zip(rows, cols)))`,
  'rook-or-bishop': `${READ}print("Both," if 2 * rest[0] == 2 * rest[1] == n + 1 else "Rook,", 2 * (n - 1))`,
  pook: `${READ}print("\\n".join(str(side - (side in (2, 3))) for side in rest))`,
};
/** The right text, and what takes its place. */
const SLIPS = {
  rooks: ['zip(rows, cols)', 'zip(rows, cols[::-1])'],
  'rook-or-bishop': ['== n + 1', '== n + 1 == 2'],
  pook: ['(2, 3)', '(2,)'],
};
const STARTS = 200;

function secondsOf(action) {
  const started = performance.now();
  action();
  return (performance.now() - started) / 1000;
}

export function stress() {
  // A version manager's wrapper may take longer to start than Python does.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  const timed = (name, code, exit) =>
    secondsOf(() => {
      const { status } = spawnSync(process.execPath, [
        pathOf('../dist/node/cli.js'),
        'stress',
        name,
        '--',
        python,
        '-c',
        code,
      ]);
      mustAgree(name, status === exit);
    });
  const peer = secondsOf(() => Array.from({ length: STARTS }, () => spawnSync(python, ['-c', ''])));
  const times = Object.entries(RIGHT).map(([name, code]) => [
    name,
    timed(name, code, 0),
    timed(name, code.replace(...SLIPS[name]), 1),
  ]);
  table([
    ['Problem', 'A right program is cleared, s', `Ratio to ${STARTS} starts of Python`, 'A small fault is found, s'],
    ...times.map(([name, cleared, found]) => [name, ...[cleared, cleared / peer, found].map(figure)]),
  ]);
  verdict(
    'A right solution is cleared within 10 s',
    times.every(([, cleared]) => cleared <= 10),
  );
  verdict(
    'A fault on a small input is found within 2 s',
    times.every(([, , found]) => found <= 2),
  );
}
