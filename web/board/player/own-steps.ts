/** An author's own steps. Each is checked and copied as it is read, so a method may go on changing its arrays. */
import { STEP_KINDS, type Step } from '../../solver/steps.ts';
import { checkArrows, checkLabels, checkMarks } from '../../text/annotations.ts';
import { causeOf, faultOf, invalid, isFault, quoted } from '../../text/error.ts';
import {
  checkChoice,
  checkGroups,
  checkKeys,
  checkSquare,
  checkSquares,
  keyOf,
  type Problem,
  type Size,
} from '../../text/problem.ts';
import { joined, say } from '../../words/phrase.ts';
import { copyOf } from '../state/equal.ts';
import type { OwnSteps } from '../state/state.ts';
import type { Told } from './frames.ts';

type Check = (value: unknown, size: Size, part: string) => void;

const checkText: Check = (value, _, part) => {
  if (typeof value !== 'string') invalid(say('step-not-text', { part, value: quoted(value) }));
};

/** Of the parts that a step may leave out. */
const CHECKS: Record<Exclude<keyof Step, 'kind'>, Check> = {
  text: checkText,
  line: checkText,
  square: checkSquare,
  by: checkSquare,
  path: checkSquares,
  groups: checkGroups,
  marks: checkMarks,
  arrows: checkArrows,
  labels: checkLabels,
  vars: (value, _, part) => checkKeys(value, part, Object.keys(value as object)),
};

/** True and false are shown as words, and null or undefined as a blank. */
function plainValue(value: unknown, name: string): number | string {
  if (Object(value) === value) invalid(say('bad-variable', { name: quoted(name) }));
  return typeof value === 'number' ? value : String(value ?? '');
}

const variablesOf = (vars: object): Step['vars'] =>
  Object.fromEntries(
    Object.entries(vars).map(([name, value]) => [
      name,
      Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set
        ? Array.from(value as Iterable<unknown>, (item) => plainValue(item, name))
        : plainValue(value, name),
    ]),
  );

function stepOf(value: unknown, size: Size): Step {
  checkKeys(value, 'step', ['kind', ...Object.keys(CHECKS)]);
  const { kind, ...rest } = value as Step;
  checkChoice(kind, 'kind', STEP_KINDS);
  const parts = Object.entries(rest).filter(([, part]) => part !== undefined && part !== null);
  for (const [name, part] of parts) CHECKS[name as keyof typeof CHECKS](part, size, name);
  if (kind === 'place' || kind === 'remove') checkSquare(rest.square, size, 'square');
  const copies = parts.map(([name, part]) => [name, name === 'vars' ? variablesOf(part as object) : copyOf(part)]);
  return { kind, text: '', ...Object.fromEntries(copies) };
}

/** `standing` has the squares of the pieces that have been placed. */
function move({ kind, square }: Step, standing: Set<string>): void {
  if (!square) return;
  if (kind === 'remove' && !standing.delete(keyOf(square))) invalid(say('nothing-to-remove', { square }));
  if (kind !== 'place') return;
  if (standing.has(keyOf(square))) invalid(say('placed-twice', { square }));
  standing.add(keyOf(square));
}

async function iterableOf(own: OwnSteps, problem: Problem): Promise<Iterable<unknown> | AsyncIterable<unknown>> {
  const made: unknown = typeof own === 'function' ? await own(copyOf(problem)) : own;
  const isIterable = typeof made === 'object' && made && (Symbol.iterator in made || Symbol.asyncIterator in made);
  // A generator that has been started could not be read a second time.
  if (!isIterable || (made === own && !Array.isArray(own))) invalid(say('not-steps', { value: quoted(made) }));
  return made as Iterable<unknown>;
}

/** Whatever goes wrong is thrown as a fault that names the step. What the method itself threw is its `cause`. */
export async function* ownSteps(own: OwnSteps, problem: Problem): AsyncGenerator<Told, void> {
  const standing = new Set<string>();
  let position = 1;
  try {
    for await (const value of await iterableOf(own, problem)) {
      const step = stepOf(value, problem.size);
      move(step, standing);
      yield { step, phrase: joined([step.text]) };
      position++;
    }
    if (position === 1) invalid(say('no-steps'));
  } catch (cause) {
    const words = say(isFault(cause) ? 'bad-step' : 'step-threw', { position, cause: causeOf(cause) });
    throw Object.assign(faultOf('invalid', words), { cause });
  }
}
