/** The pictures of pieces. The shapes are from Material Design Icons, on a 24-unit square. */
import {
  mdiChessBishop,
  mdiChessKing,
  mdiChessKnight,
  mdiChessPawn,
  mdiChessQueen,
  mdiChessRook,
  mdiCrown,
} from '@mdi/js';
import { isPlainName } from '../text/problem.ts';
import { type Attributes, disc, label, tag } from './markup.ts';
import type { Palette } from './palette.ts';

const SHAPES = new Map([
  ['rook', [mdiChessRook]],
  ['bishop', [mdiChessBishop]],
  ['queen', [mdiChessQueen]],
  ['king', [mdiChessKing]],
  ['knight', [mdiChessKnight]],
  ['pawn', [mdiChessPawn]],
  ['crown', [mdiCrown]],
  // A compound is its main piece with the other beside it.
  ['pook', [mdiChessRook, mdiChessPawn]],
  ['amazon', [mdiChessQueen, mdiChessKnight]],
  ['superqueen', [mdiChessQueen, mdiChessKnight]],
  ['chancellor', [mdiChessRook, mdiChessKnight]],
  ['empress', [mdiChessRook, mdiChessKnight]],
  ['archbishop', [mdiChessBishop, mdiChessKnight]],
  ['princess', [mdiChessBishop, mdiChessKnight]],
  ['centaur', [mdiChessKing, mdiChessKnight]],
  ['nightrider', [mdiChessKnight, mdiChessKnight]],
]);

/** Given pieces are solid and added ones are outlined. A piece with no shape is a lettered disc. */
export function drawPiece(piece: string, x: number, y: number, isAdded: boolean, palette: Palette): string {
  const rim = (colour: string): Attributes => ({
    stroke: colour,
    'stroke-width': 2.2,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  });
  const paint: Attributes = isAdded
    ? { fill: palette.paper, ...rim(palette.added) }
    : { fill: palette.piece, ...(palette.halo && rim(palette.halo)) };
  const [main, second] = SHAPES.get(piece.toLowerCase()) ?? [];
  const shape = (d: string, left: number, top: number, scale: number): string =>
    tag('path', { d, transform: `translate(${x + left} ${y + top})scale(${scale})`, ...paint });
  if (main) return second ? shape(main, -19, -14, 1.2) + shape(second, 1, -3, 0.7) : shape(main, -15, -15, 1.25);
  const letters = isPlainName(piece) ? piece.charAt(0).toUpperCase() : piece.slice(0, 2);
  return (
    tag('path', { d: disc(x, y, 12), ...paint }) +
    label(x, y, letters, { fill: isAdded ? palette.added : palette.paper, 'font-size': 13, 'font-weight': 600 })
  );
}
