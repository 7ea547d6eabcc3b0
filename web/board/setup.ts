/** The element's attributes and text, read into one checked description. Needs no DOM. */
import type { Coordinates } from '../picture/scene.ts';
import { checkCoordinates } from '../picture/svg.ts';
import { TRACES } from '../solver/abi.ts';
import type { StepMethod } from '../solver/options.ts';
import { invalid, shown } from '../text/error.ts';
import { type Parsed, parse } from '../text/parse.ts';
import { checkProblem, checkSize, type Given, type Problem, type Size, type Square, tidied } from '../text/problem.ts';
import { readSize, readSquares } from '../text/squares.ts';

/** Each mode's controls when the author names none. */
const DEFAULT_CONTROLS = {
  show: '',
  place: 'proof reset',
  attacks: '',
  count: 'reset',
  steps: 'method',
  play: 'hint solution reset',
};
const CONTROLS = [
  'size',
  'piece',
  'tools',
  'undo',
  'reset',
  'proof',
  'heat',
  'add',
  'method',
  'hint',
  'solution',
] as const;

export const PROBLEM_ATTRIBUTES = ['size', 'given', 'holes', 'walls', 'base'];
export const ATTRIBUTES = [
  ...PROBLEM_ATTRIBUTES,
  'piece',
  'mode',
  'at',
  'marks',
  'attempt',
  'add',
  'lexicographic',
  'proof',
  'method',
  'coordinates',
  'controls',
  'readonly',
];

export type ModeName = keyof typeof DEFAULT_CONTROLS;
export type Control = (typeof CONTROLS)[number];
export type Attribute = (name: string) => string | null;

export interface Setup {
  mode: ModeName;
  problem: Problem;
  /** The pieces to compare. */
  pieces: string[];
  base: 0 | 1;
  at?: Square;
  marks: Square[];
  attempt: Square[];
  add: number | 'max' | 'any';
  lexicographic: boolean;
  proof: boolean;
  method?: StepMethod;
  coordinates: Coordinates;
  controls: Set<Control>;
  readonly: boolean;
}

const wordsOf = (text: string | null): string[] => text?.split(/\s+/).filter(Boolean) ?? [];

function oneOf<T extends string>(name: string, value: string, allowed: readonly T[]): T {
  return (
    allowed.find((one) => one === value.trim().toLowerCase()) ??
    invalid(`The ${name} ${shown(value)} is not one of ${allowed.join(', ')}.`)
  );
}

const baseOf = (attribute: Attribute): 0 | 1 => (oneOf('base', attribute('base') ?? '1', ['0', '1']) === '0' ? 0 : 1);

function squaresOf(attribute: Attribute, name: string, size: Size): Given[] {
  try {
    const squares = readSquares(attribute(name) ?? '', size, baseOf(attribute));
    return name === 'given' ? squares : squares.map(([row, col]) => [row, col]);
  } catch (error) {
    if (error instanceof Error) error.message = `In ${name}, ${error.message}`;
    throw error;
  }
}

/** The problem that the author wrote. Lists in attributes add to those in the text. */
export function readProblem(attribute: Attribute, text: string, onNote: (note: string) => void): Problem {
  const sizeText = attribute('size');
  const size = sizeText === null ? undefined : readSize(sizeText);
  const [piece] = wordsOf(attribute('piece'));
  const { problem: drawn, notes }: Parsed = text.trim()
    ? parse(text, { size, piece, base: baseOf(attribute) })
    : { problem: { size: size ?? 8, piece }, notes: [] };
  for (const note of notes) onNote(note);
  checkSize(drawn.size);
  const both = (name: 'given' | 'holes' | 'walls'): Given[] => [
    ...(drawn[name] ?? []),
    ...squaresOf(attribute, name, drawn.size),
  ];
  const problem = tidied({
    ...drawn,
    given: both('given'),
    holes: both('holes') as Square[],
    walls: both('walls') as Square[],
  });
  checkProblem(problem);
  return problem;
}

export function readSetup(attribute: Attribute, problem: Problem): Setup {
  // Some frameworks write a false flag as the word.
  const flag = (name: string): boolean => (attribute(name) ?? 'false') !== 'false';
  const squares = (name: string): Square[] => squaresOf(attribute, name, problem.size) as Square[];
  const mode = oneOf('mode', attribute('mode') ?? 'place', Object.keys(DEFAULT_CONTROLS) as ModeName[]);
  const [at, extra] = squares('at');
  if (extra) invalid(`In at, ${shown(attribute('at'))} is more than one square.`);
  const add = attribute('add')?.trim() ?? 'max';
  const method = attribute('method');
  const coordinates = attribute('coordinates') ?? 'numbers';
  checkCoordinates(coordinates);
  const readonly = flag('readonly');
  const controls = wordsOf(attribute('controls') ?? DEFAULT_CONTROLS[mode]).map((name) =>
    oneOf('control', name, CONTROLS),
  );
  return {
    mode,
    problem,
    pieces: problem.piece ? [...new Set([problem.piece, ...wordsOf(attribute('piece')).slice(1)])] : ['rook', 'bishop'],
    base: baseOf(attribute),
    at,
    marks: squares('marks'),
    attempt: squares('attempt'),
    add: /^\d+$/.test(add)
      ? Number(add)
      : add === 'max' || add === 'any'
        ? add
        : invalid(`In add, ${shown(add)} is not a whole number, max or any.`),
    lexicographic: flag('lexicographic'),
    proof: flag('proof'),
    method: method === null ? undefined : oneOf('method', method, TRACES),
    coordinates,
    controls: new Set(readonly ? [] : controls),
    readonly,
  };
}
