/** Shares a thread among all our work, and gives the event loop a turn every few milliseconds. */
export const SLICE_MS = 10;
/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

let turnStart = 0;
let breath: Promise<void> | undefined;

/** In a Node worker a MessageChannel would starve other messages; in a browser, timers are slow. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
    if (setImmediate) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs the action once the present turn has time left. Those who wait take turns in order. */
export async function inTurn<T>(action: () => T): Promise<T> {
  while (performance.now() - turnStart >= SLICE_MS) {
    breath ??= nextTask().then(() => {
      breath = undefined;
      turnStart = performance.now();
    });
    await breath;
  }
  return action();
}

export const ITEMS_A_TURN = 10_000;

/** Visits 0 to count - 1, with breaks for the event loop if that is long. */
export async function inSlices(count: number, visit: (index: number) => void): Promise<void> {
  for (let start = 0; start < count; start += ITEMS_A_TURN) {
    const slice = (): void => {
      for (let index = start; index < Math.min(count, start + ITEMS_A_TURN); index++) visit(index);
    };
    if (start) await inTurn(slice);
    else slice();
  }
}
