/** Runs the reader's JavaScript in a worker, where it cannot touch the page, and can be stopped. */

import { faultOf, type NonattackError } from '../../text/error.ts';
import { say, token } from '../../words/phrase.ts';
import { voice } from '../language.ts';

type Reply =
  { kind: 'ready' | 'no-solve' } | { kind: 'output'; text: string } | { kind: 'error'; text: string; stack: string };

/** The code starts on the first line, so that errors give its own line numbers. It is run afresh for each input, as a
 * judge would run it. */
const sourceOf = (code: string): string => `const start = () => { ${code}
;return typeof solve === 'function' && solve; };
addEventListener('message', async ({ data }) => {
  try {
    const solve = start();
    postMessage(solve ? { kind: 'output', text: String((await solve(data)) ?? '') } : { kind: 'no-solve' });
  } catch (error) {
    postMessage({ kind: 'error', text: String(error), stack: String(error?.stack) });
  }
});
postMessage({ kind: 'ready' });`;

const urlOf = (source: string): string => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** `new Function` puts so many lines before its code. */
const FUNCTION_HEAD_LINES = 2;

/** Firefox reports a worker's syntax error just as it does a policy's refusal: with no message. To tell them apart,
 * another worker compiles the code, without running it. */
async function syntaxErrorIn(code: string): Promise<Pick<ErrorEvent, 'message' | 'lineno'> | undefined> {
  const url = urlOf(`new Function(${JSON.stringify(code)}); throw 'compiled';`);
  const worker = new Worker(url);
  const event = await new Promise<ErrorEvent>((resolve) => {
    worker.onerror = (error) => {
      error.preventDefault();
      resolve(error);
    };
  });
  worker.terminate();
  URL.revokeObjectURL(url);
  return /SyntaxError/.test(event.message)
    ? { message: event.message, lineno: event.lineno - FUNCTION_HEAD_LINES }
    : undefined;
}

export class Sandbox {
  private readonly url: string;
  private readonly lines: number;
  private worker: Worker | undefined;
  private isBusy = false;

  /** `giveUp` is called if the code cannot be tested at all. */
  constructor(
    private readonly code: string,
    private readonly giveUp: (fault: NonattackError) => void,
  ) {
    this.url = urlOf(sourceOf(code));
    this.lines = code.split('\n').length;
  }

  /** Rejects with the text of the code's error. A run that is still going is ended first. */
  async solve(input: string): Promise<string> {
    if (this.isBusy) this.stop();
    this.isBusy = true;
    const worker = this.worker ?? (await this.start());
    const reply = await new Promise<Reply>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(this.textOf(event));
      };
      worker.postMessage(input);
    });
    this.isBusy = false;
    if (reply.kind === 'output') return reply.text;
    if (reply.kind === 'error')
      throw this.located(reply.text, Number(reply.stack.split(`${this.url}:`)[1]?.split(':')[0]));
    this.giveUp(faultOf('invalid', say('test-no-solve')));
    return '';
  }

  close(): void {
    this.stop();
    URL.revokeObjectURL(this.url);
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** It never settles if the worker cannot start. A policy's refusal may be thrown, or come as an event. */
  private start(): Promise<Worker> {
    const forbidden = faultOf('unsupported', say('test-forbidden'));
    return new Promise((resolve) => {
      try {
        const worker = new Worker(this.url);
        this.worker = worker;
        worker.onmessage = () => resolve(worker);
        worker.onerror = async (event) => {
          event.preventDefault();
          const error = event.message ? event : await syntaxErrorIn(this.code);
          this.giveUp(error ? faultOf('invalid', say('test-unreadable', { detail: this.textOf(error) })) : forbidden);
        };
      } catch {
        this.giveUp(forbidden);
      }
    });
  }

  private textOf({ message, lineno }: Pick<ErrorEvent, 'message' | 'lineno'>): string {
    // A bracket that is left open is noticed only after the code's end.
    return this.located(message.replace(/^Uncaught /, ''), Math.min(lineno, this.lines));
  }

  private located(text: string, line: number): string {
    return line >= 1 && line <= this.lines ? voice().text(say('on-line', { line, cause: token(text) })) : text;
  }
}
