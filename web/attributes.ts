/** The element's attributes, as text and as typed values. Links and the command's flags share them. */

import { LEVELS, TRACES } from './solver/abi.ts';
import type { Level } from './solver/generate.ts';
import type { Add, StepMethod } from './solver/options.ts';
import type { Arrow, Label } from './text/annotations.ts';
import { readArrows, readGroups, readLabels } from './text/annotations.ts';
import { invalid, quoted, within } from './text/error.ts';
import type { Goal } from './text/goal.ts';
import { GOALS } from './text/goal.ts';
import { readLegend } from './text/legend.ts';
import type { Coordinates } from './text/naming.ts';
import { COORDINATES } from './text/naming.ts';
import type { Noted } from './text/parse.ts';
import { readBoard } from './text/parse.ts';
import type { Given, Problem, Size, Square, Surface } from './text/problem.ts';
import { checkProblem, checkSize, compact, keyOf, LISTS, SURFACES, squareOfGiven } from './text/problem.ts';
import type { Regioned } from './text/regions.ts';
import { readRegionWords, regionsFor, writeRegions } from './text/regions.ts';
import type { ParseOptions } from './text/source.ts';
import { isDoubtfulSize, readSize, readSquares, writeSize, writeSquares } from './text/squares.ts';
import { readValues, writeValues } from './text/value-table.ts';
import { SCORES, type Score, sizeOfValues, type Values } from './text/values.ts';
import { joined, say, token } from './words/phrase.ts';

const MODE_NAMES = ['show', 'place', 'attacks', 'count', 'steps', 'play', 'check', 'best'] as const;
const THEMES = ['light', 'dark'] as const;
export const CODE_LANGUAGES = ['cpp', 'python', 'javascript'] as const;
export const CONTROLS = [
  'size',
  'piece',
  'tools',
  'regions',
  'surface',
  'goal',
  'undo',
  'proof',
  'heat',
  'add',
  'score',
  'values',
  'method',
  'code',
  'tree',
  'cross',
  'hint',
  'solution',
  'puzzle',
  'reset',
] as const;

export type ModeName = (typeof MODE_NAMES)[number];
export type Theme = (typeof THEMES)[number];
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
export type Control = (typeof CONTROLS)[number];

/** Every attribute but those that lay out the board, under its own name. */
export interface Settings {
  base: 0 | 1;
  /** The piece to add, and then any to compare it with. */
  piece: string[];
  mode: ModeName;
  at: Square | null;
  /** A third part names a colour. */
  marks: Given[];
  groups: Label[][];
  labels: Label[];
  arrows: Arrow[];
  caption: string | undefined;
  attempt: Square[];
  /** The squares that the reader has ruled out. */
  crossed: Square[];
  secret: boolean;
  /** A secret attempt has been handed in. */
  graded: boolean;
  revealed: boolean;
  hints: number;
  /** Of New puzzle. */
  level: Level;
  add: Add;
  values: Values | undefined;
  score: Score;
  peaceful: boolean;
  distinct: boolean;
  lexicographic: boolean;
  proof: boolean;
  method: StepMethod | undefined;
  /** Backtracking goes on after each solution. */
  all: boolean;
  /** The language of the method's listing, if that is shown. */
  code: CodeLanguage | undefined;
  tree: boolean;
  position: number;
  coordinates: Coordinates;
  theme: Theme | undefined;
  /** Undefined leaves them to the mode. */
  controls: Control[] | undefined;
  readonly: boolean;
}

/** The attributes that lay out the board. */
export const LAYOUT = ['size', ...LISTS, 'regions', 'surface', 'goal'] as const;

export type Setting = keyof Settings;
export type Name = Setting | (typeof LAYOUT)[number] | 'legend';
export type Attributes = Partial<Record<Name, string>>;

