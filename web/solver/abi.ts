// scripts/generate.js makes this from src/include/nonattack.h. Do not edit it.
// A name's place in its list is its value.
export const TASKS = ['place', 'attacks', 'map', 'conflicts', 'check', 'free', 'count', 'arrangements', 'steps', 'most', 'coverage', 'explain', 'hint', 'generate', 'best'] as const;
export const INPUTS = ['pieces', 'marks', 'list', 'regions'] as const;
export const TRACES = ['scan', 'pairing', 'backtracking', 'matching'] as const;
export const SURFACES = ['flat', 'cylinder', 'torus'] as const;
export const CLUES = ['regions', 'holes', 'given'] as const;
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const OPTIONS = ['rows', 'cols', 'piece', 'atRow', 'atCol', 'offset', 'limit', 'lexicographic', 'proof', 'add', 'part', 'parts', 'lane', 'lanes', 'trace', 'without', 'failAllocation', 'settle', 'reportEvery', 'surface', 'clues', 'level', 'seed', 'goal', 'distinct', 'favourFinding', 'recordsOnly', 'all', 'lines', 'score', 'mayAttack'] as const;
export const STATUSES = ['working', 'batch', 'done', 'invalid', 'conflict', 'unsupported', 'limit', 'impossible'] as const;
export const PROOFS = ['none', 'groups', 'formula', 'search', 'witnesses'] as const;
export const FIGURES = ['added', 'bound', 'lexicographic', 'nodes', 'fraction', 'divisible', 'bytes', 'proof', 'level', 'divisor', 'score'] as const;
export const OUTPUTS = ['squares', 'numbers', 'groups', 'rays', 'method', 'formula', 'text', 'error', 'records', 'phrase'] as const;

export const HOLE = -1;
export const WALL = -2;
export const ADD = { max: -1, any: -2, each: -3, set: -4 } as const;

export interface Functions {
  na_create(task: number): number;
  na_input(job: number, input: number, bytes: number): number;
  na_set(job: number, option: number, value: number): void;
  na_step(job: number, budget: number): number;
  na_figure(job: number, figure: number): number;
  na_output(job: number, output: number): number;
  na_output_bytes(job: number, output: number): number;
  na_destroy(job: number): void;
}
