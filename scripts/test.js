// Runs the C, Node and browser tests on what is in dist/. `npm test` sets up and builds first.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });

// Apple's Clang has the sanitizers, but not libFuzzer.
const fuzz = /Apple/.test(execFileSync('clang', ['--version'], { encoding: 'utf8' })) ? 'OFF' : 'ON';
run(
  'cmake',
  '-S',
  '.',
  '-B',
  'build/native',
  '-DCMAKE_C_COMPILER=clang',
  '-DNONATTACK_SANITIZE=ON',
  `-DNONATTACK_FUZZ=${fuzz}`,
);
run('cmake', '--build', 'build/native', '--parallel', String(availableParallelism()));

const files = ['c', 'node', 'browser'].flatMap((folder) =>
  readdirSync(`tests/${folder}`)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `tests/${folder}/${name}`),
);
process.exitCode =
  spawnSync(process.execPath, ['--test', '--test-reporter=spec', ...files], { stdio: 'inherit' }).status ?? 1;
