/** Gives a long search a second worker, which looks for better arrangements. Its find is used only if the search is
 * cut short, so a finished run gives one answer however many workers it had. */
import type { Controls } from './options.ts';
import { poolSize } from './pool.ts';
import type { Output, Request } from './protocol.ts';
import { run } from './run.ts';
import type { Stages } from './stages.ts';

/** Most searches end before this. */
const START_AFTER_MS = 1000;
/** Squares. Two searches of a larger board could pass the memory limit that one keeps within. */
const LARGEST_HELPED = 40_000;

interface Standing {
  added: number;
  bound: number;
}

function canBeHelped({ options: { rows = 0, cols = 0 } }: Request, { workers = Infinity }: Controls): boolean {
  return workers > 1 && rows * cols <= LARGEST_HELPED && poolSize() > 1;
}

function forFinding(request: Request): Request {
  return { ...request, options: { ...request.options, favourFinding: 1, proof: 0, lexicographic: 0 } };
}

/** `sign` is 1 if more pieces are better, and -1 if fewer are. */
function betterOf<Result extends Standing>(own: Result, other: Result | undefined, sign: number): Result {
  if (!other || sign * other.added <= sign * own.added) return own;
  return { ...other, bound: sign * Math.min(sign * own.bound, sign * other.bound) };
}

export async function runWithHelp(
  request: Request,
  controls: Controls & { timeLimit: number },
  sign: number,
): Promise<Output> {
  const timeLimit = controls.timeLimit - START_AFTER_MS;
  // Made only when needed: an abort costs as much as a small board does.
  let stop: AbortController | undefined;
  let help: Promise<Output | undefined> | undefined;
  const start = (): void => {
    stop = new AbortController();
    help = run(forFinding(request), { timeLimit, signal: stop.signal }, true).catch(() => undefined);
  };
  const isWorthIt = canBeHelped(request, controls) && timeLimit > 0 && Number.isFinite(timeLimit);
  const timer = isWorthIt ? setTimeout(start, START_AFTER_MS) : undefined;
  try {
    const own = await run(request, controls, true);
    return betterOf(own, own.added === own.bound ? undefined : await help, sign);
  } finally {
    clearTimeout(timer);
    stop?.abort();
  }
}

/** The same for a search in stages. The second worker goes on only while a stage is awaited. */
export async function* stagesWithHelp<Result extends Standing & { optimal: boolean }>(
  request: Request,
  controls: Controls,
  sign: number,
  stagesOf: (request: Request, controls: Controls) => Stages<Result>,
): Stages<Result> {
  const startAt = canBeHelped(request, controls) ? performance.now() + START_AFTER_MS : Infinity;
  const stop = new AbortController();
  const help = stagesOf(forFinding(request), { signal: stop.signal });
  let found: Result | undefined;
  let isAwaited = true;
  let isHelping = false;
  const helpMeanwhile = async (): Promise<void> => {
    isHelping = true;
    while (isAwaited) {
      const stage = await help.next().catch(() => undefined);
      if (!stage?.value) return;
      [found] = stage.value;
    }
    isHelping = false;
  };
  try {
    for await (const [own, isLast] of stagesOf(request, controls)) {
      const best = isLast && own.optimal ? own : betterOf(own, found, sign);
      isAwaited = false;
      if (isLast) stop.abort();
      yield [{ ...best, optimal: best.added === best.bound }, isLast];
      isAwaited = true;
      if (!isLast && !isHelping && performance.now() > startAt) void helpMeanwhile();
    }
  } finally {
    stop.abort();
    void help.return();
  }
}
