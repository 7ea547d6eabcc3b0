/** Gives a long search a second worker, which looks for better arrangements. Its find is used only if time runs
 * out, so a finished run gives one answer however many workers it had. */
import type { Controls } from './options.ts';
import { poolSize } from './pool.ts';
import type { Output, Request } from './protocol.ts';
import { run } from './run.ts';

/** Most searches end before this. */
const START_AFTER_MS = 1000;
/** Squares. Two searches of a larger board could pass the memory limit that one keeps within. */
const LARGEST_HELPED = 40_000;

/** `sign` is 1 if more pieces are better, and -1 if fewer are. */
export async function runWithHelp(
  request: Request,
  controls: Controls & { timeLimit: number },
  sign: number,
): Promise<Output> {
  const { rows = 0, cols = 0 } = request.options;
  const timeLimit = controls.timeLimit - START_AFTER_MS;
  const workers = Math.min(controls.workers ?? Number.POSITIVE_INFINITY, poolSize());
  // Made only when needed: an abort costs as much as a small board does.
  let stop: AbortController | undefined;
  let help: Promise<Output | undefined> | undefined;
  const start = (): void => {
    stop = new AbortController();
    const options = { ...request.options, favourFinding: 1, proof: 0, lexicographic: 0 };
    help = run({ ...request, options }, { timeLimit, signal: stop.signal }, true).catch(() => undefined);
  };
  const isWorthIt =
    workers > 1 && rows * cols <= LARGEST_HELPED && timeLimit > START_AFTER_MS && Number.isFinite(timeLimit);
  const timer = isWorthIt ? setTimeout(start, START_AFTER_MS) : undefined;
  try {
    const own = await run(request, controls, true);
    const other = own.added === own.bound ? undefined : await help;
    return other && sign * other.added > sign * own.added
      ? { ...other, bound: sign * Math.min(sign * own.bound, sign * other.bound) }
      : own;
  } finally {
    clearTimeout(timer);
    stop?.abort();
  }
}
