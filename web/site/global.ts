/** The pages use the same script as any author would, rather than a second copy of the solver. */
import type { INSIDE, InsideSolver } from '../board/inside.ts';
import type * as api from '../index.ts';

export const { Nonattack } = globalThis as unknown as { Nonattack: typeof api & { [INSIDE]: InsideSolver } };
