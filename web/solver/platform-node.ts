import solver from 'embedded:wasm';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Platform } from './messages.ts';

export const platform: Platform = {
  cores: availableParallelism,
  solverBytes: async () => Buffer.from(solver, 'base64'),
  spawn(source, onReply, onDeath) {
    // The parent's flags, such as --input-type=module, would not suit this script.
    const worker = new Worker(`const port = require('node:worker_threads').parentPort;${source}`, {
      eval: true,
      execArgv: [],
    });
    worker.on('message', onReply).on('error', onDeath).on('exit', onDeath);
    return {
      post: (order) => worker.postMessage(order),
      hold: (isNeeded) => (isNeeded ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },
};
