/** Mouse, touch and keyboard on the board. A finger only ever taps, so the page always scrolls. */

import { isUsedIn } from '../../attributes.ts';
import { spanOf } from '../../picture/scene.ts';
import { isSame, type Square } from '../../text/problem.ts';
import { dab, paint, wouldLift } from '../state/brush.ts';
import { isSameProblem } from '../state/layout.ts';
import { redo, undo } from '../state/reader.ts';
import { setupOf } from '../state/state.ts';
import type { Store } from '../store.ts';
import type { Camera } from './camera.ts';
import { letterOf } from './keys.ts';

/** Squares smaller than in a view this wide are too small to aim at, so a click zooms in. */
export const WIDEST_EDITED = 64;
const DRAG_PIXELS = 4;

type Gesture =
  | { kind: 'none' }
  | { kind: 'paint'; last: Square; paint: (square: Square) => void }
  | { kind: 'carry'; from: Square; x: number; y: number }
  | { kind: 'pan'; x: number; y: number; top: number; left: number; hasMoved: boolean }
  /** The click that follows a drag is no click. */
  | { kind: 'spent' };

const ARROWS: Record<string, Square | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const boundsOf = (event: Event): DOMRect => (event.currentTarget as Element).getBoundingClientRect();

/** The listeners for the element that lies exactly over the squares. */
export class Input {
  private gesture: Gesture = { kind: 'none' };

  constructor(
    private readonly store: Store,
    private readonly camera: Camera,
    private readonly redraw: () => void,
  ) {}

  readonly pointerdown = (event: PointerEvent): void => {
    const { camera } = this;
    const { view } = camera;
    this.gesture = { kind: 'none' };
    if (event.pointerType === 'touch' || event.button) return;
    const isPainting = this.store.state.brush.list !== 'given' && spanOf(view) <= WIDEST_EDITED;
    const start = { x: event.clientX, y: event.clientY };
    if (isPainting) this.startPainting(this.squareAt(event));
    else if (camera.isZoomed) this.gesture = { kind: 'pan', ...start, top: view.top, left: view.left, hasMoved: false };
    else this.gesture = { kind: 'carry', ...start, from: this.squareAt(event) };
    if (isPainting || camera.isZoomed) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly pointermove = (event: PointerEvent): void => {
    // The release is never heard of if the board was moved in the page meanwhile.
    if (!event.buttons) this.pointercancel();
    const { gesture, camera } = this;
    if (gesture.kind === 'paint') {
      // A quick drag skips squares, so the line between its reports is filled in.
      const from = gesture.last;
      const to = this.squareAt(event);
      const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
      for (let k = 1; k <= steps; k++)
        gesture.paint([
          Math.round(from[0] + ((to[0] - from[0]) * k) / steps),
          Math.round(from[1] + ((to[1] - from[1]) * k) / steps),
        ]);
      gesture.last = to;
    } else if (gesture.kind === 'pan') {
      const dx = event.clientX - gesture.x;
      const dy = event.clientY - gesture.y;
      gesture.hasMoved ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (!gesture.hasMoved) return;
      const perPixel = camera.view.cols / boundsOf(event).width;
      camera.moveTo(gesture.top - dy * perPixel, gesture.left - dx * perPixel);
      this.redraw();
    }
  };

  readonly pointerup = (event: PointerEvent): void => {
    const { gesture } = this;
    this.pointercancel();
    if (gesture.kind !== 'carry') return;
    const to = this.squareAt(event);
    if (isSame(gesture.from, to) || Math.hypot(event.clientX - gesture.x, event.clientY - gesture.y) <= DRAG_PIXELS)
      return;
    this.gesture = { kind: 'spent' };
    this.store.drag(gesture.from, to);
  };

  readonly pointercancel = (): void => {
    const { gesture } = this;
    const hasActed = gesture.kind === 'pan' ? gesture.hasMoved : gesture.kind === 'paint' || gesture.kind === 'spent';
    this.gesture = { kind: hasActed ? 'spent' : 'none' };
  };

  readonly click = (event: MouseEvent): void => {
    const isSpent = this.gesture.kind === 'spent' && event.detail > 0;
    this.gesture = { kind: 'none' };
    if (!isSpent) this.choose(this.squareAt(event));
  };

  readonly contextmenu = (event: MouseEvent): void => {
    if (!this.mayCross()) return;
    event.preventDefault();
    this.cross(this.squareAt(event));
  };

  /** Only with Ctrl, which is also how a pinch on a touchpad arrives. */
  readonly wheel = (event: WheelEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !this.camera.canZoom) return;
    event.preventDefault();
    this.camera.zoom(event.deltaY < 0 ? 1.25 : 0.8, this.squareAt(event));
    this.redraw();
  };

