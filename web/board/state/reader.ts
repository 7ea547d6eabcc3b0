/** The reader's changes to the state. Each is for a state that has a board, and gives the next. */

import type { ModeName, Setting } from '../../attributes.ts';
import { isUsedIn } from '../../attributes.ts';
import type { Level } from '../../solver/generate.ts';
import { checkSize, compact, type Given, isAmong, type Problem, type Size, samePiece } from '../../text/problem.ts';
import { sizeOfValues, type Values } from '../../text/values.ts';
import { isEqual } from './equal.ts';
import { type Layout, resized } from './layout.ts';
import { type Choices, type Moves, type Setup, type State, setupOf } from './state.ts';

const MOST_REMEMBERED = 200;
const MOST_BOARDS_REMEMBERED = 20;

/** These decide what `position` counts through. */
export const OF_SEQUENCE: Setting[] = ['mode', 'add', 'distinct', 'method', 'all'];

export const inForce = (state: State): Setup => setupOf(state) as Setup;

/** Whether the two look alike, as far as moves can tell: in one mode, or in all. */
export function isAlike(one: State, other: State, mode?: ModeName): boolean {
  const seen = (['at', 'attempt', 'crossed', 'values'] as const).filter((name) => !mode || isUsedIn(mode, name));
  const looks = (setup: Setup): unknown[] => [setup.board, setup.pieces, ...seen.map((name) => setup[name])];
  return isEqual(looks(inForce(one)), looks(inForce(other)));
}

/** Each game keeps its own record of help, so that Undo neither clears that nor carries it to another. Its level is
 * the one that it began with, whatever has been chosen for the next. */
function inGame(state: State, game: number): State {
  const left = state.moves.game ?? 0;
  const { hints, revealed, graded, add, level: _, ...others } = state.choices;
  const record = { hints, revealed, graded, add, level: state.records[left]?.level };
  const own = Object.entries(record).filter(([, value]) => value !== undefined);
  const records = Object.assign([...state.records], { [left]: Object.fromEntries(own) });
  return { ...state, records, choices: { ...others, ...records[game] } };
}

/** A move takes back the handing in. Another problem has other steps and arrangements, so they start from the first. */
function withMoves(state: State, moves: Moves): State {
  const isSameGame = moves.game === state.moves.game;
  const next = { ...(isSameGame ? state : inGame(state, moves.game ?? 0)), moves };
  const isSameProblem = isEqual(inForce(next).problem, inForce(state).problem);
  const reset = { ...(isSameGame && { graded: false }), ...(!isSameProblem && { position: 1 }) };
  return { ...next, choices: { ...next.choices, ...reset } };
}

/** Puts these in the place of the reader's moves, as one step of the history. */
export function replace(state: State, moves: Moves): State {
  const next = withMoves(state, moves);
  if (isAlike(next, state) && moves.game === state.moves.game) return state;
  return { ...next, past: [...state.past.slice(1 - MOST_REMEMBERED), state.moves], future: [], later: [] };
}

export const move = (state: State, moves: Moves): State => replace(state, { ...state.moves, ...moves });

const alone = (state: State): State => ({ ...state, earlier: [], later: [] });

/** Takes another board whole, as one step of the history. */
export const swap = (state: State, other: State): State => ({
  ...other,
  earlier: [...state.earlier.slice(1 - MOST_BOARDS_REMEMBERED), { ...alone(state), future: [] }],
});

export const canUndo = ({ past, earlier }: State): boolean => past.length + earlier.length > 0;
export const canRedo = ({ future, later }: State): boolean => future.length + later.length > 0;

export function undo(state: State): State {
  const { past, moves, future, earlier, later } = state;
  const last = past.at(-1);
  const board = earlier.at(-1);
  if (last) return { ...withMoves(state, last), past: past.slice(0, -1), future: [...future, moves] };
  return board ? { ...board, earlier: earlier.slice(0, -1), later: [...later, alone(state)] } : state;
}

export function redo(state: State): State {
  const { past, moves, future, earlier, later } = state;
  const next = future.at(-1);
  const board = later.at(-1);
  if (next) return { ...withMoves(state, next), past: [...past, moves], future: future.slice(0, -1) };
  return board ? { ...board, earlier: [...earlier, alone(state)], later: later.slice(0, -1) } : state;
}

/** The pieces of an attempt that have lost their squares are gone for good. */
export function edit(state: State, { piece: _, ...layout }: Problem): State {
  const { attempt } = inForce({ ...state, moves: { ...state.moves, layout } });
  return move(state, attempt.length < inForce(state).attempt.length ? { layout, attempt } : { layout });
}

/** Another game, as one step of the history. */
export function startAfresh(state: State, layout: Layout, level: Level): State {
  const game = Math.max(1, state.records.length);
  const records = Object.assign([...state.records], {
    [game]: { hints: 0, revealed: false, graded: false, add: 'max', level },
  });
  return move({ ...state, records }, { layout, attempt: [], crossed: [], game });
}

export function resize(state: State, size: Size): State {
  checkSize(size);
  return edit(state, resized(inForce(state).board, size));
}

/** The board takes the table's size. */
export function setValues(state: State, values: Values | undefined): State {
  const { piece: _, ...layout } = values ? resized(inForce(state).board, sizeOfValues(values)) : inForce(state).board;
  return move(state, isEqual(layout.size, inForce(state).board.size) ? { values } : { values, layout });
}

export const setRules = (state: State, rules: Pick<Problem, 'surface' | 'goal'>): State =>
  edit(state, compact({ ...inForce(state).board, ...rules }));

/** An attempt with one piece is none with another, and neither are the page's samples. */
export function choosePieces(state: State, piece: string[]): State {
  const { piece: old, ...layout } = inForce(state).board;
  if (samePiece(piece[0], old)) return move(state, { piece });
  const isSample = (one: Given): boolean =>
    samePiece(old, state.authored?.board.piece) && !one[2] && isAmong(one, state.samples);
  const cleared = layout.given?.some(isSample) && {
    layout: { ...layout, given: layout.given.filter((one) => !isSample(one)) },
  };
  return move(state, { piece, attempt: [], crossed: [], ...cleared });
}

export function choose(state: State, choices: Choices): State {
  const setup = inForce(state);
  const sequenceOf = (one: Setup): unknown => [...OF_SEQUENCE.map((name) => one[name]), !one.code];
  const isNewSequence = !isEqual(sequenceOf({ ...setup, ...choices }), sequenceOf(setup));
  return { ...state, choices: { ...state.choices, ...(isNewSequence && { position: 1 }), ...choices } };
}
