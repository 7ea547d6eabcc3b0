/** Where things lie in a picture: the squares in view, and the labels around them. */
import { colLabel, rowLabel } from '../text/naming.ts';
import type { Given } from '../text/problem.ts';
import { label, tag } from './markup.ts';
import { type Scene, spanOf, type View } from './scene.ts';

/** A square's side in the picture's units, until the view is so wide that squares must share. */
export const UNIT = 40;
const WIDEST = 160;

/** The steps to the four squares that share an edge with one: above, left, right and below. */
export const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;

export class Frame {
  readonly view: View;
  /** How many squares across one drawn cell stands for. */
  readonly bin: number;
  readonly boardWidth: number;
  readonly boardHeight: number;
  readonly fontSize: number;
  /** The room around the board for the marks on joined edges. */
  readonly margin: number;
  readonly left: number;
  readonly top: number;
  /** Where a method's arrays start, on the right and below, and how thick each is. */
  readonly right: number;
  readonly bottom: number;
  readonly stripWidth: number;
  readonly width: number;
  readonly height: number;

  constructor(private readonly scene: Scene) {
    const { view, coordinates, margins } = scene;
    this.view = view;
    this.bin = Math.ceil(spanOf(view) / WIDEST);
    this.boardWidth = UNIT * Math.max(1, view.cols / this.bin);
    this.boardHeight = UNIT * Math.max(1, view.rows / this.bin);
    this.fontSize = Math.max(10, this.boardWidth / 29, this.boardHeight / 34);
    const digits = Math.max(rowLabel(view.top, scene).length, rowLabel(view.top + view.rows - 1, scene).length);
    const plain = coordinates === 'none';
    const below = this.fontSize * 1.7;
    this.margin = scene.problem.surface ? 0.65 * this.fontSize : 0;
    const across = this.margin;
    const down = scene.problem.surface === 'torus' ? this.margin : 0;
    this.left = across + (plain ? 1 : this.fontSize * (0.6 * digits + 0.8));
    this.top = down + (coordinates === 'numbers' || margins?.[0].strips.length ? below : 1);
    this.right = this.left + this.boardWidth + across + 1;
    this.bottom = this.top + this.boardHeight + down + (coordinates === 'algebraic' ? below : 1);
    this.stripWidth = 2.6 * this.fontSize;
    const room = (axis: 0 | 1, forPointer: number): number =>
      margins ? margins[axis].strips.length * this.stripWidth + 4 + forPointer * this.fontSize : 0;
    this.width = this.right + room(0, 2.6);
    this.height = this.bottom + room(1, 1.8);
  }

  /** The centre of a square, from the board's corner. */
  x(square: Given): number {
    return (Math.floor((square[1] - this.view.left) / this.bin) + 0.5) * UNIT;
  }

  y(square: Given): number {
    return (Math.floor((square[0] - this.view.top) / this.bin) + 0.5) * UNIT;
  }

  labels(colour: string): string {
    const { view, fontSize, scene } = this;
    if (scene.coordinates === 'none') return '';
    const isAlgebraic = scene.coordinates === 'algebraic';
    const widest = fontSize * (0.6 * colLabel(view.left + view.cols - 1, scene).length + 0.5);
    const fileY = isAlgebraic ? this.bottom - 0.7 * fontSize : 0.7 * fontSize;
    // The last label may be wider than its square, and is moved in rather than cropped.
    const lastFileX = this.boardWidth - widest / 2 + fontSize / 5;
    const files = this.ticks(view.left, view.cols, widest).filter(
      (col) => this.x([0, col]) + widest / 2 < this.boardWidth + fontSize / 2,
    );
    const ranks = this.ticks(view.top, view.rows, 1.5 * fontSize).filter(
      (row) => this.y([row, 0]) + 0.45 * fontSize < this.boardHeight,
    );
    return tag(
      'g',
      { fill: colour, 'font-size': fontSize },
      [
        ...files.map((col) => label(this.left + Math.min(this.x([0, col]), lastFileX), fileY, colLabel(col, scene))),
        ...ranks.map((row) =>
          label(this.left - this.margin - 0.5 * fontSize, this.top + this.y([row, 0]), rowLabel(row, scene), {
            'text-anchor': 'end',
          }),
        ),
      ].join(''),
    );
  }

  /** Every line if their labels have room, and otherwise round numbers. */
  private ticks(first: number, count: number, room: number): number[] {
    const least = (room / UNIT) * this.bin;
    const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
    const every = ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power * (this.bin > 1 ? 2 : 1);
    const ticks: number[] = [];
    const shift = this.scene.coordinates === 'numbers' ? 1 - this.scene.base : 0;
    for (let line = Math.ceil((first - shift) / every) * every + shift; line < first + count; line += every)
      ticks.push(line);
    return ticks;
  }
}
