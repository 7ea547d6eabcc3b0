/** Draws an author's text on squares, so that it hides no piece and no other label. */
import type { Label } from '../text/annotations.ts';
import { type Given, keyOf, type Size } from '../text/problem.ts';
import { type Frame, UNIT } from './frame.ts';
import { label, stroke, tag } from './markup.ts';
import { emsOf, widestOf, wrapped } from './measure.ts';
import type { Palette } from './palette.ts';
import { DETAIL_UP_TO, isInView, spanOf, wholeView } from './scene.ts';

const BOLD = 1.15;
/** How far below the middle of a square there is room beneath a piece. */
const UNDER = 13;
/** Up to this many, each label has the room up to its neighbours. With more, each has its own square. */
const MOST_SPREAD = 300;
/** Smaller type than this is wrapped instead, if it has spaces. */
const SMALLEST = 9;

export const notesOnLabels = ({ length }: Label[], size: Size): string[] =>
  length > MOST_SPREAD && spanOf(wholeView(size)) > DETAIL_UP_TO
    ? [`With over ${MOST_SPREAD} labels on so large a board, they show only once it is zoomed in.`]
    : [];

interface Spot {
  text: string;
  x: number;
  y: number;
  /** Of its type, if there is room. */
  size: number;
  /** It stands under a piece. */
  isUnder: boolean;
}

/** The stretch of its row that it may fill: the board's width, or half-way to a label that it could run into. */
function roomOf(spot: Spot, all: Spot[], frame: Frame): [left: number, right: number] {
  const { x, y, size } = spot;
  if (all.length > MOST_SPREAD) return [x - UNIT / 2, x + UNIT / 2];
  const beside = all.filter((other) => Math.abs(other.y - y) < Math.max(0.65 * UNIT, size));
  const before = beside.flatMap((other) => (other.x < x ? (other.x + x) / 2 + 1 : []));
  const after = beside.flatMap((other) => (other.x > x ? (other.x + x) / 2 - 1 : []));
  return [Math.max(0, ...before), Math.min(frame.boardWidth, ...after)];
}

function drawSpot(spot: Spot, all: Spot[], frame: Frame): string {
  const [left, right] = roomOf(spot, all, frame);
  const ems = (right - left) / BOLD;
  const lines = spot.isUnder || ems / emsOf(spot.text) >= SMALLEST ? [spot.text] : wrapped(spot.text, ems / SMALLEST);
  const stacked = all.length > MOST_SPREAD ? [] : all.filter((other) => other.x === spot.x && other.y !== spot.y);
  const height = Math.min(lines.length > 1 ? UNIT : spot.size, ...stacked.map(({ y }) => Math.abs(y - spot.y)));
  const size = Math.min(spot.size, ems / widestOf(lines), height / lines.length);
  const half = (size * BOLD * widestOf(lines)) / 2;
  const x = Math.max(left + half, Math.min(spot.x, right - half));
  const top = spot.y - (size * (lines.length - 1)) / 2;
  const y = Math.max(size / 2, Math.min(top, frame.boardHeight - size / 2));
  return lines.map((line, i) => label(x, y + size * i, line, { 'font-size': size })).join('');
}

/** Labels on one square are joined. From afar, they are as large as the board's own coordinates. */
export function drawLabels(
  labels: Label[],
  occupied: Given[],
  frame: Frame,
  palette: Palette,
  isDetailed: boolean,
): string {
  const visible = labels.filter((one) => one[2] && isInView(frame.view, one));
  if (!visible.length || (!isDetailed && visible.length > MOST_SPREAD)) return '';
  const taken = new Set(occupied.map(keyOf));
  const labelled = new Set(visible.map(keyOf));
  const spots = new Map<string, Spot>();
  for (const one of visible) {
    const at = { x: frame.x(one), y: frame.y(one) };
    const key = `${at.x} ${at.y}`;
    const text = [spots.get(key)?.text, one[2]].filter(Boolean).join(' ');
    const isUnder = taken.has(keyOf(one));
    const near = isUnder ? 11 : text.length > 3 ? 13 : 16;
    const size = spanOf(frame.view) > DETAIL_UP_TO ? frame.fontSize : near;
    // Large type reaches into the next row, unless that has a label of its own.
    const drop = labelled.has(keyOf([one[0] + 1, one[1]])) ? UNDER : Math.max(UNDER, size / 2 + 7);
    spots.set(key, { x: at.x, y: at.y + (isUnder ? drop : 0), text, isUnder, size });
  }
  const all = [...spots.values()];
  const paint = { ...stroke(palette.paper, 3.5), fill: palette.piece, 'paint-order': 'stroke', 'font-weight': 600 };
  return tag('g', paint, all.map((spot) => drawSpot(spot, all, frame)).join(''));
}
