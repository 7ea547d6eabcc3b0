import type { Arrow, Label, Mark } from '../text/annotations.ts';
import type { Problem, Square } from '../text/problem.ts';
import type { Phrase } from '../words/phrase.ts';
import { TRACES } from './abi.ts';
import { requestFor } from './codec.ts';
import { checkOptions, codeOf, type StepOptions } from './options.ts';
import { recordsIn } from './output.ts';
import type { Output } from './protocol.ts';
import type { Records } from './records.ts';
import { lazily, stream } from './run.ts';

export const STEP_KINDS = ['start', 'skip', 'place', 'remove', 'done', 'found', 'line'] as const;

export interface Step {
  /** `'found'` is a solution or, with a `path`, a larger matching. A `'line'` moves no piece. */
  kind: (typeof STEP_KINDS)[number];
  text: string;
  square?: Square;
  /** The label of the listing's line. */
  line?: string;
  /** As they stand after the step. A list named such as `queen[row]` has an item for each row. */
  vars?: Record<string, number | string | (number | string)[]>;
  /** For a skip: a piece that rules the square out. */
  by?: Square;
  /** For matching: an augmenting path. */
  path?: Square[];
  /** These four are drawn for this step alone, as `toSVG` draws them. */
  groups?: Square[][];
  marks?: Mark[];
  arrows?: Arrow[];
  labels?: Label[];
}

/** The solver's name for the code that its steps follow. */
export type ListingName =
  'scan' | 'pairing' | 'queens' | 'backtracking' | 'row matching' | 'line matching' | 'colour matching';

/** A step, and its text for any language. */
interface ToldStep {
  step: Step;
  phrase: Phrase;
  listing: ListingName;
}

const SUFFIXES = { single: '', list: '', byRow: '[row]', byCol: '[col]' };

function addVariable(step: Step, { name, shape, unit, values }: Records['variable'], base: number): void {
  const shown = values.toArray().map((value) => {
    if (unit === 'count') return Number(value);
    return value ? Number(value) - 1 + base : '';
  });
  step.vars ??= {};
  step.vars[name + SUFFIXES[shape]] = shape === 'single' ? (shown[0] as number) : shown;
}

/** An arrow from each square to the next. */
export const linksOf = (path: Square[]): [Square, Square][] =>
  path.slice(1).map((square, i) => [path[i] as Square, square]);

function addSketch(step: Step, { role, squares }: Records['sketch']): void {
  const all = squares.toArray();
  if (role === 'path') step.path = all;
  else if (role === 'marks') step.marks = all.map((square): Mark => [...square, 'blue']);
  else if (role === 'trail') step.arrows = linksOf(all);
  else {
    step.groups ??= [];
    step.groups.push(all);
  }
}

function stepsIn(batch: Output, { lines }: StepOptions, base = 1): Step[] {
  const all: Step[] = [];
  for (const record of recordsIn(batch, 'step', 'variable', 'sketch')) {
    if (record.kind === 'variable') addVariable(all.at(-1) as Step, record, base);
    else if (record.kind === 'sketch') addSketch(all.at(-1) as Step, record);
    else {
      const { move: kind, square, text, label: line, by } = record;
      all.push({ kind, ...(square[0] && { square }), text, line, ...(by[0] && { by }), ...(lines && { vars: {} }) });
    }
  }
  return all;
}

const trace = <T>(
  problem: Problem,
  options: StepOptions,
  itemsOf: (batch: Output) => Iterable<T>,
): AsyncGenerator<T, void> =>
  lazily(() => {
    checkOptions(options, 'method', 'add', 'all', 'lines');
    const { method = 'backtracking', add = 'max', all, lines } = options;
    const request = requestFor('steps', problem, {
      trace: TRACES.indexOf(method),
      add: codeOf(add),
      all: all ? 1 : 0,
      lines: lines ? 1 : 0,
    });
    return stream(request, options, itemsOf);
  });

/** The moves of a textbook method, each with a sentence, only as far as they are read. */
export const steps = (problem: Problem, options: StepOptions = {}): AsyncGenerator<Step, void> =>
  trace(problem, options, (batch) => stepsIn(batch, options));

/** For the board. Its variables number rows and columns from `base`. */
export const toldSteps = (problem: Problem, options: StepOptions, base = 1): AsyncGenerator<ToldStep, void> =>
  trace(problem, options, (batch) => {
    const phrases = recordsIn(batch, 'phrase');
    const listing = batch.method as ListingName;
    return stepsIn(batch, options, base).map((step) => ({
      step,
      phrase: JSON.parse(phrases.next().value.json),
      listing,
    }));
  });
