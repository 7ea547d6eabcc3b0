// Runs each test that tests/c/CMakeLists.txt registers.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';

const cwd = new URL('../../build/native', import.meta.url);
const { tests } = JSON.parse(execFileSync('ctest', ['--show-only=json-v1'], { cwd }));
assert.ok(tests.length >= 2);

for (const { name, command } of tests) {
  test(`C: ${name}`, () => {
    const { status, stderr } = spawnSync(command[0], command.slice(1), { cwd, encoding: 'utf8', maxBuffer: 2 ** 26 });
    assert.equal(status, 0, stderr.slice(-4000));
  });
}
