import { misuse } from '../text/error.ts';
import { checkPiece, type Given, type Problem, type Square } from '../text/problem.ts';
import { requestFor } from './codec.ts';
import { type Add, type CountOptions, checkOptions, codeOf, type ListOptions, type PieceSet } from './options.ts';
import { recordsIn } from './output.ts';
import type { Output, Request } from './protocol.ts';
import { lazily, runLanes, stream } from './run.ts';

export interface Count {
  ways: bigint;
  /** How many pieces each way adds; absent for `add: 'any'` and `'each'`. */
  added?: number;
  /** For `add: 'each'`: the ways for 0, 1, 2… pieces, up to the last that has any. */
  bySize?: bigint[];
  method: string;
}

/** In the order in which arrangements name them. */
const namesIn = (add: Add | undefined): string[] => (typeof add === 'object' ? Object.keys(add).sort() : []);

function requestTo(
  task: Request['task'],
  problem: Problem,
  { add = 'max', distinct, part = [1, 1] }: CountOptions,
  offset = 0,
): Request {
  const pieces = namesIn(add);
  for (const piece of pieces) checkPiece(piece);
  const options = { add: codeOf(add), distinct: distinct ? 1 : 0, part: part[0] - 1, parts: part[1], offset };
  const request = requestFor(task, problem, options, { pieces });
  const copiesOf = (i: number): number => Math.min((add as PieceSet)[pieces[i] as string] as number, 2 ** 30);
  return { ...request, list: Int32Array.from([...request.list].flatMap((type, i) => [type, copiesOf(i)])) };
}

const total = (terms: bigint[]): bigint => terms.reduce((sum, term) => sum + term, 0n);

/** Counts the arrangements exactly. */
export async function count(problem: Problem, options: CountOptions = {}): Promise<Count> {
  checkOptions(options, 'add', 'distinct', 'part');
  const { add } = options;
  const asked = typeof add === 'object' ? Object.values(add).reduce((sum, copies) => sum + copies, 0) : add;
  const outputs = await runLanes(requestTo('count', problem, options), options);
  const [{ added, method, divisor }] = outputs;
  const lanes = outputs.map((output) => Array.from(recordsIn(output, 'ways'), ({ ways }) => ways));
  const sums = Array.from(
    { length: Math.max(...lanes.map(({ length }) => length)) },
    (_, size) => total(lanes.map((lane) => lane[size] ?? 0n)) / BigInt(divisor || 1),
  );
  const ways = total(sums);
  if (add === 'each') return { ways, bySize: sums, method };
  return add === 'any' ? { ways, method } : { ways, added: typeof asked === 'number' ? asked : added, method };
}

function* arrangementsIn(batch: Output, names: string[]): Generator<Given[]> {
  for (const record of recordsIn(batch, 'arrangement', 'mixedArrangement'))
    yield record.kind === 'arrangement'
      ? record.squares.toArray()
      : record.pieces.toArray().map(({ square, piece }): Given => [...square, names[piece] as string]);
}

/** Lists the arrangements in lexicographic order, from `offset`, and only as far as they are read. */
export function arrangements(
  problem: Problem,
  options: ListOptions<PieceSet> & { add: PieceSet },
): AsyncGenerator<[row: number, col: number, piece: string][], void>;
export function arrangements(problem: Problem, options?: ListOptions): AsyncGenerator<Square[], void>;
export function arrangements(problem: Problem, options: ListOptions<Add> = {}): AsyncGenerator<Given[], void> {
  return lazily(() => {
    checkOptions(
      typeof options?.offset === 'bigint' ? { ...options, offset: Number(options.offset) } : (options as CountOptions),
      'add',
      'distinct',
      'offset',
    );
    const { offset = 0 } = options;
    if (offset > Number.MAX_SAFE_INTEGER)
      misuse(`The option offset is ${offset}, past the limit of ${Number.MAX_SAFE_INTEGER}.`, 'limit');
    const names = namesIn(options.add);
    return stream(requestTo('arrangements', problem, options, Number(offset)), options, (batch) =>
      arrangementsIn(batch, names),
    );
  });
}
