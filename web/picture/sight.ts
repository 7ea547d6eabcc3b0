/** Draws what the square under the pointer or the focus attacks, and what attacks it. */
import type { Given, Square } from '../text/problem.ts';
import { drawArrows } from './annotations.ts';
import { type Frame, UNIT } from './frame.ts';
import { path, stroke, tag } from './markup.ts';
import type { Palette } from './palette.ts';
import { drawPiece } from './pieces.ts';
import { isInView, type Leg } from './scene.ts';

export interface Sight {
  /** The squares that the piece there attacks. */
  attacked: Square[];
  /** That piece, if it is only imagined. */
  imagined?: Given;
  /** The ways by which other pieces attack the square. */
  attacks: Leg[];
}

const INSET = 3;

/** In the units of the board's own picture, over which it lies. Tints hide no number, as dots would. */
export function drawSight({ attacked, imagined, attacks }: Sight, frame: Frame, palette: Palette): string {
  const side = UNIT - 2 * INSET;
  const boxes = attacked
    .filter((square) => isInView(frame.view, square))
    .map((square) => `M${frame.x(square) - side / 2} ${frame.y(square) - side / 2}h${side}v${side}h${-side}z`);
  const tint = { ...stroke(palette.added, 1), fill: palette.added, 'fill-opacity': 0.2, 'stroke-opacity': 0.6 };
  const piece = imagined?.[2] && drawPiece(imagined[2], frame.x(imagined), frame.y(imagined), 'added', palette);
  const arrows = drawArrows(
    attacks.map((leg) => [...leg, 'yellow']),
    [],
    frame,
    palette,
  );
  return path(boxes, tint) + (piece ? tag('g', { opacity: 0.35 }, piece) : '') + arrows.join('');
}
