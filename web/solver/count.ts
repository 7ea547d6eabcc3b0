import type { Place } from '../text/naming.ts';
import type { Problem, Square } from '../text/problem.ts';
import { ADD, TRACES } from './abi.ts';
import { bigintOf, requestFor, squareAt } from './codec.ts';
import { type ArrangementOptions, type CountOptions, checkOptions, type StepOptions } from './options.ts';
import type { Output } from './protocol.ts';
import { runLanes, stream } from './run.ts';

export interface Count {
  ways: bigint;
  /** How many pieces each way adds; absent for `add: 'any'`. */
  added?: number;
  method: string;
}

export interface Step {
  kind: 'start' | 'skip' | 'place' | 'remove' | 'done';
  square?: Square;
  text: string;
}

const codeOf = ({ add = 'max' }: ArrangementOptions): number =>
  typeof add === 'number' ? Math.min(add, 2 ** 53) : ADD[add];

/** Counts the arrangements exactly. */
export async function count(problem: Problem, options: CountOptions = {}): Promise<Count> {
  checkOptions(options, 'add', 'part');
  const [part, parts] = options.part ?? [1, 1];
  const outputs = await runLanes(
    requestFor('count', problem, { add: codeOf(options), part: part - 1, parts }),
    options,
  );
  const [{ added, method }] = outputs;
  const ways = outputs.reduce((sum, { numbers }) => sum + bigintOf(numbers), 0n);
  return added < 0 ? { ways, method } : { ways, added: typeof options.add === 'number' ? options.add : added, method };
}

function* arrangementsIn({ numbers, squares }: Output): Generator<Square[]> {
  let index = 0;
  for (const length of numbers) yield Array.from({ length }, () => squareAt(squares, index++));
}

/** A step, and the places that its text names. */
export interface NamedStep {
  step: Step;
  named: Place[];
}

function* stepsIn({ text, groups }: Output): Generator<NamedStep> {
  let index = 0;
  for (const line of text.split('\n').slice(0, -1)) {
    const [kind, row, col, sentence] = line.split('\t') as [Step['kind'], string, string, string];
    const named: Place[] = [];
    for (let place = squareAt(groups, index++); place[0] || place[1]; place = squareAt(groups, index++))
      named.push([place[0] || undefined, place[1] || undefined]);
    const square: Square = [Number(row), Number(col)];
    yield { step: row === '0' ? { kind, text: sentence } : { kind, square, text: sentence }, named };
  }
}

/** Takes its copy of the problem now, but reports any fault when it is first read, as a promise would. */
function lazily<T>(start: () => AsyncGenerator<T, void>): AsyncGenerator<T, void> {
  try {
    return start();
  } catch (error) {
    return (async function* () {
      yield await Promise.reject(error);
    })();
  }
}

/** Lists the arrangements in lexicographic order, only as far as they are read. */
export const arrangements = (problem: Problem, options: ArrangementOptions = {}): AsyncGenerator<Square[], void> =>
  lazily(() => {
    checkOptions(options, 'add');
    return stream(requestFor('arrangements', problem, { add: codeOf(options) }), options, arrangementsIn);
  });

const trace = <T>(
  problem: Problem,
  options: StepOptions,
  itemsOf: (batch: Output) => Iterable<T>,
): AsyncGenerator<T, void> =>
  lazily(() => {
    checkOptions(options, 'method');
    const request = requestFor('steps', problem, { trace: TRACES.indexOf(options.method ?? 'backtracking') });
    return stream(request, options, itemsOf);
  });

/** The moves of a textbook method, each with a sentence, only as far as they are read. */
export const steps = (problem: Problem, options: StepOptions = {}): AsyncGenerator<Step, void> =>
  trace(problem, options, (batch) => Array.from(stepsIn(batch), ({ step }) => step));

/** For the board, which names squares its own way. */
export const namedSteps = (problem: Problem, options: StepOptions): AsyncGenerator<NamedStep, void> =>
  trace(problem, options, stepsIn);
