/** Draws regions. Thick borders and letters carry the meaning; colour only makes it quick to see. */
import { type Given, keyOf, type Square } from '../text/problem.ts';
import { markOf, regionsByKey } from '../text/regions.ts';
import type { Phrase } from '../words/phrase.ts';
import { say } from '../words/phrase.ts';
import { type Frame, SIDES, UNIT } from './frame.ts';
import { label, path, stroke, tag } from './markup.ts';
import type { Palette } from './palette.ts';
import { isInView } from './scene.ts';

/** Laid thinly over the paper, so that they serve on a dark one too. */
const PAINTS = {
  red: '#f03b30',
  blue: '#2b7bf0',
  green: '#1fa64a',
  yellow: '#ffd900',
  purple: '#8f45e0',
  orange: '#ff8a00',
  brown: '#7d4a1c',
  grey: '#9a9a9a',
  turquoise: '#00d6d0',
  pink: '#ff6fc8',
  lime: '#a8e810',
  navy: '#1c2a8c',
};
const COLOURS = Object.entries(PAINTS) as [keyof typeof PAINTS, string][];
export const LETTER_SIZE = 8;
const GOLDEN_ANGLE = 137.5;

interface RegionName {
  mark: string;
  /** Its colour's name, if that has one, and the colour. */
  colour?: Phrase;
  paint: string;
}

interface Chart {
  names: RegionName[];
  at(square: Given): number | undefined;
  /** The first square of each connected patch, which bears the region's letter. */
  lettered: Given[];
}

const around = ([row, col]: Given): Square[] => SIDES.map(([down, across]) => [row + down, col + across]);

/** Each of the first regions has a colour of its own. Later ones take one that no neighbour has. */
function coloursOf(regions: Given[][], at: Chart['at']): number[] {
  const colours: number[] = [];
  regions.forEach((region, i) => {
    const near = i < COLOURS.length ? [] : region.flatMap(around).map((square) => colours[at(square) ?? -1]);
    const taken = new Set(near);
    let colour = COLOURS.map((_, k) => (i + k) % COLOURS.length).find((one) => !taken.has(one)) ?? COLOURS.length;
    while (taken.has(colour)) colour++;
    colours.push(colour);
  });
  return colours;
}

function firstOfPatches(regions: Given[][], at: Chart['at']): Given[] {
  const seen = new Set<string>();
  const isNew = (square: Given): boolean => seen.size < seen.add(keyOf(square)).size;
  return regions.flatMap((region, i) =>
    region.filter((first) => {
      if (!isNew(first)) return false;
      for (const patch = [first]; patch.length; )
        patch.push(...around(patch.pop() as Given).filter((square) => at(square) === i && isNew(square)));
      return true;
    }),
  );
}

const NO_REGIONS: Given[][] = [];
const charts = new WeakMap<Given[][], Chart>();

/** Worked out once for each list, which must not be altered afterwards. Throws if regions overlap.
 * A region whose squares have a third part bears that as its mark. */
export function chartOf(regions = NO_REGIONS): Chart {
  let chart = charts.get(regions);
  if (chart) return chart;
  const byKey = regionsByKey(regions);
  const at = (square: Given): number | undefined => byKey.get(keyOf(square));
  const names = coloursOf(regions, at).map((index, i): RegionName => {
    const [colour, paint = `hsl(${(index * GOLDEN_ANGLE) % 360} 80% 50%)`] = COLOURS[index] ?? [];
    return {
      mark: regions[i]?.[0]?.[2] ?? markOf(i, regions.length),
      colour: colour && say(`colour-${colour}`),
      paint,
    };
  });
  chart = { names, at, lettered: firstOfPatches(regions, at) };
  charts.set(regions, chart);
  return chart;
}

/** Whether a colour's name is enough to tell each region from the rest. */
export const hasOwnColours = ({ names }: Chart): boolean => names.length <= COLOURS.length;

/** The one region that both squares are in, if there is one. */
export function sharedRegion(chart: Chart, [one, other]: [Square, Square]): number | undefined {
  return chart.at(one) === chart.at(other) ? chart.at(one) : undefined;
}

/** A square for each drawn cell. */
function cellsOf({ view, bin }: Frame): Square[] {
  const cells: Square[] = [];
  for (let row = view.top; row < view.top + view.rows; row += bin)
    for (let col = view.left; col < view.left + view.cols; col += bin) cells.push([row, col]);
  return cells;
}

const cornerOf = (frame: Frame, square: Square): string =>
  `M${frame.x(square) - UNIT / 2} ${frame.y(square) - UNIT / 2}`;

/** `isFaint` leaves the colours to something drawn on top. */
export function tintRegions(chart: Chart, frame: Frame, palette: Palette, isFaint: boolean): string {
  const tints = new Map<string, string[]>();
  for (const square of cellsOf(frame)) {
    const paint = chart.names[chart.at(square) ?? -1]?.paint;
    if (!paint) continue;
    if (!tints.has(paint)) tints.set(paint, []);
    tints.get(paint)?.push(`${cornerOf(frame, square)}h${UNIT}v${UNIT}h${-UNIT}z`);
  }
  const all = [...tints.values()].flat();
  const opacity = isFaint ? 0.13 : 0.42;
  return (
    path(all, { fill: palette.paper }) +
    [...tints].map(([fill, cells]) => path(cells, { fill, opacity })).join('') +
    (frame.bin > 1 ? '' : path(all, { ...stroke(palette.piece, 0.75), opacity: 0.2 }))
  );
}

export function outlineRegions(chart: Chart, frame: Frame, palette: Palette, letterSize: number): string {
  if (frame.bin > 1) return '';
  const borders = cellsOf(frame).flatMap((square) => {
    const region = chart.at(square);
    const [above, left, right, below] = around(square).map(
      (other) => region !== undefined && chart.at(other) !== region,
    );
    const corner = cornerOf(frame, square);
    return [
      above && `${corner}h${UNIT}`,
      left && `${corner}v${UNIT}`,
      right && `${corner}m${UNIT} 0v${UNIT}`,
      below && `${corner}m0 ${UNIT}h${UNIT}`,
    ].flatMap((border) => border || []);
  });
  return (
    path(borders, stroke(palette.piece, 2.5)) + (letterSize ? letterRegions(chart, frame, palette, letterSize) : '')
  );
}

export function letterRegions(chart: Chart, frame: Frame, palette: Palette, size: number): string {
  const letters = chart.lettered
    .filter((square) => isInView(frame.view, square))
    .map((square) =>
      label(frame.x(square) - 16.5, frame.y(square) - 16.5 + size / 2, chart.names[chart.at(square) ?? -1]?.mark ?? ''),
    );
  return tag('g', { fill: palette.piece, 'font-size': size, 'text-anchor': 'start' }, letters.join(''));
}
