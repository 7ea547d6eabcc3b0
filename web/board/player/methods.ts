/** Which of the solver's methods a board plays, and with what options. */
import { TRACES } from '../../solver/abi.ts';
import type { StepMethod, StepOptions } from '../../solver/options.ts';
import { steps } from '../../solver/steps.ts';
import type { Problem } from '../../text/problem.ts';
import type { Setup } from '../state/state.ts';

/** The solver knows what a rook is, so each method is simply tried. Backtracking takes any piece, and reports
 * whatever else is wrong. */
export async function methodsFor(problem: Problem, signal: AbortSignal): Promise<StepMethod[]> {
  const applies = async (method: StepMethod): Promise<boolean> => {
    for await (const _ of steps(problem, { method, signal })) break;
    return true;
  };
  const found = await Promise.all(
    TRACES.map((method) => method === 'backtracking' || applies(method).catch(() => false)),
  );
  return TRACES.filter((_, i) => found[i]);
}

export const wantsLines = ({ code, listings }: Setup): boolean => Boolean(code) || listings.length > 0;

/** With no method named, it is the first that applies, or backtracking for the sake of its options. */
export function optionsFor(setup: Setup, methods: StepMethod[], warn: (message: string) => void): StepOptions {
  const { all } = setup;
  const add = typeof setup.add === 'number' ? setup.add : undefined;
  const usual = all || add !== undefined ? 'backtracking' : methods[0];
  const method = methods.find((one) => one === setup.method) ?? usual;
  const lines = wantsLines(setup);
  if (setup.method && setup.method !== method)
    warn(`The method ${setup.method} does not apply here, so ${method} is shown.`);
  if (add === undefined && setup.add !== 'max') warn('add has no effect in the mode steps, unless it is a number.');
  if (method === 'backtracking') return { method, lines, add, all };
  if (add !== undefined) warn(`add has no effect with the method ${method}.`);
  if (all) warn(`all has no effect with the method ${method}.`);
  return { method, lines };
}