/** What a list of squares is read against. */
interface Ground {
  size: Size;
  base: 0 | 1;
  mayBeOffBoard?: boolean;
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

function oneOf<T extends string>(text: string, allowed: readonly T[]): T {
  const word = text.trim().toLowerCase();
  return (
    allowed.find((one) => one === word) ?? invalid(say('not-one-of', { text: quoted(text), choices: joined(allowed) }))
  );
}

const isWhole = (text: string): boolean => /^\s*\d{1,15}\s*$/.test(text);

const wholeFrom = (least: number, text: string): number =>
  isWhole(text) && Number(text) >= least ? Number(text) : invalid(say('not-whole-from', { text: quoted(text), least }));

/** Some frameworks write a false flag as the word. */
const flag = (text = 'false'): boolean => text !== 'false';

const squares = (text: string | undefined, { size, base, mayBeOffBoard }: Ground): Square[] =>
  readSquares(text ?? '', size, base, mayBeOffBoard).map(squareOfGiven);

const SHORT_NAMES = new Map([
  ['c++', 'cpp'],
  ['py', 'python'],
  ['js', 'javascript'],
  ['', 'python'],
  ['true', 'python'],
]);

/** The bare attribute means Python, whose listings are the shortest. */
export const readCodeLanguage = (text = ''): CodeLanguage =>
  oneOf(SHORT_NAMES.get(text.trim().toLowerCase()) ?? text, CODE_LANGUAGES);

/** `king:2 rook:1`. */
function readSet(text: string): Add {
  const entries = [...text.matchAll(/\s*(\S+?)\s*[:=]\s*(\d+)[\s,;]*/gy)];
  if (!entries.length || entries.map(([whole]) => whole).join('') !== text)
    invalid(say('not-an-amount', { text: quoted(text) }));
  const set = Object.fromEntries(entries.map(([, piece, copies]) => [piece, Number(copies)]));
  return Object.keys(set).length < entries.length ? invalid(say('piece-twice', { text: quoted(text) })) : set;
}

export const writeAdd = (add: Add): string =>
  typeof add === 'object'
    ? Object.entries(add)
        .map((entry) => entry.join(':'))
        .join(' ')
    : String(add);

/** An absent attribute reads as its default. */
export const READERS: { [N in Setting]: (text: string | undefined, ground: Ground) => Settings[N] } = {
  base: (text = '1') => (oneOf(text, ['0', '1']) === '0' ? 0 : 1),
  piece: (text) => wordsOf(text),
  mode: (text = 'place') => oneOf(text, MODE_NAMES),
  at(text, ground) {
    const [first = null, second] = squares(text, ground);
    return second ? invalid(say('several-squares', { text: quoted(text) })) : first;
  },
  marks: (text = '', { size, base, mayBeOffBoard }) => readSquares(text, size, base, mayBeOffBoard),
  groups: (text = '', { size, mayBeOffBoard }) => readGroups(text, size, mayBeOffBoard),
  labels: (text = '', { size, base, mayBeOffBoard }) => readLabels(text, size, base, mayBeOffBoard),
  arrows: (text = '', { size, base, mayBeOffBoard }) => readArrows(text, size, base, mayBeOffBoard),
  caption: (text) => text?.trim() || undefined,
  attempt: squares,
  crossed: squares,
  secret: flag,
  graded: flag,
  revealed: flag,
  hints: (text = '0') => wholeFrom(0, text),
  level: (text = 'medium') => oneOf(text, LEVELS),
  add(text = 'max') {
    const word = text.trim().toLowerCase();
    if (word === 'max' || word === 'any' || word === 'each') return word;
    if (word === 'fewest') return 'max';
    return /^\d+$/.test(word) ? Number(word) : readSet(text);
  },
  values: (text = '', { size, mayBeOffBoard }) => readValues(text, mayBeOffBoard ? undefined : size),
  score: (text = 'occupied') => oneOf(text, SCORES),
  peaceful: (text) => oneOf(text || 'true', ['true', 'false']) === 'true',
  distinct: flag,
  lexicographic: flag,
  proof: flag,
  method: (text) => (text === undefined ? undefined : oneOf(text, TRACES)),
  all: flag,
  code: (text) => (flag(text) ? readCodeLanguage(text) : undefined),
  tree: flag,
  position: (text = '1') => wholeFrom(1, text),
  coordinates: (text = 'numbers') => oneOf(text, COORDINATES),
  theme: (text) => (text ? oneOf(text, THEMES) : undefined),
  controls: (text) =>
    text === undefined ? undefined : wordsOf(text.replaceAll(',', ' ')).map((word) => oneOf(word, CONTROLS)),
  readonly: flag,
};

export const SETTINGS = Object.keys(READERS) as Setting[];
export const ATTRIBUTES: Name[] = [...LAYOUT, 'legend', ...SETTINGS];

/** The inverses of the readers, for the settings that the board can change. A default is left out. */
export const WRITERS = {
  at: ({ at, base }) => (at ? writeSquares([at], base) : undefined),
  attempt: ({ attempt, base }) => writeSquares(attempt, base) || undefined,
  crossed: ({ crossed, base }) => writeSquares(crossed, base) || undefined,
  graded: ({ graded }) => (graded ? '' : undefined),
  level: ({ level }) => (level === 'medium' ? undefined : level),
  revealed: ({ revealed }) => (revealed ? '' : undefined),
  hints: ({ hints }) => (hints ? String(hints) : undefined),
  add: ({ add }) => (add === 'max' ? undefined : writeAdd(add)),
  values: ({ values }) => values && writeValues(values),
  score: ({ score }) => (score === 'occupied' ? undefined : score),
  peaceful: ({ peaceful }) => (peaceful ? undefined : 'false'),
  distinct: ({ distinct }) => (distinct ? '' : undefined),
  proof: ({ proof }) => (proof ? '' : undefined),
  method: ({ method }) => method,
  all: ({ all }) => (all ? '' : undefined),
  code: ({ code }) => code,
  tree: ({ tree }) => (tree ? '' : undefined),
  position: ({ position }) => (position > 1 ? String(position) : undefined),
} satisfies Partial<Record<Setting, (settings: Settings) => string | undefined>>;

const ONLY_IN: Partial<Record<Name, ModeName[]>> = {
  at: ['attacks'],
  attempt: ['play', 'best'],
  crossed: ['play'],
  secret: ['play'],
  graded: ['play'],
  level: ['play'],
  revealed: ['play'],
  hints: ['play'],
  add: ['count', 'play', 'steps', 'best'],
  values: ['best'],
  score: ['best'],
  peaceful: ['best'],
  distinct: ['count'],
  lexicographic: ['place', 'play'],
  proof: ['place'],
  method: ['steps'],
  all: ['steps'],
  code: ['steps'],
  tree: ['steps'],
  position: ['count', 'steps', 'place'],
};

export const isUsedIn = (mode: ModeName, name: Name): boolean => ONLY_IN[name]?.includes(mode) ?? true;

export const readSetting = <N extends Setting>(name: N, attributes: Attributes, ground: Ground): Settings[N] =>
  within(name, () => READERS[name](attributes[name], ground));

export const baseOf = (attributes: Attributes): 0 | 1 => readSetting('base', attributes, { size: 1, base: 1 });

export function readSettings(attributes: Attributes, size: Size): Settings {
  const ground = { size, base: baseOf(attributes) };
  return Object.fromEntries(
    SETTINGS.map((name) => [name, readSetting(name, attributes, ground)]),
  ) as unknown as Settings;
}

export function readList(list: (typeof LISTS)[number], attributes: Attributes, size: Size): Given[] {
  const base = baseOf(attributes);
  const listed = within(list, () => readSquares(attributes[list] ?? '', size, base));
  return list === 'given' ? listed : listed.map(squareOfGiven);
}

const gridOf = ({ regions }: Attributes): Regioned | undefined => within('regions', () => readRegionWords(regions));

/** The size that `groups` or `values` imply. */
export function sizeOfDrawing({ groups, values = '' }: Attributes): Size | undefined {
  const table = within('values', () => readValues(values));
  return within('groups', () => readRegionWords(groups))?.size ?? (table && sizeOfValues(table));
}

export function readRegionsFor(size: Size, attributes: Attributes): Square[][] | undefined {
  const grid = gridOf(attributes);
  return grid && within('regions', () => regionsFor(size, grid));
}

export const readSurface = ({ surface }: Attributes): Surface | undefined =>
  surface ? within('surface', () => oneOf(surface, SURFACES)) : undefined;

export const readGoal = ({ goal }: Attributes): Goal | undefined =>
  goal ? within('goal', () => oneOf(goal, GOALS)) : undefined;

export function readCheckedSize(text: string): Size {
  const size = readSize(text);
  checkSize(size);
  return size;
}

/** With no `base`, a list of columns may show by itself that it counts from 0. */
export function parseOptionsOf(attributes: Attributes): ParseOptions {
  const { base, legend } = attributes;
  return {
    base: base === undefined ? undefined : baseOf(attributes),
    legend: legend === undefined ? undefined : within('legend', () => readLegend(legend)),
  };
}

/** The problem that attributes and text state together. Lists in attributes add to those in the text,
 * and `regions`, `surface` and `goal` replace its own.
 * A given piece keeps the type that it was written with. */
export function readProblem(attributes: Attributes, text = '', overrulesPiece = false): Noted {
  const size = attributes.size === undefined ? undefined : readCheckedSize(attributes.size);
  const [piece] = wordsOf(attributes.piece);
  const options = parseOptionsOf(attributes);
  const { problem: drawn, notes }: Noted = text.trim()
    ? readBoard(text, {
        ...options,
        size,
        piece,
        overrulesPiece,
        surface: readSurface(attributes),
        goal: readGoal(attributes),
      })
    : {
        problem: {
          size: size ?? gridOf(attributes)?.size ?? sizeOfDrawing(attributes) ?? 8,
          piece,
        },
        notes: [],
      };
  const lists = LISTS.map((list) => {
    const listed = readList(list, attributes, drawn.size);
    const keys = new Set(drawn[list] && listed.map(keyOf));
    return [list, [...(drawn[list] ?? []).filter((one) => !keys.has(keyOf(one))), ...listed]];
  });
  const regions = readRegionsFor(drawn.size, attributes) ?? drawn.regions;
  const surface = readSurface(attributes) ?? drawn.surface;
  const problem = compact({
    ...drawn,
    ...Object.fromEntries(lists),
    regions,
    surface,
    goal: readGoal(attributes) ?? drawn.goal,
  });
  checkProblem(problem);
  if (isDoubtfulSize(attributes.size ?? '')) notes.push(say('doubtful-size', { text: token(writeSize(problem.size)) }));
  return { problem, notes };
}

export const regionsAttribute = (problem: Problem): string => writeRegions(compact(problem), '', ',').join(' ');

export function attributesOf(problem: Problem, base = 1): Attributes {
  const lists = LISTS.flatMap((list) => (problem[list]?.length ? [[list, writeSquares(problem[list], base)]] : []));
  return {
    size: writeSize(problem.size),
    ...(problem.piece && { piece: problem.piece }),
    ...Object.fromEntries(lists),
    ...(problem.regions && { regions: regionsAttribute(problem) }),
    ...(problem.surface && { surface: problem.surface }),
    ...(problem.goal && { goal: problem.goal }),
  };
}
