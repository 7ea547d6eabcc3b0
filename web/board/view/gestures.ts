/** What a press on the board goes on to do as it moves: paint squares, pan the view, or carry a piece. */
import { type Given, isSame, type Square } from '../../text/problem.ts';
import { dab, paint, wouldLift } from '../state/brush.ts';
import { isEqual } from '../state/equal.ts';
import { isSameProblem } from '../state/layout.ts';
import { setupOf } from '../state/state.ts';
import type { Store } from '../store.ts';
import type { Camera } from './camera.ts';
import type { Hand, Point } from './hand.ts';
import type { Motion } from './motion.ts';

const DRAG_PIXELS = 4;

/** Where a pointer is. Beside the board, `square` is the nearest one. */
export interface Place {
  pixels: [x: number, y: number];
  point: Point;
  square: Square;
  isOnBoard: boolean;
  squaresPerPixel: number;
}

export interface Gesture {
  /** It has become more than a click. */
  hasActed: boolean;
  move(to: Place): void;
  /** Without a place, it is called off. */
  end?(at?: Place): void;
}

/** What gestures act on. */
export interface Table {
  store: Store;
  camera: Camera;
  hand: Hand;
  motion: Motion;
  redraw(): void;
}

const isFar = ({ pixels: a }: Place, { pixels: b }: Place): boolean =>
  Math.hypot(a[0] - b[0], a[1] - b[1]) > DRAG_PIXELS;

const hasLeft = (start: Place, to: Place): boolean => !to.isOnBoard || !isSame(start.square, to.square);

/** A drag goes on as it began: it fills empty squares, or it clears those that hold what the brush does. It is over
 * once anyone else has changed the board. */
export function painting({ store, camera }: Table, { square: start }: Place): Gesture {
  const { brush, moves } = store.state;
  const isLifting = wouldLift(store.state, start);
  const first = dab(store.state, start);
  let painted = setupOf(first)?.problem;
  let last = start;
  let isOver = false;
  store.act(() => first);
  camera.pointAt(...start);
  const goOn = (square: Square): void => {
    const { moment, state } = store;
    isOver ||= !moment?.isEditable || state.brush.list !== brush.list || !isSameProblem(moment.setup.problem, painted);
    if (isOver) return;
    const after = paint(state, square, isLifting, state.moves !== moves);
    painted = setupOf(after)?.problem;
    store.act(() => after);
  };
  return {
    hasActed: true,
    // A quick drag skips squares, so the line between its reports is filled in.
    move({ square }) {
      const down = square[0] - last[0];
      const across = square[1] - last[1];
      const steps = Math.max(Math.abs(down), Math.abs(across));
      for (let k = 1; k <= steps; k++)
        goOn([Math.round(last[0] + (down * k) / steps), Math.round(last[1] + (across * k) / steps)]);
      last = square;
    },
  };
}

export function panning({ camera, redraw }: Table, start: Place): Gesture {
  const { top, left } = camera.view;
  return {
    hasActed: false,
    move(to) {
      this.hasActed ||= isFar(start, to);
      if (!this.hasActed) return;
      const moved = (axis: 0 | 1): number => (to.pixels[axis] - start.pixels[axis]) * to.squaresPerPixel;
      camera.moveTo(top - moved(1), left - moved(0));
      redraw();
    },
  };
}

/** A drag that has nothing to carry does nothing, and is no click either. */
export const straying = (start: Place): Gesture => ({
  hasActed: false,
  move(to) {
    this.hasActed ||= isFar(start, to) && hasLeft(start, to);
  },
});

/** A mouse that only slips within the square has clicked it. A long press is never a click. If the page changes the
 * problem meanwhile, the piece is not put down. */
export function carrying(table: Table, start: Place, piece: Given, isHeld = false): Gesture {
  const { store, hand, motion, redraw } = table;
  const from = start.square;
  const problem = store.moment?.setup.problem;
  const isOver = (): boolean => !isEqual(store.moment?.setup.problem, problem);
  let isLifted = isHeld;
  let last = start;
  return {
    hasActed: isHeld,
    move(to) {
      last = to;
      isLifted ||= isFar(start, to);
      this.hasActed ||= isLifted && hasLeft(start, to);
      if (isOver()) hand.pointAt();
      else if (isLifted) hand.pointAt(to.isOnBoard ? to.square : undefined, { from, to: to.point });
    },
    end(at) {
      if (!isLifted) return;
      if (!isOver()) motion.drop({ from, to: last.point });
      if (at?.isOnBoard && !isSame(from, at.square) && !isOver()) store.drag(piece, at.square);
      hand.letGo();
      redraw();
    },
  };
}
