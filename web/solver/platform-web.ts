import type { Platform } from './protocol.ts';

let url: string | undefined;

export const platform: Platform = {
  cores: () => globalThis.navigator?.hardwareConcurrency || 2,
  inflate(packed) {
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  },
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
