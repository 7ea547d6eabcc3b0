// Drives the module that src/packing/pack.c makes.
import { readFileSync } from 'node:fs';

export function pack(bytes) {
  const c = new WebAssembly.Instance(new WebAssembly.Module(readFileSync('build/wasm/pack.wasm'))).exports;
  const memory = Buffer.from(c.memory.buffer);
  memory.set(bytes, c.input());
  const length = c.pack(bytes.length);
  if (!length) throw new Error(`${bytes.length} bytes are too many to pack. Raise MOST_BYTES in src/packing.`);
  return memory.subarray(c.output(), c.output() + length);
}
