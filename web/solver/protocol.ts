/** What goes into a job and what comes out, and the messages that carry them between the pool and a worker. */
import type { ErrorCode } from '../text/error.ts';
import type { Square } from '../text/problem.ts';
import type { FIGURES, OPTIONS, TASKS } from './abi.ts';

export interface Request {
  task: (typeof TASKS)[number];
  pieces: Uint8Array;
  marks: Int32Array;
  list: Int32Array;
  regions: Int32Array;
  options: Partial<Record<(typeof OPTIONS)[number], number>>;
}

export interface Figures extends Record<(typeof FIGURES)[number], number> {
  /** Once a count is divisible: what its lanes take as their list, so that none proves the maximum again. */
  maximum?: Int32Array;
}

/** A job's answer, or one batch of a stream. */
export interface Output
  extends Figures,
    Record<'squares' | 'numbers' | 'groups' | 'rays', Int32Array>,
    Record<'method' | 'formula' | 'text', string> {
  done: boolean;
}

export type Order =
  | { kind: 'module'; module: WebAssembly.Module }
  | { kind: 'open'; id: number; request: Request }
  | { kind: 'next' | 'settle' | 'close'; id: number };

export type Reply =
  | { kind: 'ready' }
  | { kind: 'figures'; id: number; figures: Figures }
  | { kind: 'output'; id: number; output: Output }
  | { kind: 'error'; id: number; code: ErrorCode; message: string; squares: Square[] };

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
