import type { Arrow, Label } from '../text/annotations.ts';
import type { Naming } from '../text/naming.ts';
import { type Given, type Size, type Square, sidesOf } from '../text/problem.ts';
import type { Values } from '../text/values.ts';
import type { Words } from '../words/phrase.ts';

/** A straight stretch. Where it crosses a joined edge, that end lies off the board. */
export type Leg = [from: Square, to: Square];

/** The part of the board in sight, in whole squares. */
export interface View {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

export interface RayLine {
  legs: Leg[];
  /** Where its label stands. */
  to: Square;
  label: string;
}

/** A count for each square, and the counts that get the palest and the deepest shade. */
export interface Heat {
  counts: (number | null)[][];
  least: number;
  most: number;
  /** They count the attackers of a square, and not the squares that it attacks. A 0 is left blank. */
  isOfAttackers?: boolean;
}

/** An array with an item for each row, or for each column. */
export interface Strip {
  name: string;
  values: string[];
}

/** Beside the rows or the columns: arrays, and a variable called `pointer` that may be `at` one of them. */
interface Margin {
  strips: Strip[];
  pointer: string;
  at?: number;
}

export type Margins = [rows: Margin, cols: Margin];

/** What an answer lays over the board. */
export interface Layers {
  /** Added pieces. */
  squares?: Square[];
  /** Pieces that an argument supposes. */
  supposed?: Square[];
  groups?: Square[][];
  /** For each group, a square that its squares all bear on, as a witness's coverers do. */
  hubs?: Square[];
  /** How strongly regions are coloured. By default they are faint only under groups. */
  tints?: 'full' | 'faint';
  /** Of the regions' letters. */
  letterSize?: number;
  /** Sets of squares that are outlined, and nothing more. */
  patches?: Square[][];
  labels?: Label[];
  /** Squares that are ruled out, for one reason and for another. */
  shaded?: Square[];
  striped?: Square[];
  /** A third part names a colour. */
  marks?: Given[];
  /** The piece that the picture is about, where several are compared. */
  piece?: string;
  /** A piece whose attacks are shown. */
  attacker?: [row: number, col: number, piece: string];
  attacked?: Square[];
  rays?: RayLine[];
  free?: Square[];
  /** Squares that no piece covers. */
  bare?: Square[];
  /** Squares that were tried and passed over, or that the reader has crossed out. */
  crossed?: Square[];
  conflicts?: [Square, Square][];
  /** The ways that they attack. Where edges are joined, a straight line would not do. */
  conflictLegs?: Leg[];
  heat?: Heat;
  /** A number on each square, and the squares whose numbers are summed. */
  values?: Values;
  scored?: Square[];
  /** These two lie over all else. */
  texts?: Label[];
  arrows?: Arrow[];
  margins?: Margins;
  /** Where the piece that has just been added was taken from, in an earlier picture. */
  lifted?: Square;
  /** A line under the board. */
  caption?: Words;
  /** What its marks mean, in the order in which a legend gives them. */
  legend?: { [Which in Sign]?: Words };
}

export type Sign =
  | 'squares'
  | 'supposed'
  | 'groups'
  | 'patches'
  | 'labels'
  | 'free'
  | 'shaded'
  | 'striped'
  | 'marks'
  | 'attacked'
  | 'bare'
  | 'scored'
  | 'crossed';

export interface Scene extends Layers, Naming {
  /** The author's own. */
  colouring?: Label[][];
  view: View;
}

export function wholeView(size: Size): View {
  const [rows, cols] = sidesOf(size);
  return { top: 1, left: 1, rows, cols };
}

/** On the screen, a view up to this wide has pictures of its pieces. */
export const DETAIL_UP_TO = 32;

export const spanOf = (view: View): number => Math.max(view.rows, view.cols);

const MOST_NEEDED = 40_000;

/** Enough of a long sorted list to draw the view: its rows, thinned if they are far more than can show. */
export function enoughFor(view: View, sorted: Square[] = []): Square[] {
  const firstFrom = (row: number): number => {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] as Square)[0] < row) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const start = firstFrom(view.top);
  const end = firstFrom(view.top + view.rows);
  if (end - start <= MOST_NEEDED || spanOf(view) <= 200) return sorted.slice(start, end);
  return Array.from(
    { length: MOST_NEEDED },
    (_, i) => sorted[start + Math.floor((i * (end - start)) / MOST_NEEDED)] as Square,
  );
}

export const isInView = ({ top, left, rows, cols }: View, square: Given): boolean =>
  square[0] >= top && square[0] < top + rows && square[1] >= left && square[1] < left + cols;
