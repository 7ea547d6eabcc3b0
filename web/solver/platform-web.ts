import packed from 'embedded:packed-wasm';
import unpacker from 'embedded:unpacker';
import type { Platform } from './messages.ts';
import { unpack } from './unpack.ts';

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

let url: string | undefined;

export const platform: Platform = {
  cores: () => globalThis.navigator?.hardwareConcurrency || 2,
  solverBytes: () => unpack(fromBase64(unpacker), fromBase64(packed)),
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
