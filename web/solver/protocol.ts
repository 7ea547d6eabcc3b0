/** What goes into a job and what comes out. */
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
export interface Output extends Figures {
  done: boolean;
  /** output.ts reads them. */
  records: Int32Array;
  method: string;
  formula: string;
  /** The formula as the JSON of a Phrase. */
  phrase: string;
}
