/** Draws a method's arrays and pointers beside the rows, on the right, and under the columns. */
import { type Frame, UNIT } from './frame.ts';
import { label, stroke, tag } from './markup.ts';
import { emsOf } from './measure.ts';
import type { Palette } from './palette.ts';
import type { Margins } from './scene.ts';

/** Type that is no wider than its room. */
const fitted = (x: number, y: number, text: string, size: number, room: number, fill: string): string =>
  label(x, y, text, { fill, 'font-size': Math.min(size, room / (emsOf(text) || 1)) });

function drawSide(margins: Margins, axis: 0 | 1, frame: Frame, palette: Palette): string {
  const { strips, pointer, at } = margins[axis];
  const { view, fontSize, stripWidth: thickness } = frame;
  const first = axis ? view.left : view.top;
  const count = axis ? view.cols : view.rows;
  /** From the number of a line, and a distance from where the margin starts. */
  const point = (line: number, out: number): [x: number, y: number] => {
    const along = (line - first + 0.5) * UNIT;
    return axis ? [frame.left + along, frame.bottom + out] : [frame.right + out, frame.top + along];
  };
  const width = axis ? UNIT - 3 : thickness - 3;
  const height = axis ? thickness - 3 : UNIT - 3;
  const drawn = strips.flatMap(({ name, values }, i) => {
    const out = (i + 0.5) * thickness + 3;
    const cells = Array.from({ length: count }, (_, offset) => {
      const [x, y] = point(first + offset, out);
      const paint = first + offset === at ? stroke(palette.added, 2) : { ...stroke(palette.wall, 1), opacity: 0.45 };
      const box = tag('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: 3, ...paint });
      return box + fitted(x, y, values[first + offset - 1] ?? '', 1.2 * fontSize, width - 3, palette.label);
    });
    const room = axis ? frame.width - frame.right : thickness + (i === strips.length - 1 ? fontSize / 2 : 0);
    const [x, y] = axis
      ? [frame.right + room / 2, frame.bottom + out]
      : [frame.right + out, frame.top - 0.8 * fontSize];
    return [...cells, fitted(x, y, name, fontSize, room - 2, palette.label)];
  });
  if (at === undefined || at < first || at >= first + count) return drawn.join('');
  const tip = strips.length * thickness + 4;
  const size = 0.55 * fontSize;
  const shape = axis ? `l${size} ${size}h${-2 * size}z` : `l${size} ${-size}v${2 * size}z`;
  const name = point(at, tip + size + (axis ? 0.65 : 1.05) * fontSize);
  return [
    ...drawn,
    tag('path', { d: `M${point(at, tip).join(' ')}${shape}`, fill: palette.added }),
    label(...name, pointer, { fill: palette.label, 'font-size': fontSize }),
  ].join('');
}

export const drawMargins = (margins: Margins | undefined, frame: Frame, palette: Palette): string =>
  margins
    ? tag('g', { translate: 'no' }, drawSide(margins, 0, frame, palette) + drawSide(margins, 1, frame, palette))
    : '';
