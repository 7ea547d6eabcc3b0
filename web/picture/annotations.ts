/** Draws an author's marks, colouring and arrows. None relies on colour alone. */
import { type Arrow, isMarkColour, type Label, type MarkColour } from '../text/annotations.ts';
import { type Given, keyOf, squareOfGiven } from '../text/problem.ts';
import { type Frame, UNIT } from './frame.ts';
import { drawGroups, isThreaded, shapeOf } from './groups.ts';
import { disc, path, rounded, stroke } from './markup.ts';
import type { Colours, Palette } from './palette.ts';
import { chartOf, LETTER_SIZE, letterRegions, tintRegions } from './regions.ts';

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
  if (!groups.some((group) => shapeOf(group) === 'scatter' && isThreaded(group))) {
    const { tints, lines } = drawGroups(groups, frame, palette);
    return tints + lines;
  }
  const chart = chartOf(marked);
  return tintRegions(chart, frame, palette, false) + letterRegions(chart, frame, palette, LETTER_SIZE);
}

/** An arrow stops short of whatever stands on its last square. Its head is given apart, to be drawn over labels. */
export function drawArrows(
  arrows: Arrow[],
  occupied: Given[],
  frame: Frame,
  palette: Palette,
): [shafts: string, heads: string] {
  const taken = new Set(arrows.length ? occupied.map(keyOf) : []);
  const drawn = arrows.map(([from, to, colour]) => {
    const across = frame.x(to) - frame.x(from);
    const down = frame.y(to) - frame.y(from);
    const length = Math.hypot(across, down) || 1;
    const tip = taken.has(keyOf(to)) ? 17 : 6;
    const at = (back: number, aside = 0): string =>
      `${rounded(frame.x(to) - (back * across + aside * down) / length)} ${rounded(frame.y(to) - (back * down - aside * across) / length)}`;
    return {
      shaft: `M${at(length - UNIT / 3)}L${at(tip)}`,
      head: `M${at(tip + 9, 6)}L${at(tip)}L${at(tip + 9, -6)}`,
      ink: palette[colour ? MARK_STYLES[colour][0] : 'added'],
    };
  });
  const inked = (part: 'shaft' | 'head'): string =>
    [...new Set(drawn.map(({ ink }) => ink))]
      .map((ink) =>
        path(
          drawn.flatMap((one) => (one.ink === ink ? one[part] : [])),
          stroke(ink, 2.5),
        ),
      )
      .join('');
  const rims = [...drawn.map(({ shaft }) => shaft), ...drawn.map(({ head }) => head)];
  return [path(rims, { ...stroke(palette.paper, 5.5), opacity: 0.7 }) + inked('shaft'), inked('head')];
}
