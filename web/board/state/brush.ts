/** What the reader's clicks and drags put down and take up. */
import { type Given, isAmong, isSame, type Square } from '../../text/problem.ts';
import { canSpellRegions } from '../../text/regions.ts';
import { type List, listAt, regionAt, withRegionAt, withSquare } from './layout.ts';
import { edit, inForce, move } from './reader.ts';
import type { Brush, State } from './state.ts';

/** A brush at work on one square. */
interface Touch {
  /** The square has what the brush puts down. */
  isThere: boolean;
  /** A drag passes over the square, so as not to destroy what is there. */
  isSpared?: boolean;
  put(): State;
  lift(): State;
}

/** A piece does not replace a hole or a wall. */
function touchList(state: State, square: Square, list: List, type?: string): Touch {
  const { board } = inForce(state);
  const present = listAt(board, square);
  const one = list === 'given' && type ? ([...square, type] as [number, number, string]) : square;
  return {
    isThere: present === list,
    isSpared: present !== undefined,
    put: () => (list === 'given' && present ? state : edit(state, withSquare(board, one, list))),
    lift: () => edit(state, withSquare(board, square)),
  };
}

/** A region that loses its last square goes, and the brush stays with the one that it had. */
function touchRegion(state: State, square: Square): Touch {
  const { board } = inForce(state);
  const region = regionOfBrush(state);
  const present = regionAt(board, square);
  const isLost = present !== undefined && board.regions?.[present]?.length === 1;
  const next = (to: number | undefined, brushed: number): State => ({
    ...edit(state, withRegionAt(board, square, to)),
    brush: { ...state.brush, region: brushed },
  });
  return {
    isThere: present === region,
    put: () => (canSpellRegions(board.size) ? next(region, isLost && present < region ? region - 1 : region) : state),
    lift: () => next(undefined, isLost ? (board.regions?.length ?? 1) - 1 : region),
  };
}

function touchCross(state: State, square: Square): Touch {
  const { board, attempt, crossed } = inForce(state);
  const others = crossed.filter((one) => !isSame(one, square));
  const isTaken = listAt(board, square) || isAmong(square, attempt);
  return {
    isThere: others.length < crossed.length,
    put: () => (isTaken ? state : move(state, { crossed: [...crossed, square] })),
    lift: () => move(state, { crossed: others }),
  };
}

function touch(state: State, square: Square, { list, type }: Brush): Touch {
  if (list === 'regions') return touchRegion(state, square);
  return list === 'crossed' ? touchCross(state, square) : touchList(state, square, list, type);
}

export const regionOfBrush = (state: State): number =>
  Math.min(state.brush.region ?? Number.POSITIVE_INFINITY, inForce(state).board.regions?.length ?? 0);

export const pickBrush = (state: State, brush: Brush): State => ({ ...state, brush });

export const wouldLift = (state: State, square: Square): boolean => touch(state, square, state.brush).isThere;

/** Puts down what the brush holds, or takes it up. */
export function dab(state: State, square: Square, brush = state.brush): State {
  const { isThere, put, lift } = touch(state, square, brush);
  return isThere ? lift() : put();
}

/** Goes on with a drag that puts down or lifts, as part of the move that it began with if `hasMoved`. */
export function paint(state: State, square: Square, isLifting: boolean, hasMoved: boolean): State {
  const { isThere, isSpared } = touch(state, square, state.brush);
  const next = (isLifting ? isThere : !isThere && !isSpared) ? dab(state, square) : state;
  return hasMoved && next !== state ? { ...next, past: state.past } : next;
}

/** Gives the piece on an empty square, and takes it from its own if it was given there. */
export function carry(state: State, piece: Given, to: Square): State {
  const { board } = inForce(state);
  return edit(state, withSquare(withSquare(board, piece), piece[2] ? [...to, piece[2]] : to, 'given'));
}
