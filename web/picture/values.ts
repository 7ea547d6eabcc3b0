/** Draws each square's value, so that no piece hides it. */
import { type Given, keyOf, type Square } from '../text/problem.ts';
import { valueAt } from '../text/values.ts';
import { type Frame, UNIT } from './frame.ts';
import { label, stroke, tag } from './markup.ts';
import { emsOf } from './measure.ts';
import type { Palette } from './palette.ts';
import { isInView, type Scene } from './scene.ts';

/** Type sizes, and how far below the middle of a square there is room beneath a piece. */
const ALONE = 14;
const UNDER = 13;
const DROP = 12.5;
const RISE = 6.5;
const SHRINK = 0.7;
const ROOM = 0.8 * UNIT;

/** An added piece stands back, to leave room for the number. */
export const aboveValue = (piece: string, x: number, y: number): string =>
  tag('g', { transform: `translate(${x} ${y - RISE}) scale(${SHRINK}) translate(${-x} ${-y})` }, piece);

export function drawValues(scene: Scene, frame: Frame, palette: Palette): string {
  const { values, view, problem } = scene;
  if (!values) return '';
  const keysOf = (...lists: (Given[] | undefined)[]): Set<string> =>
    new Set(lists.flatMap((list = []) => list.filter((one) => isInView(view, one)).map(keyOf)));
  const closed = keysOf(problem.holes, problem.walls, problem.given);
  const covered = keysOf(scene.squares);
  const scored = keysOf(scene.scored);
  const labelled = keysOf(scene.texts);
  const numbers: string[] = [];
  for (let row = view.top; row < view.top + view.rows; row++)
    for (let col = view.left; col < view.left + view.cols; col++) {
      const square: Square = [row, col];
      const key = keyOf(square);
      if (closed.has(key)) continue;
      const text = String(valueAt(values, square)).replace('-', '\u2212');
      // An author's label takes the place that the number would have.
      const drop = covered.has(key) && labelled.has(key) ? -DROP : covered.has(key) || labelled.has(key) ? DROP : 0;
      const size = Math.min(drop ? UNDER : ALONE, ROOM / emsOf(text));
      const rim = drop ? { ...stroke(palette.paper, 3), fill: palette.piece, 'paint-order': 'stroke' } : {};
      const paint = { 'font-size': size, 'font-weight': scored.has(key) ? 700 : 400, ...rim };
      numbers.push(label(frame.x(square), frame.y(square) + drop, text, paint));
    }
  const halo = palette.halo ? { ...stroke(palette.halo, 2.5), 'paint-order': 'stroke' } : {};
  return tag('g', { ...halo, fill: palette.piece }, numbers.join(''));
}
