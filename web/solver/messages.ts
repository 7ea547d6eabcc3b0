/** What passes between the pool and a worker. The public types do not reach this file, which needs the DOM's. */
import type { ErrorCode } from '../text/error.ts';
import type { Square } from '../text/problem.ts';
import type { Words } from '../words/phrase.ts';
import type { Figures, Output, Request } from './protocol.ts';

export type Order =
  | { kind: 'module'; module: WebAssembly.Module }
  | { kind: 'open'; id: number; request: Request }
  | { kind: 'next' | 'settle' | 'close'; id: number };

export type Reply =
  | { kind: 'ready' }
  | { kind: 'figures'; id: number; figures: Figures }
  | { kind: 'output'; id: number; output: Output }
  | { kind: 'error'; id: number; code: ErrorCode; message: string; squares: Square[]; words?: Words };

/** What the pool needs of a worker, in Node or in a browser. */
export interface Thread {
  post(order: Order): void;
  /** Whether the thread should keep the process alive. */
  hold(isNeeded: boolean): void;
  end(): void;
}

export interface Platform {
  cores(): number;
  solverBytes(): Promise<BufferSource>;
  /** May throw if workers are refused, or call `onDeath` later. */
  spawn(source: string, onReply: (reply: Reply) => void, onDeath: () => void): Thread;
}
