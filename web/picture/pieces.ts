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
import { type Attributes, disc, label, path, stroke, tag } from './markup.ts';
import { emsOf } from './measure.ts';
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

/** Beside given pieces, an added one bears a plus sign, for where colours cannot be told apart. */
export const drawPlus = (x: number, y: number, palette: Palette): string =>
  path([`M${x + 12} ${y - 15}h6m-3-3v6`], stroke(palette.added, 1.5));

/** The start of a Betza string is another piece's, so it says that there is more. */
const shortened = (betza: string): string => (betza.length > 4 ? `${betza.slice(0, 2)}…` : betza);

export type Standing = 'given' | 'added' | 'supposed';

/** Given and added pieces differ only in their ink, since they are on one side. Supposed ones are faint, in a broken
 * ring. A piece with no shape is a lettered disc. */
export function drawPiece(piece: string, x: number, y: number, standing: Standing, palette: Palette): string {
  if (standing === 'supposed') {
    const ring = path([disc(x, y, 17)], { ...stroke(palette.piece, 1.5), 'stroke-dasharray': '2.5 3.5' });
    const smaller = `translate(${x} ${y})scale(0.85)`;
    return ring + tag('g', { opacity: 0.55, transform: smaller }, drawPiece(piece, 0, 0, 'given', palette));
  }
  const rim = { stroke: palette.halo, 'stroke-width': 2.2, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
  const paint: Attributes = { fill: standing === 'added' ? palette.added : palette.piece, ...(palette.halo && rim) };
  const [main, second] = SHAPES.get(piece.toLowerCase()) ?? [];
  const shape = (d: string, left: number, top: number, scale: number): string =>
    tag('path', { d, transform: `translate(${x + left} ${y + top})scale(${scale})`, ...paint });
  if (main) return second ? shape(main, -19, -14, 1.2) + shape(second, 1, -3, 0.7) : shape(main, -15, -15, 1.25);
  const letters = isPlainName(piece) ? piece.charAt(0).toUpperCase() : shortened(piece);
  return (
    tag('path', { d: disc(x, y, 12), ...paint }) +
    label(x, y, letters, { fill: palette.paper, 'font-size': Math.min(13, 20 / emsOf(letters)), 'font-weight': 600 })
  );
}
