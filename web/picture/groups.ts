/** Draws a proof's groups. Their outlines carry the meaning; colour only tells neighbours apart. */
import { type Given, keyOf, type Square } from '../text/problem.ts';
import { type Frame, SIDES, UNIT } from './frame.ts';
import { disc, path, stroke } from './markup.ts';
import type { Palette } from './palette.ts';
import { isInView } from './scene.ts';

type GroupShape = 'single' | 'row' | 'column' | 'diagonal' | 'block' | 'pair' | 'scatter';

const COLOURS = ['group-1', 'group-2', 'group-3', 'group-4', 'group-5'] as const;

function cornersOf(group: Square[]): [Square, Square] {
  const low: Square = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  const high: Square = [0, 0];
  for (const [row, col] of group) {
    low[0] = Math.min(low[0], row);
    low[1] = Math.min(low[1], col);
    high[0] = Math.max(high[0], row);
    high[1] = Math.max(high[1], col);
  }
  return [low, high];
}

export function shapeOf(group: Square[]): GroupShape {
  const [first] = group;
  if (!first || group.length === 1) return 'single';
  if (group.every(([row]) => row === first[0])) return 'row';
  if (group.every(([, col]) => col === first[1])) return 'column';
  if ([1, -1].some((slope) => group.every(([row, col]) => row - first[0] === slope * (col - first[1]))))
    return 'diagonal';
  const [low, high] = cornersOf(group);
  if ((high[0] - low[0] + 1) * (high[1] - low[1] + 1) === group.length) return 'block';
  return group.length === 2 ? 'pair' : 'scatter';
}

const MOSTLY = 0.68;
const INSET = 2.5;
const RADIUS = 7;

