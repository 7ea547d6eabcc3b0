import solver from 'embedded:wasm';
import type { Platform } from './messages.ts';

function solverBytes(): Promise<ArrayBuffer> {
  const text = atob(solver);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

let url: string | undefined;

export const platform: Platform = {
  cores: () => globalThis.navigator?.hardwareConcurrency || 2,
  solverBytes,
  spawn(source, onReply, onDeath) {
    // A classic worker from a blob is the only kind that starts from file://.
    url ??= URL.createObjectURL(
      new Blob(
        [`const port = self; self.onmessageerror = () => { throw new Error('unreadable message'); };${source}`],
        { type: 'text/javascript' },
      ),
    );
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      onDeath();
    };
    return { post: (order) => worker.postMessage(order), hold() {}, end: () => worker.terminate() };
  },
};