  readonly focusin = (event: FocusEvent): void => {
    const square = this.cellOf(event);
    if (!square || isSame(square, this.camera.cursor)) return;
    this.camera.pointAt(...square);
    this.redraw();
  };

  readonly keydown = (event: KeyboardEvent): void => {
    const { store, camera } = this;
    const { key } = event;
    const [row, col] = camera.cursor;
    const isCommand = event.ctrlKey || event.metaKey;
    const letter = letterOf(event);
    const arrow = ARROWS[key];
    const edge = key === 'Home' ? 1 : Number.POSITIVE_INFINITY;
    if (event.altKey) return;
    if (arrow) camera.pointAt(row + arrow[0], col + arrow[1]);
    else if (key === 'Home' || key === 'End') camera.pointAt(isCommand ? edge : row, edge);
    else if (key === 'PageUp' || key === 'PageDown')
      camera.pointAt(row + (key === 'PageUp' ? -1 : 1) * camera.view.rows, col);
    else if (key === 'Enter' || key === ' ') this.choose(camera.cursor);
    else if (!isCommand && letter === 'x' && this.mayCross()) this.cross(camera.cursor);
    else if (isCommand && /^[zy]$/.test(letter) && store.moment?.isEditable)
      store.act(event.shiftKey || letter === 'y' ? redo : undo);
    else if (!isCommand && /^[-+=]$/.test(key) && camera.canZoom) camera.zoom(key === '-' ? 0.5 : 2, camera.cursor);
    else return;
    event.preventDefault();
    this.redraw();
  };

  private mayCross(): boolean {
    const { moment } = this.store;
    return (
      Boolean(moment?.has('cross') && isUsedIn(moment.setup.mode, 'crossed')) &&
      spanOf(this.camera.view) <= WIDEST_EDITED
    );
  }

  private cross(square: Square): void {
    this.store.act((state) => dab(state, square, { list: 'crossed' }));
  }

  /** A drag goes on as it began: it fills empty squares, or it clears those that hold what the brush does. */
  private startPainting(square: Square): void {
    const { store } = this;
    const { list } = store.state.brush;
    const moment = store.moment;
    if (!moment?.isEditable) return;
    const isLifting = wouldLift(store.state, square);
    const { moves } = store.state;
    const first = dab(store.state, square);
    let painted = setupOf(first)?.problem;
    store.act(() => first);
    this.camera.pointAt(...square);
    // The drag is over once anyone else has changed the board.
    const goOn = (next: Square): void => {
      const { moment: now, state } = store;
      if (!now?.isEditable || state.brush.list !== list || !isSameProblem(now.setup.problem, painted))
        this.gesture = { kind: 'spent' };
      if (this.gesture.kind !== 'paint') return;
      const after = paint(state, next, isLifting, state.moves !== moves);
      painted = setupOf(after)?.problem;
      store.act(() => after);
    };
    this.gesture = { kind: 'paint', last: square, paint: goOn };
  }

  private choose(square: Square): void {
    const { camera } = this;
    camera.pointAt(...square);
    if (spanOf(camera.view) > WIDEST_EDITED) camera.zoom(Math.min(16, spanOf(camera.view) / 24), square);
    else this.store.press(square);
    this.redraw();
  }

  private cellOf(event: Event): Square | undefined {
    const cell = event.target as Element;
    const col = cell.getAttribute('aria-colindex');
    return col ? [Number(cell.parentElement?.getAttribute('aria-rowindex')), Number(col)] : undefined;
  }

  /** A click from assistive technology has a cell, but no useful position. */
  private squareAt(event: MouseEvent): Square {
    const { top, left, rows, cols } = this.camera.view;
    const bounds = boundsOf(event);
    const along = (offset: number, length: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / length) * count)));
    return (
      this.cellOf(event) ?? [
        top + along(event.clientY - bounds.top, bounds.height, rows),
        left + along(event.clientX - bounds.left, bounds.width, cols),
      ]
    );
  }
}
