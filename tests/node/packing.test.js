import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { pack } from '../../scripts/pack.js';
import { importSource } from '../support/source.js';

const { unpack } = await importSource('web/solver/unpack.ts');
const unpacker = readFileSync('build/wasm/unpack.wasm');
const comesBack = async (bytes) => assert.ok(Buffer.from(bytes).equals(await unpack(unpacker, pack(bytes))));

test('the solver unpacks to the very same bytes, from far fewer than deflate needs', async () => {
  const solver = readFileSync('dist/nonattack.wasm');
  await comesBack(solver);
  assert.ok(pack(solver).length < 0.8 * deflateSync(solver, { level: 9 }).length);
});

test('any bytes come back: none, noise, and long runs that end in a surprise', async () => {
  for (const run of [0, 1, 2047, 2048, 100_000]) {
    await comesBack(Buffer.alloc(run));
    await comesBack(Buffer.from([...Buffer.alloc(run, 0xff), 0x41, 0]));
  }
  const noise = fc.uint8Array({ maxLength: 20_000, size: 'max' });
  await fc.assert(fc.asyncProperty(noise, comesBack), { numRuns: 20, seed: Number(process.env.SEED ?? 1) });
});

test('too much to pack is refused', () => {
  assert.throws(() => pack(Buffer.alloc(2 ** 20 + 1)), /too many to pack/);
});
