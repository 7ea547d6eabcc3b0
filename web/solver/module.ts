import { platform } from 'embedded:platform';
import { faultOf, messageOf } from '../text/error.ts';
import { say } from '../words/phrase.ts';
import { FLOOR } from './floor.ts';

let loading: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await platform.solverBytes());
  } catch (error) {
    loading = undefined;
    throw faultOf('unsupported', say('no-start', { browsers: FLOOR, detail: messageOf(error) }));
  }
}

/** The one compiled module, which every instance and worker shares. */
export function solverModule(): Promise<WebAssembly.Module> {
  loading ??= compile();
  return loading;
}