function box(frame: Frame, [low, high]: [Square, Square]): string {
  const straight = (from: number, to: number): number => to - from + UNIT - 2 * (INSET + RADIUS);
  const across = straight(frame.x(low), frame.x(high));
  const down = straight(frame.y(low), frame.y(high));
  const corner = (dx: number, dy: number): string => `a${RADIUS} ${RADIUS} 0 0 1 ${dx * RADIUS} ${dy * RADIUS}`;
  const start = `M${frame.x(low) - UNIT / 2 + INSET + RADIUS} ${frame.y(low) - UNIT / 2 + INSET}`;
  return `${start}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** The edge of any set of squares, a little inside it. */
export function outline(squares: Square[], frame: Frame): string {
  const keys = new Set(squares.map(keyOf));
  const inner = UNIT / 2 - INSET;
  const edges = squares.flatMap((square) =>
    SIDES.map(([down, across]) => {
      const has = (out: number, along: number): boolean =>
        keys.has(keyOf([square[0] + out * down + along * across, square[1] + out * across + along * down]));
      // An edge stops short of an outer corner, and goes on past an inner one.
      const end = (along: number): string => {
        const reach = along * (has(0, along) ? UNIT / 2 + (has(1, along) ? INSET : 0) : inner);
        return `${frame.x(square) + inner * across + reach * down} ${frame.y(square) + inner * down + reach * across}`;
      };
      return has(1, 0) ? '' : `M${end(-1)}L${end(1)}`;
    }),
  );
  return edges.join('');
}

/** Whether each square has another beside it, so that an outline holds them together. */
function isClump(group: Square[]): boolean {
  const keys = new Set(group.map(keyOf));
  const hasNeighbour = ([row, col]: Square): boolean =>
    SIDES.some(([down, across]) => keys.has(keyOf([row + down, col + across])));
  return group.length < 4 ? group.every(hasNeighbour) : group.filter(hasNeighbour).length > MOSTLY * group.length;
}

const isBoxed = (group: Square[]): boolean => ['single', 'row', 'column', 'block'].includes(shapeOf(group));
export const isThreaded = (group: Square[]): boolean => !isBoxed(group) && !isClump(group);

/** Whether the group's box holds an open square that is not its own. */
function hasStrangers(group: Square[], closed: Set<string>): boolean {
  const [low, high] = cornersOf(group);
  let open = 0;
  for (let row = low[0]; row <= high[0] && open <= group.length; row++)
    for (let col = low[1]; col <= high[1] && open <= group.length; col++) if (!closed.has(keyOf([row, col]))) open++;
  return open > group.length;
}

/** For each group, the colour that the groups beside it have least, and then the one that is least used. */
function coloursOf(groups: Square[][], choices: number): number[] {
  const taken = new Map<string, number>();
  const uses = Array<number>(choices).fill(0);
  return groups.map((group) => {
    const cost = [...uses];
    for (const [row, col] of group)
      for (const down of [-1, 0, 1])
        for (const across of [-1, 0, 1]) {
          const colour = taken.get(keyOf([row + down, col + across]));
          if (colour !== undefined) cost[colour] = (cost[colour] as number) + groups.length;
        }
    const colour = cost.indexOf(Math.min(...cost));
    uses[colour] = (uses[colour] as number) + 1;
    for (const square of group) taken.set(keyOf(square), colour);
    return colour;
  });
}

interface Setting {
  /** Squares that the picture shows to be in no group. */
  closed?: Given[];
  hubs?: Square[];
}

/** Rows, columns and blocks are boxed. If any box holds squares that could be mistaken for its own, the members of all
 * have dots. Other clumps are outlined, and any other group is beads: on a thread, or on spokes from its hub.
 * The tints come apart from the lines, so that shading can lie between. */
export function drawGroups(
  groups: Square[][],
  frame: Frame,
  palette: Palette,
  { closed = [], hubs = [] }: Setting = {},
): { tints: string; lines: string } {
  const closedKeys = new Set(closed.map(keyOf));
  const at = (square: Square): string => `${frame.x(square)} ${frame.y(square)}`;
  const tile = (square: Square): string => `M${at(square)}m${-UNIT / 2} ${-UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`;
  const seen = groups.map((group) => group.filter((square) => isInView(frame.view, square)));
  const hasDots = seen.some((group) => group.length && isBoxed(group) && hasStrangers(group, closedKeys));
  // Hubs are marked in yellow, which is the last of the colours.
  const colours = coloursOf(seen, COLOURS.length - (hubs.length ? 1 : 0));
  const layers = COLOURS.map((name) => ({
    colour: palette[name],
    areas: [] as string[],
    edges: [] as string[],
    threads: [] as string[],
    beads: [] as string[],
  }));
  for (const [i, group] of groups.entries()) {
    const layer = layers[colours[i] as number];
    const members = seen[i] as Square[];
    const hub = hubs[i];
    if (!layer || !members.length) continue;
    if (isThreaded(group)) {
      layer.threads.push(
        hub ? group.map((square) => `M${at(hub)}L${at(square)}`).join('') : `M${group.map(at).join('L')}`,
      );
      layer.beads.push(...members.map((square) => disc(frame.x(square), frame.y(square), 5.5)));
    } else if (isBoxed(group)) {
      layer.areas.push(box(frame, cornersOf(group)));
      layer.edges.push(box(frame, cornersOf(group)));
      if (hasDots) layer.beads.push(...members.map((square) => disc(frame.x(square), frame.y(square), 3.5)));
    } else {
      layer.areas.push(...members.map(tile));
      layer.edges.push(outline(group, frame));
    }
  }
  const lines = layers.map(
    ({ colour, edges, threads, beads }) =>
      path(edges, stroke(colour, 1.75)) +
      path(threads, stroke(colour, hubs.length ? 1.5 : 3)) +
      path(beads, { fill: colour }),
  );
  return {
    tints: layers.map(({ colour, areas }) => path(areas, { fill: colour, opacity: 0.2 })).join(''),
    lines: lines.join(''),
  };
}
