/** Someone's program, run on one input at a time as a judge would run it. */

import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { misuse, shown } from '../text/error.ts';

interface Run {
  /** The standard output or, for a crash, how the program ended and the end of its standard error. */
  got: string;
  hasCrashed: boolean;
  /** A program that opens /dev/stdin afresh may have read its input unseen. */
  hasRead: boolean;
}

/** The longest right output is under 2 MB. */
const MOST_OUTPUT_MB = 16;
/** Of the standard error, the last characters and lines that are kept. */
const ERRORS_KEPT = 8000;
const ERROR_LINES = 100;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32';

const alive = new Set<ChildProcess>();

/** Ends whatever the program has started, too. */
function kill(child: ChildProcess): void {
  if (!alive.delete(child) || child.pid === undefined) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // It has left nothing running.
  }
}

process.on('exit', () => alive.forEach(kill));

/** Node's pipes are sockets, which a program cannot open as /dev/stdin. A file it can. */
function openInput(input: string): number {
  const path = join(tmpdir(), `nonattack-${randomUUID()}`);
  writeFileSync(path, input, { flag: 'wx' });
  const descriptor = openSync(path, 'r');
  unlinkSync(path);
  return descriptor;
}

function cannotStart(file: string, { code, message }: NodeJS.ErrnoException): never {
  const refuse = (why: string): never => misuse(`Cannot start ${shown(file)}: ${why}`);
  if (code === 'EACCES')
    refuse('it is not executable. For a script, name its interpreter first, as in: python3 rooks.py');
  if (code !== 'ENOENT') refuse(message);
  if (existsSync(file))
    refuse(
      file.includes('/')
        ? 'the interpreter on its first line is missing.'
        : `write ./${file} for a program in this folder.`,
    );
  return refuse(
    /\s/.test(file) ? 'no shell reads the command, so do not put it in quotes.' : 'there is no such program.',
  );
}

async function outcomeOf(child: ChildProcess, stop: AbortSignal): Promise<Omit<Run, 'hasRead'>> {
  const output: Buffer[] = [];
  let room = MOST_OUTPUT_MB * 2 ** 20;
  let errors = '';
  const end = (): void => {
    kill(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  child.stdout?.on('data', (chunk: Buffer) => {
    output.push(chunk);
    room -= chunk.length;
    if (room < 0) end();
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-ERRORS_KEPT);
  });
  // What it left running would hold the output open.
  child.on('exit', () => kill(child));
  stop.addEventListener('abort', end);
  const [status, signal] = await once(child, 'close');
  const text = Buffer.concat(output, room < 0 ? ERRORS_KEPT : undefined).toString();
  if (room < 0)
    return { got: `It was stopped after ${MOST_OUTPUT_MB} MB of output, which starts:\n${text}`, hasCrashed: true };
  if (status === 0) return { got: text, hasCrashed: false };
  const kept = errors.trimEnd().split('\n').slice(-ERROR_LINES).join('\n');
  const ending = signal ? `It was ended by the signal ${signal}.` : `It ended with the exit code ${status}.`;
  return { got: `${ending}\n${kept}`.trimEnd(), hasCrashed: true };
}

/** With no shell. Rejects if the program cannot be started. */
export async function runProgram([file = '', ...args]: string[], input: string, stop: AbortSignal): Promise<Run> {
  const descriptor = openInput(input);
  try {
    const child = spawn(file, args, { stdio: [descriptor, 'pipe', 'pipe'], detached: HAS_GROUPS });
    alive.add(child);
    const outcome = await outcomeOf(child, stop);
    // The program shares this descriptor's place in the file.
    return {
      ...outcome,
      hasRead: readSync(descriptor, Buffer.alloc(input.length), 0, input.length, null) < input.length,
    };
  } catch (error) {
    return cannotStart(file, error as NodeJS.ErrnoException);
  } finally {
    closeSync(descriptor);
  }
}
