import { type Given, type Problem, type Size, type Square, sidesOf } from '../text/problem.ts';

export const COORDINATES = ['numbers', 'algebraic', 'none'] as const;
export type Coordinates = (typeof COORDINATES)[number];

/** The part of the board in sight, in whole squares. */
export interface View {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

export interface RayLine {
  from: Square;
  to: Square;
  label: string;
}

/** What an answer lays over the board. */
export interface Layers {
  /** Added pieces, which are drawn in outline. */
  squares?: Square[];
  groups?: Square[][];
  marks?: Square[];
  /** A piece whose attacks are shown. */
  attacker?: [row: number, col: number, piece: string];
  attacked?: Square[];
  rays?: RayLine[];
  free?: Square[];
  /** Squares that were tried and passed over. */
  crossed?: Square[];
  conflicts?: [Square, Square][];
  heat?: { counts: (number | null)[][]; least: number; most: number };
}

export interface Scene extends Layers {
  problem: Problem;
  coordinates: Coordinates;
  view: View;
}

export function wholeView(size: Size): View {
  const [rows, cols] = sidesOf(size);
  return { top: 1, left: 1, rows, cols };
}

export const spanOf = (view: View): number => Math.max(view.rows, view.cols);

export const isInView = ({ top, left, rows, cols }: View, square: Given): boolean =>
  square[0] >= top && square[0] < top + rows && square[1] >= left && square[1] < left + cols;
