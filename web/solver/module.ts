import { platform } from 'embedded:platform';
import { messageOf, NonattackError } from '../text/error.ts';
import { FLOOR } from './floor.ts';

let loading: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await platform.solverBytes());
  } catch (error) {
    loading = undefined;
    throw new NonattackError(
      'unsupported',
      `The solver could not start. It needs WebAssembly with SIMD (${FLOOR}) and, under a content security policy, 'wasm-unsafe-eval'. ` +
        `(${messageOf(error)})`,
    );
  }
}

/** The one compiled module, which every instance and worker shares. */
export function solverModule(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}
