/** A property for each attribute. Setting one sets the attribute; reading one gives what is in force. */

import type { CodeLanguage, ModeName, Name, Theme } from '../attributes.ts';
import { regionsAttribute, writeAdd } from '../attributes.ts';
import type { Level } from '../solver/generate.ts';
import type { PieceSet, StepMethod } from '../solver/options.ts';
import { type Arrow, type Label, type Mark, writeArrow } from '../text/annotations.ts';
import type { Goal } from '../text/goal.ts';
import type { Legend } from '../text/legend.ts';
import type { Coordinates } from '../text/naming.ts';
import { checkGroups, type Given, MAX_SIDE, type Size, type Square, type Surface, sidesOf } from '../text/problem.ts';
import { canSpellRegions } from '../text/regions.ts';
import { writeSquares } from '../text/squares.ts';
import type { Score, Values } from '../text/values.ts';
import { copyOf } from './state/equal.ts';
import { type State, setupOf, spell } from './state/state.ts';

/** Lists read as text, and may also be set as arrays. */
interface Accepted {
  size: Size | string;
  piece: string | string[];
  given: string | Given[];
  holes: string | Square[];
  walls: string | Square[];
  regions: string | Square[][];
  surface: Surface;
  goal: Goal;
  marks: string | Mark[];
  groups: string | Square[][];
  labels: string | Label[];
  arrows: string | Arrow[];
  caption: string;
  secret: boolean;
  graded: boolean;
  level: Level;
  attempt: string | Square[];
  crossed: string | Square[];
  at: string | Square;
  controls: string | string[];
  legend: string | Legend;
  mode: ModeName;
  method: StepMethod;
  all: boolean;
  code: CodeLanguage | boolean;
  tree: boolean;
  coordinates: Coordinates;
  theme: Theme;
  base: 0 | 1 | '0' | '1';
  add: number | string | PieceSet;
  values: string | Values;
  score: Score;
  peaceful: boolean | 'true' | 'false';
  distinct: boolean;
  position: number | string;
  hints: number | string;
  lexicographic: boolean;
  proof: boolean;
  readonly: boolean;
  revealed: boolean;
}

/** Undefined, null or false removes the attribute, but `peaceful` can be false. */
export type BoardProperties = { [N in Name]: Accepted[N] | undefined };

const SEPARATORS: Partial<Record<Name, string>> = { size: 'x', at: ',' };

/** Lists of squares as a grid of the size that the page has set, or else of their own. */
function gridFor(regions: Square[][], state: State): string {
  try {
    checkGroups(regions, MAX_SIDE, 'regions');
    const isSized = state.source.problem ?? state.source.attributes.size ?? state.source.text.trim();
    const least = sidesOf((isSized && setupOf(state)?.board.size) || 1);
    const size = regions
      .flat()
      .reduce<Square>(([rows, cols], [row, col]) => [Math.max(rows, row), Math.max(cols, col)], least);
    return regionsAttribute({ size, regions });
  } catch {
    return JSON.stringify(regions);
  }
}

/** Nothing is checked here: a bad value makes a bad attribute, which is reported as any other is. */
export function attributeFor(name: Name, value: unknown, state: State): string | undefined {
  if (name === 'peaceful' && value === false) return 'false';
  if (value === undefined || value === null || value === false) return undefined;
  if (value === true) return '';
  if (name === 'legend' && typeof value === 'object')
    return Object.entries(value)
      .map((entry) => entry.join('='))
      .join(' ');
  if (name === 'add' && typeof value === 'object') return writeAdd(value as PieceSet);
  if (!Array.isArray(value)) return String(value);
  if ((name === 'regions' || name === 'groups') && value.some(Array.isArray)) return gridFor(value, state);
  if (name === 'values')
    return value
      .map((row) =>
        [row]
          .flat()
          .map((one) => (one === '' ? '?' : String(one)))
          .join(' '),
      )
      .join('; ');
  if (name === 'labels')
    return value.map((item) => (Array.isArray(item) ? `${item.slice(0, 2)}=${item[2]}` : item)).join('; ');
  if (name === 'arrows') return value.map((item) => (Array.isArray(item) ? writeArrow(item as Arrow) : item)).join(' ');
  const spelt = (item: unknown): string =>
    Array.isArray(item) && typeof item[2] === 'string' ? `${item[2]}:${item.slice(0, 2)}` : String(item);
  return value.map(spelt).join(SEPARATORS[name] ?? ' ');
}

export function propertyOf(state: State, name: Name): unknown {
  const setup = setupOf(state);
  if (!setup || name === 'legend') return state.source.attributes[name];
  if (name === 'size') return copyOf(setup.board.size);
  if (name === 'given' || name === 'holes' || name === 'walls')
    return writeSquares(setup.board[name] ?? [], setup.base);
  if (name === 'regions')
    return setup.board.regions && canSpellRegions(setup.board.size) ? regionsAttribute(setup.board) : '';
  if (name === 'surface') return setup.board.surface ?? 'flat';
  if (name === 'goal') return setup.board.goal ?? 'pack';
  if (name === 'piece') return spell(state).piece ?? setup.board.piece;
  const value = setup[name];
  return typeof value === 'object' ? spell(state)[name] : value;
}
