/** Keeps all the jobs together within the memory ceiling.
 *
 * Nothing tells a stream that its reader has gone for good. So a stream that waits to be read keeps
 * its job only while there is room, and the one that has waited longest gives way first. */
import { pastLimit } from '../text/error.ts';
import { say } from '../words/phrase.ts';

const CEILING = 2 ** 30;
const MOST_FOR_IDLE = CEILING / 2;
/** Each job has an instance of the module, and an engine allows only so many. */
const MOST_IDLE = 32;

/** What every running job last said it holds. */
const running = new Map<object, number>();
/** For each waiting stream, oldest first: how to drop its job, and what that frees. */
const idle = new Map<() => void, number>();

const sum = (holders: Map<unknown, number>): number => [...holders.values()].reduce((total, bytes) => total + bytes, 0);

function makeRoom(): void {
  for (const drop of idle.keys()) {
    if (idle.size <= MOST_IDLE && sum(idle) <= Math.min(MOST_FOR_IDLE, CEILING - sum(running))) return;
    // One stream alone may be as large as any job.
    if (idle.size === 1 && sum(idle) + sum(running) <= CEILING) return;
    idle.delete(drop);
    drop();
  }
}

/** Throws if the running jobs pass the ceiling, and this is the largest. */
export function hold(job: object, bytes: number): void {
  running.set(job, bytes);
  makeRoom();
  if (sum(running) > CEILING && bytes >= Math.max(...running.values())) pastLimit(say('memory-shared'));
}

export const release = (job: object): void => void running.delete(job);

export function rest(drop: () => void, bytes: number): void {
  idle.set(drop, bytes);
  makeRoom();
}

export const wake = (drop: () => void): void => void idle.delete(drop);
