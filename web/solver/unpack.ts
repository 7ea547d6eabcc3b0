/** Drives the module that src/packing/unpack.c makes. */
import { inTurn } from './turns.ts';

interface Unpacker {
  memory: WebAssembly.Memory;
  input(): number;
  output(): number;
  unpack(): number;
}

export async function unpack(unpacker: Uint8Array<ArrayBuffer>, packed: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const { exports } = await WebAssembly.instantiate(await WebAssembly.compile(unpacker));
  const c = exports as unknown as Unpacker;
  const memory = new Uint8Array(c.memory.buffer);
  memory.set(packed, c.input());
  let length = -1;
  while (length < 0) length = await inTurn(c.unpack);
  return memory.slice(c.output(), c.output() + length);
}
