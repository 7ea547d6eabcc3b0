/** The boundary: one C job in an instance of its own, so that a trap spoils nothing else. */
import { messageOf, NonattackError, withWords } from '../text/error.ts';
import type { Square } from '../text/problem.ts';
import { say } from '../words/phrase.ts';
import { FIGURES, type Functions, INPUTS, OPTIONS, OUTPUTS, STATUSES, TASKS } from './abi.ts';
import { Cursor } from './cursor.ts';
import { findRecord } from './output.ts';
import type { Figures, Output, Request } from './protocol.ts';

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

/** Work units a step: a fraction of a millisecond, so that the clock is read often enough. */
const STEP = 50_000;
/** Memory never shrinks, so an instance that has grown past this is not kept for reuse. */
const LARGEST_SPARE = 64 * 2 ** 20;
const MOST_SPARES = 2;

const spares: Exports[] = [];
let making: Promise<void> | undefined;

export const hasSpareInstance = (): boolean => spares.length > 0;

/** Callers that wait together share one new instance, which small jobs then pass along. */
export function makeSpareInstance(module: WebAssembly.Module): Promise<void> {
  making ??= WebAssembly.instantiate(module, { env: { emscripten_notify_memory_growth() {} } })
    .then(({ exports }) => {
      const c = exports as unknown as Exports;
      c._initialize();
      spares.push(c);
    })
    .finally(() => {
      making = undefined;
    });
  return making;
}

/** It has its own English, so that a worker need not carry the catalogue. */
export function asFailure(error: unknown): NonattackError {
  if (error instanceof NonattackError) return error;
  const detail = messageOf(error);
  return withWords(new NonattackError('internal', `The solver failed: ${detail}`), say('crashed', { detail }));
}

const decoder = new TextDecoder();

export class Job {
  private readonly c = spares.pop() as Exports;
  private readonly handle: number;
  private status: (typeof STATUSES)[number] = 'working';
  /** Stays true if a call into the instance traps. */
  private isInside = false;

  /** There must be a spare instance. */
  constructor(request: Request) {
    const { c } = this;
    this.handle = c.na_create(TASKS.indexOf(request.task));
    INPUTS.forEach((name, input) => {
      const { buffer, byteOffset, byteLength } = request[name];
      const at = byteLength && c.na_input(this.handle, input, byteLength);
      // The view is made after the allocation, since growing the memory detaches older ones.
      if (at) new Uint8Array(c.memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), at);
    });
    c.na_set(this.handle, OPTIONS.indexOf('recordsOnly'), 1);
    OPTIONS.forEach((name, option) => {
      const value = request.options[name];
      if (value !== undefined) c.na_set(this.handle, option, value);
    });
  }

  /** Steps until there is something to read, or until both the time and the steps are spent. */
  work(until: number, leastSteps = 1): Output | undefined {
    let steps = 0;
    this.isInside = true;
    do this.status = STATUSES[this.c.na_step(this.handle, STEP)] ?? 'limit';
    while (this.status === 'working' && (++steps < leastSteps || performance.now() < until));
    this.isInside = false;
    if (this.status === 'working') return undefined;
    if (this.status !== 'batch' && this.status !== 'done')
      throw withWords(
        new NonattackError(this.status, this.text('error'), this.namedSquares()),
        JSON.parse(this.text('phrase')),
      );
    return Object.assign(this.figures(), {
      done: this.status === 'done',
      records: this.ints('records'),
      method: this.text('method'),
      formula: this.text('formula'),
      phrase: this.text('phrase'),
    });
  }

  figures(): Figures {
    const figures = {} as Figures;
    FIGURES.forEach((name, figure) => {
      figures[name] = this.c.na_figure(this.handle, figure);
    });
    if (figures.divisible) figures.maximum = this.maximum();
    return figures;
  }

  settle(): void {
    this.c.na_set(this.handle, OPTIONS.indexOf('settle'), 1);
  }

  destroy(): void {
    if (this.isInside || spares.length >= MOST_SPARES || this.c.memory.buffer.byteLength > LARGEST_SPARE) return;
    this.c.na_destroy(this.handle);
    spares.push(this.c);
  }

  private namedSquares(): Square[] {
    const ints = this.ints('squares');
    const cursor = new Cursor(ints, 0);
    return Array.from({ length: ints.length / 2 }, () => cursor.square());
  }

  private maximum(): Int32Array {
    const squares = findRecord({ records: this.ints('records') }, 'arrangement')?.squares.toArray() ?? [];
    return Int32Array.from(squares.flat());
  }

  private bytes(name: (typeof OUTPUTS)[number]): Uint8Array {
    const output = OUTPUTS.indexOf(name);
    return new Uint8Array(
      this.c.memory.buffer,
      this.c.na_output(this.handle, output) >>> 0,
      this.c.na_output_bytes(this.handle, output),
    );
  }

  private ints(name: (typeof OUTPUTS)[number]): Int32Array {
    const { buffer, byteOffset, length } = this.bytes(name);
    return new Int32Array(buffer, byteOffset, length / 4).slice();
  }

  private text(name: (typeof OUTPUTS)[number]): string {
    const bytes = this.bytes(name);
    return bytes.length ? decoder.decode(bytes) : '';
  }
}
