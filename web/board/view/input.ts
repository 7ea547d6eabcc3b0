/** Mouse, touch and keyboard on the board. A finger scrolls the page, unless it has first rested on a piece. */

import { isUsedIn } from '../../attributes.ts';
import { UNIT } from '../../picture/frame.ts';
import { spanOf } from '../../picture/scene.ts';
import { type Given, isSame, type Square } from '../../text/problem.ts';
import { dab } from '../state/brush.ts';
import { redo, undo } from '../state/reader.ts';
import { carrying, type Gesture, type Place, painting, panning, straying, type Table } from './gestures.ts';
import { letterOf } from './keys.ts';

/** Squares smaller than in a view this wide are too small to aim at, so a click zooms in. */
export const WIDEST_EDITED = 64;
/** Shorter than the long press of a phone's own menu. */
const LONG_PRESS_MS = 300;

const ARROWS: Record<string, Square | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function cellOf({ target }: Event): Square | undefined {
  const cell = target as Element;
  const col = cell.getAttribute('aria-colindex');
  return col ? [Number(cell.parentElement?.getAttribute('aria-rowindex')), Number(col)] : undefined;
}

/** The listeners for the element that lies exactly over the squares. */
export class Input {
  private gesture: Gesture | undefined;
  /** The click that follows a drag is no click. */
  private isSpent = false;
  private longPress: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly table: Table) {}

  readonly pointerdown = (event: PointerEvent): void => {
    this.endGesture();
    this.isSpent = false;
    if (event.button || !event.isPrimary) return;
    const place = this.placeOf(event);
    if (event.pointerType === 'touch') this.longPress = setTimeout(() => this.hold(place), LONG_PRESS_MS);
    else this.gesture = this.gestureFrom(place);
    if (this.gesture) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly pointermove = (event: PointerEvent): void => {
    const place = this.placeOf(event);
    // The release is never heard of if the board was moved in the page meanwhile.
    if (!event.buttons) this.endGesture();
    if (this.gesture) this.gesture.move(place);
    else if (event.pointerType !== 'touch') this.hover(place, event);
  };

  readonly pointerup = (event: PointerEvent): void => {
    const place = this.placeOf(event);
    this.gesture?.move(place);
    this.endGesture(place);
    if (event.pointerType !== 'touch') this.hover(place, event);
  };

  /** It also follows a finger's release, and the start of a scroll. */
  readonly pointerleave = (): void => {
    this.endGesture();
    this.table.hand.pointAt();
  };

  /** Nothing else can keep the page still once a touch has begun. */
  readonly touchmove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.gesture && event.cancelable) event.preventDefault();
    },
  };

  readonly click = (event: MouseEvent): void => {
    const isSpent = this.isSpent && event.detail > 0;
    this.isSpent = false;
    if (!isSpent) this.choose(this.squareAt(event));
  };

  /** A phone sends this for a long press too. */
  readonly contextmenu = (event: MouseEvent): void => {
    if (this.gesture?.hasActed) event.preventDefault();
    else if (this.mayCross()) {
      event.preventDefault();
      this.cross(this.squareAt(event));
    }
  };

  /** Only with Ctrl, which is also how a pinch on a touchpad arrives. */
  readonly wheel = (event: WheelEvent): void => {
    const { camera, redraw } = this.table;
    if (!(event.ctrlKey || event.metaKey) || !camera.canZoom) return;
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.25 : 0.8, this.squareAt(event));
    redraw();
  };

  readonly focusin = (event: FocusEvent): void => {
    const { camera, hand, redraw } = this.table;
    const square = cellOf(event);
    if (!square) return;
    if ((event.target as Element).matches(':focus-visible')) hand.pointAt(square);
    if (isSame(square, camera.cursor)) return;
    camera.pointAt(...square);
    redraw();
  };

  readonly focusout = (): void => {
    if (!this.gesture) this.table.hand.pointAt();
  };

  readonly keydown = (event: KeyboardEvent): void => {
    const { store, camera, hand, redraw } = this.table;
    const { key } = event;
    const [row, col] = camera.cursor;
    const isCommand = event.ctrlKey || event.metaKey;
    const letter = letterOf(event);
    const arrow = ARROWS[key];
    const edge = key === 'Home' ? 1 : Number.POSITIVE_INFINITY;
    if (key === 'Escape') this.callOff();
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
    hand.pointAt(camera.cursor);
    redraw();
  };

  private callOff(): void {
    this.isSpent ||= Boolean(this.gesture);
    this.pointerleave();
  }

  private hover({ square, isOnBoard }: Place, { currentTarget }: Event): void {
    this.table.hand.pointAt(isOnBoard ? square : undefined);
    (currentTarget as Element).toggleAttribute('data-can-lift', Boolean(this.pieceToLift(square)));
  }

  private hold(place: Place): void {
    const piece = this.pieceToLift(place.square);
    this.table.hand.pointAt(place.square);
    this.gesture = piece && carrying(this.table, place, piece, true);
    this.gesture?.move(place);
  }

  private gestureFrom(place: Place): Gesture {
    const { table } = this;
    const { moment, state } = table.store;
    if (moment?.isEditable && state.brush.list !== 'given' && this.canAim()) return painting(table, place);
    const piece = this.pieceToLift(place.square);
    if (piece) return carrying(table, place, piece);
    return table.camera.isZoomed ? panning(table, place) : straying(place);
  }

  private endGesture(at?: Place): void {
    const { gesture } = this;
    clearTimeout(this.longPress);
    this.gesture = undefined;
    this.isSpent ||= Boolean(gesture?.hasActed);
    gesture?.end?.(at);
  }

  /** An answer's pieces may fill half of a zoomed board, which must still be easy to pan. */
  private pieceToLift(square: Square): Given | undefined {
    const { store, camera, hand } = this.table;
    return this.canAim() ? store.pieceToLift(square, camera.isZoomed ? undefined : hand.addedOn(square)) : undefined;
  }

  private canAim(): boolean {
    return spanOf(this.table.camera.view) <= WIDEST_EDITED;
  }

  private mayCross(): boolean {
    const { moment } = this.table.store;
    return Boolean(moment?.has('cross') && isUsedIn(moment.setup.mode, 'crossed')) && this.canAim();
  }

  private cross(square: Square): void {
    this.table.store.act((state) => dab(state, square, { list: 'crossed' }));
  }

  private choose(square: Square): void {
    const { store, camera, redraw } = this.table;
    camera.pointAt(...square);
    if (this.canAim()) store.press(square);
    else camera.zoom(Math.min(16, spanOf(camera.view) / 24), square);
    redraw();
  }

  /** A click from assistive technology has a cell, but no useful position. */
  private squareAt(event: MouseEvent): Square {
    return cellOf(event) ?? this.placeOf(event).square;
  }

  private placeOf({ clientX, clientY, currentTarget }: MouseEvent): Place {
    const { top, left, rows, cols } = this.table.camera.view;
    const bounds = (currentTarget as Element).getBoundingClientRect();
    const across = (cols * (clientX - bounds.left)) / bounds.width;
    const down = (rows * (clientY - bounds.top)) / bounds.height;
    const within = (offset: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(offset)));
    return {
      pixels: [clientX, clientY],
      point: [across * UNIT, down * UNIT],
      square: [top + within(down, rows), left + within(across, cols)],
      isOnBoard: across >= 0 && across <= cols && down >= 0 && down <= rows,
      squaresPerPixel: cols / bounds.width,
    };
  }
}
