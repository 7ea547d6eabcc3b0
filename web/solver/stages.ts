/** A search that hands over its best so far, for the board. */
import type { Square } from '../text/problem.ts';
import type { List } from './cursor.ts';
import type { Controls } from './options.ts';
import { arrangementOf, findRecord } from './output.ts';
import type { Output, Request } from './protocol.ts';
import { Call } from './run.ts';
import { inSlices } from './turns.ts';

/** The best so far, time after time, and whether it is the last. The search goes on only as far as it is read, and
 * ends as it would with no time limit. */
export type Stages<Result> = AsyncGenerator<[Result, boolean], void>;

/** Work units between the stages of a search: a fifth of a second or so. */
const STAGE = 60e6;

/** Sorts as numbers, which is far quicker than as squares. A board that is searched is small enough for that. */
async function sortedSquares(list: List<Square>): Promise<Square[]> {
  const ROW = 2 ** 26;
  const keys = new Float64Array(list.length);
  await list.visit(([row, col], index) => {
    keys[index] = row * ROW + col;
  });
  keys.sort();
  const squares: Square[] = [];
  await inSlices(keys.length, (index) => {
    const key = keys[index] as number;
    squares.push([Math.floor(key / ROW), key % ROW]);
  });
  return squares;
}

export async function* inStages<Result>(
  request: Request,
  controls: Controls,
  resultOf: (output: Output, squares: Square[]) => Result | Promise<Result>,
): Stages<Result> {
  const call = new Call({ ...request, options: { ...request.options, reportEvery: STAGE } }, controls);
  try {
    for (let squares: Square[] = []; ; ) {
      const [output] = (await call.next()) as [Output];
      if (output.done) {
        call.close();
        return yield [await resultOf(output, await arrangementOf(output)), true];
      }
      const better = findRecord(output, 'arrangement');
      if (better) squares = await sortedSquares(better.squares);
      yield [await resultOf(output, squares), false];
    }
  } finally {
    call.close();
  }
}
