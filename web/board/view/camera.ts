/** Which part of the board is in view, and where the keyboard's cursor is. */
import { isInView, spanOf, type View, wholeView } from '../../picture/scene.ts';
import { type Size, type Square, sidesOf } from '../../text/problem.ts';

/** Boards with a longer side than this can be zoomed. */
const ZOOMS_ABOVE = 24;
const CLOSEST = 8;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.round(value)));

export class Camera {
  view = wholeView(1);
  cursor: Square = [1, 1];
  sides: [rows: number, cols: number] = [1, 1];

  /** A board of another size is seen whole. */
  frame(size: Size): void {
    if (String(sidesOf(size)) === String(this.sides)) return;
    this.sides = sidesOf(size);
    this.view = wholeView(size);
    this.cursor = [1, 1];
  }

  get canZoom(): boolean {
    return Math.max(...this.sides) > ZOOMS_ABOVE;
  }

  get isZoomed(): boolean {
    return spanOf(this.view) < Math.max(...this.sides);
  }

  get isClosest(): boolean {
    return spanOf(this.view) <= CLOSEST;
  }

  /** Magnifies by the factor, keeping the square where it is in the view. */
  zoom(factor: number, around?: Square): void {
    const { top, left, rows, cols } = this.view;
    const [row, col] = around ?? [top + rows / 2, left + cols / 2];
    const exact = spanOf(this.view) / factor;
    const span = clamp(factor > 1 ? Math.floor(exact) : Math.ceil(exact), CLOSEST, Math.max(...this.sides));
    this.view = { top, left, rows: Math.min(span, this.sides[0]), cols: Math.min(span, this.sides[1]) };
    this.moveTo(row - ((row - top) * this.view.rows) / rows, col - ((col - left) * this.view.cols) / cols);
  }

  moveTo(top: number, left: number): void {
    const { rows, cols } = this.view;
    this.view = {
      top: clamp(top, 1, this.sides[0] - rows + 1),
      left: clamp(left, 1, this.sides[1] - cols + 1),
      rows,
      cols,
    };
    this.cursor = [
      clamp(this.cursor[0], this.view.top, this.view.top + rows - 1),
      clamp(this.cursor[1], this.view.left, this.view.left + cols - 1),
    ];
  }

  /** Moves the cursor, and the view as little as will keep it in sight. */
  pointAt(row: number, col: number): void {
    const cursor: Square = [clamp(row, 1, this.sides[0]), clamp(col, 1, this.sides[1])];
    const { top, left, rows, cols } = this.view;
    if (!isInView(this.view, cursor))
      this.moveTo(clamp(top, cursor[0] - rows + 1, cursor[0]), clamp(left, cursor[1] - cols + 1, cursor[1]));
    this.cursor = cursor;
  }

  /** The part of the view, at most `span` wide, around the cursor. */
  windowOf(span: number): View {
    const { view, cursor } = this;
    const rows = Math.min(span, view.rows);
    const cols = Math.min(span, view.cols);
    return {
      top: clamp(cursor[0] - rows / 2, view.top, view.top + view.rows - rows),
      left: clamp(cursor[1] - cols / 2, view.left, view.left + view.cols - cols),
      rows,
      cols,
    };
  }
}
