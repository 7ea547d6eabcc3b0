/** Draws an author's marks, colouring, arrows and labels. None relies on colour alone. */
import { type Arrow, isMarkColour, type Label, type MarkColour } from '../text/annotations.ts';
import { type Given, keyOf, squareOfGiven } from '../text/problem.ts';
import { type Frame, UNIT } from './frame.ts';
import { drawGroups, isThreaded, shapeOf } from './groups.ts';
import { disc, LETTER_WIDTH, label, path, rounded, stroke, tag } from './markup.ts';
import type { Colours, Palette } from './palette.ts';
import { chartOf, LETTER_SIZE, letterRegions, tintRegions } from './regions.ts';
import { isInView } from './scene.ts';

const BOLD_WIDTH = 1.2 * LETTER_WIDTH;

type Shape = (x: number, y: number) => string;

/** Each colour has a sign of its own, in a place of its own, so that two can share a square. */
export const MARK_STYLES: Record<MarkColour, [ink: keyof Colours, sign?: Shape]> = {
  yellow: ['mark'],
  red: ['conflict', (x, y) => `M${x - 18} ${y - 18}h11l-11 11z`],
  blue: ['group-1', (x, y) => disc(x + 13, y - 13, 4)],
  green: ['group-3', (x, y) => `M${x - 17} ${y + 10}h7v7h-7z`],
  purple: ['group-4', (x, y) => `M${x + 12} ${y + 7}l5 5l-5 5l-5-5z`],
  orange: ['group-2', (x, y) => `M${x - 6} ${y + 14}h12v3.5h-12z`],
};

export const colourOf = (mark: Given): MarkColour => (isMarkColour(mark[2]) ? mark[2] : 'yellow');

/** Lines, blocks and pairs are drawn as a proof's groups are. Anything more scattered is a colouring, with letters. */
export function drawColouring(marked: Label[][], frame: Frame, palette: Palette): string {
  if (frame.bin > 1) return '';
  const groups = marked.map((group) => group.map(squareOfGiven));
  if (!groups.some((group) => shapeOf(group) === 'scatter' && isThreaded(group)))
    return drawGroups(groups, frame, palette, 0.2);
  const chart = chartOf(marked);
  return tintRegions(chart, frame, palette, false) + letterRegions(chart, frame, palette, LETTER_SIZE);
}

export function drawArrows(arrows: Arrow[], frame: Frame, palette: Palette): string {
  const shapes = arrows.map(([from, to]) => {
    const [across, down] = [frame.x(to) - frame.x(from), frame.y(to) - frame.y(from)];
    const length = Math.hypot(across, down) || 1;
    const at = (back: number, aside = 0): string =>
      `${rounded(frame.x(to) - (back * across + aside * down) / length)} ${rounded(frame.y(to) - (back * down - aside * across) / length)}`;
    return `M${at(length - UNIT / 3)}L${at(6)}M${at(15, 6)}L${at(6)}L${at(15, -6)}`;
  });
  return path(shapes, { ...stroke(palette.paper, 5.5), opacity: 0.7 }) + path(shapes, stroke(palette.added, 2.5));
}

/** A long one runs over its neighbours, but is kept on the board. Under a piece there is room for a small one. */
export function drawTexts(labels: Label[], occupied: Given[], frame: Frame, palette: Palette): string {
  const taken = new Set(labels.length ? occupied.map(keyOf) : []);
  const texts = labels
    .filter((one) => isInView(frame.view, one))
    .map((one) => {
      const isUnder = taken.has(keyOf(one));
      const ems = BOLD_WIDTH * one[2].length;
      const size = Math.min(isUnder ? 11 : one[2].length > 3 ? 13 : 16, frame.boardWidth / ems);
      const half = (size * ems) / 2;
      const x = Math.max(half, Math.min(frame.x(one), frame.boardWidth - half));
      return label(x, frame.y(one) + (isUnder ? 13 : 0), one[2], { 'font-size': size });
    });
  const paint = { ...stroke(palette.paper, 3.5), fill: palette.piece, 'paint-order': 'stroke', 'font-weight': 600 };
  return texts.length ? tag('g', paint, texts.join('')) : '';
}
