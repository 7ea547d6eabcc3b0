/** A failing input, with the reader's answer beside the right one. */

import { type Account, squaresIn } from '../../narrator/difference.ts';
import { drawScene } from '../../picture/draw.ts';
import { DARK, LIGHT } from '../../picture/palette.ts';
import type { Scene, View } from '../../picture/scene.ts';
import type { Failure } from '../../stress/trials.ts';
import { readRooksInput } from '../../text/judge-input.ts';
import { isSame, type Square, sorted } from '../../text/problem.ts';
import { say } from '../../words/phrase.ts';
import { byId } from '../by-id.ts';
import { write } from '../language.ts';
import { fill } from '../printout.ts';

/** Of a larger board, so many rows and columns are drawn. */
const WIDEST_VIEW = 8;

const darkness = matchMedia('(prefers-color-scheme: dark)');
const frames = [byId('test-own-board'), byId('test-right-board')];
let scenes: Scene[] = [];

function viewAround([row, col]: Square, side: number): View {
  const span = Math.min(side, WIDEST_VIEW);
  const startFor = (line: number): number => Math.max(1, Math.min(side - span + 1, line - (span >> 1)));
  return { top: startFor(row), left: startFor(col), rows: span, cols: span };
}

function scenesOf({ input, expected }: Failure, { squares, blamed = [], wanted = [] }: Account): Scene[] {
  if (!squares) return [];
  const problem = readRooksInput(input);
  const right = squaresIn(expected);
  const firstMissed = right.find((square, i) => !isSame(square, squares[i] ?? [0, 0])) ?? [1, 1];
  const sceneOf = (added: Square[], marked: Square[], colour: string): Scene => ({
    problem,
    squares: sorted(added),
    marks: marked.map((square) => [...square, colour]),
    view: viewAround(marked[0] ?? blamed[0] ?? firstMissed, problem.size as number),
    coordinates: 'numbers',
    base: 1,
  });
  return [sceneOf(squares, blamed, 'red'), sceneOf(right, wanted, 'green')];
}

/** The texts under the boards say all that they show. */
function draw(): void {
  frames.forEach((frame, i) => {
    const scene = scenes[i];
    frame.innerHTML = scene
      ? drawScene(scene, darkness.matches ? DARK : LIGHT, WIDEST_VIEW, { 'aria-hidden': 'true' })
      : '';
  });
}

darkness.addEventListener('change', draw);

export function showReport(failure: Failure, account: Account): void {
  fill('test-input', failure.input);
  fill('test-got', failure.got);
  fill('test-expected', failure.expected);
  write(byId('test-got-title'), say(failure.reason === 'crashed' ? 'test-error' : 'test-got'));
  scenes = scenesOf(failure, account);
  draw();
  byId('test-report').hidden = false;
}

export function hideReport(): void {
  byId('test-report').hidden = true;
}
