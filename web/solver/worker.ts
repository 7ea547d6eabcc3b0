/** The script that every worker runs. It is bundled into a string, and started from that. */

import { wordsIn } from '../text/error.ts';
import { asFailure } from './job.ts';
import type { Order, Reply } from './messages.ts';
import { LocalSession } from './session.ts';

/** The worker's global scope, or Node's `parentPort`: each platform's `spawn` supplies it. */
declare const port: {
  postMessage(reply: Reply, transfer?: Transferable[]): void;
  addEventListener(type: 'message', listener: (event: { data: Order }) => void): void;
};

const REPORT_EVERY_MS = 40;

const sessions = new Map<number, LocalSession>();
let module: WebAssembly.Module;

async function answer(id: number, session: LocalSession): Promise<void> {
  try {
    const output = await session.next();
    port.postMessage({ kind: 'output', id, output }, [output.records.buffer as ArrayBuffer]);
  } catch (error) {
    const failure = asFailure(error);
    const { code, message, squares } = failure;
    port.postMessage({ kind: 'error', id, code, message, squares, words: wordsIn(failure) });
  }
}

port.addEventListener('message', ({ data: order }) => {
  if (order.kind === 'module') {
    module = order.module;
    port.postMessage({ kind: 'ready' });
    return;
  }
  const { id } = order;
  if (order.kind === 'open') {
    let reportedAt = Number.NEGATIVE_INFINITY;
    const session = new LocalSession(module, order.request, (figures) => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      port.postMessage({ kind: 'figures', id, figures });
    });
    sessions.set(id, session);
    return;
  }
  const session = sessions.get(id);
  if (order.kind === 'close') sessions.delete(id);
  if (session && order.kind === 'next') void answer(id, session);
  else session?.[order.kind]();
});
