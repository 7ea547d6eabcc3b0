/** The reader's changes to the state. Each is for a state that has a board, and gives the next. */
import { checkSize, compact, type Problem, type Size, samePiece } from '../../text/problem.ts';
import { isUsedIn, type ModeName } from './attributes.ts';
import { isEqual } from './equal.ts';
import { type Layout, resized } from './layout.ts';
import { type Choices, type Moves, type Setup, type State, setupOf } from './state.ts';

const MOST_REMEMBERED = 200;
const MOST_BOARDS_REMEMBERED = 20;

export const inForce = (state: State): Setup => setupOf(state) as Setup;

/** Whether the two look alike, as far as moves can tell: in one mode, or in all. */
export function isAlike(one: State, other: State, mode?: ModeName): boolean {
  const seen = (['at', 'attempt', 'crossed'] as const).filter((name) => !mode || isUsedIn(mode, name));
  const looks = (setup: Setup): unknown[] => [setup.board, setup.pieces, ...seen.map((name) => setup[name])];
  return isEqual(looks(inForce(one)), looks(inForce(other)));
}

/** Another problem has other steps and arrangements, so they start from the first. */
function withMoves(state: State, moves: Moves): State {
  const next = { ...state, moves };
  if (isEqual(inForce(next).problem, inForce(state).problem)) return next;
  return { ...next, choices: { ...state.choices, position: 1 } };
}

/** Puts these in the place of the reader's moves, as one step of the history. */
export function replace(state: State, moves: Moves): State {
  const next = withMoves(state, moves);
  if (isAlike(next, state)) return state;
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
  const [last, board] = [past.at(-1), earlier.at(-1)];
  if (last) return { ...withMoves(state, last), past: past.slice(0, -1), future: [...future, moves] };
  return board ? { ...board, earlier: earlier.slice(0, -1), later: [...later, alone(state)] } : state;
}

export function redo(state: State): State {
  const { past, moves, future, earlier, later } = state;
  const [next, board] = [future.at(-1), later.at(-1)];
  if (next) return { ...withMoves(state, next), past: [...past, moves], future: future.slice(0, -1) };
  return board ? { ...board, earlier: [...earlier, alone(state)], later: later.slice(0, -1) } : state;
}

/** The pieces of an attempt that have lost their squares are gone for good. */
export function edit(state: State, { piece: _, ...layout }: Problem): State {
  const { attempt } = inForce({ ...state, moves: { ...state.moves, layout } });
  return move(state, attempt.length < inForce(state).attempt.length ? { layout, attempt } : { layout });
}

/** Another exercise. Undo brings the old board back without its attempt, since the record of help is gone. */
export function startAfresh(state: State, layout: Layout): State {
  const blank = { ...state, moves: { ...state.moves, attempt: [], crossed: [] }, past: [] };
  return choose(move(blank, { layout }), { hints: 0, revealed: false, add: 'max' });
}

export function resize(state: State, size: Size): State {
  checkSize(size);
  return edit(state, resized(inForce(state).board, size));
}

export const setRules = (state: State, rules: Pick<Problem, 'surface' | 'goal'>): State =>
  edit(state, compact({ ...inForce(state).board, ...rules }));

/** An attempt with one piece is none with another. */
export function choosePieces(state: State, piece: string[]): State {
  return move(
    state,
    samePiece(piece[0], inForce(state).problem.piece) ? { piece } : { piece, attempt: [], crossed: [] },
  );
}

export function choose(state: State, choices: Choices): State {
  const setup = inForce(state);
  const isNewSequence = (['add', 'distinct', 'method'] as const).some(
    (name) => !isEqual(choices[name] ?? setup[name], setup[name]),
  );
  return { ...state, choices: { ...state.choices, ...(isNewSequence && { position: 1 }), ...choices } };
}
