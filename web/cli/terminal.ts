/** Files, pipes and the progress line. */

import { createReadStream, fstatSync } from 'node:fs';
import type { Progress } from '../solver/options.ts';
import { messageOf, misuse, NonattackError, shown } from '../text/error.ts';
import { checkTextLength, decode } from '../text/source.ts';
import { say } from '../words/phrase.ts';
import { english } from '../words/voice.ts';

/** A file, or standard input for `-`. Stops reading as soon as the limit is passed. */
export async function readText(file = '-'): Promise<string> {
  if (file === '-' && process.stdin.isTTY) warn('Reading from the terminal; end with Ctrl-D.');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      length += chunk.length;
      checkTextLength(length);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof NonattackError) throw error;
    misuse(`Cannot read ${shown(file)}: ${messageOf(error)}`);
  }
  return decode(Buffer.concat(chunks));
}

/** A program that starts this one often leaves its input open and empty, but on a socket. */
export function isInputRedirected(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

let isShowingProgress = false;

export function clearProgress(): void {
  if (isShowingProgress) process.stderr.write('\r\x1b[K');
  isShowingProgress = false;
}

function progressLine({ fraction, added, score, bound, passed, shrinking }: Progress): string | undefined {
  if (passed !== undefined) return english(shrinking ? say('test-shrinking') : say('test-running', { count: passed }));
  if (fraction !== undefined) return fraction < 1 ? `${(100 * fraction).toFixed(1)}% done` : undefined;
  if (score !== undefined) return score === bound ? undefined : `${score} scored, at most ${bound}`;
  return added === bound
    ? undefined
    : `${added} found, at ${Number(bound) < Number(added) ? 'least' : 'most'} ${bound}`;
}

export function showProgress(progress: Progress): void {
  const line = process.stderr.isTTY && progressLine(progress);
  if (!line) return;
  clearProgress();
  process.stderr.write(line);
  isShowingProgress = true;
}

/** Without the control characters that a user's text might carry, which could command the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`nonattack: ${printable(message)}\n`);
}
