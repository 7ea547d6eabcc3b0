/** Draws what joined edges do: which they are, and how a line leaves by one and comes back by the other. */
import { isSame, type Problem, type Square, sidesOf } from '../text/problem.ts';
import { type Frame, UNIT } from './frame.ts';
import { path, stroke } from './markup.ts';
import type { Palette } from './palette.ts';
import type { Leg } from './scene.ts';

/** More would only blacken the board. */
const MOST_LEGS = 200;

/** The square of the board that a place beyond its joined edges stands for. */
export function wrapped({ size, surface }: Problem, [row, col]: Square): Square {
  const [rows, cols] = sidesOf(size);
  const round = (line: number, side: number): number => ((((line - 1) % side) + side) % side) + 1;
  return [surface === 'torus' ? round(row, rows) : row, surface ? round(col, cols) : col];
}

/** The line that so many steps draw. It is the same line on each copy of the board that it passes over. */
export function legsOf(problem: Problem, from: Square, [down, across]: Square, steps: number): Leg[] {
  const legs: Leg[] = [];
  let start = from;
  let at = from;
  for (let left = problem.surface ? steps : 0; left > 0 && legs.length < MOST_LEGS; left--) {
    const next: Square = [at[0] + down, at[1] + across];
    at = wrapped(problem, next);
    if (isSame(at, next)) continue;
    legs.push([start, next]);
    start = [at[0] - down, at[1] - across];
  }
  return [...legs, [start, problem.surface ? at : [from[0] + steps * down, from[1] + steps * across]]];
}

/** As topologists do: edges that are joined bear the same arrows, one on the sides and two at the top and bottom. */
export function drawJoins({ size, surface }: Problem, frame: Frame, palette: Palette): string {
  if (!surface) return '';
  const { view, left, top, boardWidth, boardHeight, margin } = frame;
  const [rows, cols] = sidesOf(size);
  const arm = 0.7 * margin;
  const sides = [view.left === 1 && left, view.left + view.cols > cols && left + boardWidth].flatMap((x) =>
    x === false
      ? []
      : `M${x} ${top}v${boardHeight}M${x - arm} ${top + middle(boardHeight) + arm / 2}l${arm} ${-arm}l${arm} ${arm}`,
  );
  const arrow = (x: number, y: number): string => `M${x} ${y - arm}l${arm} ${arm}l${-arm} ${arm}`;
  const centre = left + middle(boardWidth);
  const ends = [view.top === 1 && top, view.top + view.rows > rows && top + boardHeight].flatMap((y) =>
    y === false || surface !== 'torus' ? [] : `M${left} ${y}h${boardWidth}${arrow(centre - arm, y)}${arrow(centre, y)}`,
  );
  return path(sides, stroke(palette['group-1'], margin / 3)) + path(ends, stroke(palette['group-2'], margin / 3));
}

/** The boundary between two squares that is nearest the middle, where no label is. */
const middle = (length: number): number => (length < 2 * UNIT ? length / 2 : UNIT * Math.floor(length / UNIT / 2));
