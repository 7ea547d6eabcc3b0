import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { boards, boardsOfEveryKind, SMALL } from '../support/cases.js';
import { encode, module, runRaw } from '../support/raw.js';

const HEADER_FUNCTIONS = 'create destroy figure input output output_bytes set step'
  .split(' ')
  .map((name) => `na_${name}`);

const int32s = (...values) => Buffer.from(Int32Array.from(values).buffer);
const digestOf = (bytes) => bytes.reduce((hash, byte) => (Math.imul(hash, 31) + byte + 1) >>> 0, 0);

test('native and WebAssembly builds give the same bytes, however they are sliced', () => {
  const jobs = [
    ...[
      ...boardsOfEveryKind(100, [
        [8, 8],
        [12, 11],
        [6, 20],
      ]),
    ].flatMap((problem) => [
      ['place', problem, { proof: 1 }],
      ['check', problem],
      ['map', problem],
    ]),
    ...[...boardsOfEveryKind(100, SMALL)].flatMap((problem) => [
      ['count', problem, { add: 3 }],
      ['arrangements', problem],
      ['place', problem, { lexicographic: 1 }],
    ]),
    ...[
      ...boards(
        6,
        [
          [10, 10],
          [6, 18],
        ],
        { pieces: ['queen', 'amazon'], walls: 0, given: 0 },
      ),
    ].map((problem) => ['count', problem]),
  ];
  const input = Buffer.concat(
    jobs
      .map((job) => encode(...job))
      .flatMap(({ task, options, inputs }, i) => [
        int32s(task, 1 + 37 * i, ...options),
        ...inputs.flatMap((bytes) => [int32s(bytes.length), bytes]),
      ]),
  );
  const native = execFileSync(fileURLToPath(new URL('../../build/native/tests/c/run_jobs', import.meta.url)), {
    input,
    encoding: 'utf8',
  }).split('\n');
  for (const [i, [task, problem, options]] of jobs.entries()) {
    for (const budget of [0, 1e9]) {
      const { status, nodes, outputs } = runRaw(task, problem, options, budget);
      assert.equal([status, nodes, ...outputs.map(digestOf)].join(' '), native[i], JSON.stringify(jobs[i]));
    }
  }
});

test('the native library exports no name but those of the header', () => {
  const library = fileURLToPath(new URL('../../build/native/libnonattack.a', import.meta.url));
  const defined = execFileSync('nm', ['-gP', library], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([name, type]) => /^[A-TV-Z]$/.test(type) && !name.startsWith('__')); // The sanitizers add such names.
  assert.deepEqual(defined.map(([name]) => name.replace(/^_/, '')).sort(), HEADER_FUNCTIONS);
});

test('the module exports the header, and imports only the notice of memory growth', () => {
  const names = WebAssembly.Module.exports(module)
    .map(({ name }) => name)
    .filter((name) => name.startsWith('na_'));
  assert.deepEqual(names.sort(), HEADER_FUNCTIONS);
  assert.deepEqual(
    WebAssembly.Module.imports(module).map(({ name }) => name),
    ['emscripten_notify_memory_growth'],
  );
});
