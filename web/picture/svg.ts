import { invalid, shown } from '../text/error.ts';
import { COORDINATES, type Coordinates } from '../text/naming.ts';
import {
  checkKeys,
  checkLength,
  checkProblem,
  checkSquares,
  type Problem,
  type Square,
  sidesOf,
} from '../text/problem.ts';
import { drawScene } from './draw.ts';
import { Frame } from './frame.ts';
import { escaped, tag } from './markup.ts';
import { LIGHT } from './palette.ts';
import { type Scene, wholeView } from './scene.ts';
import { counted, nounFor } from './words.ts';

export interface PictureOptions {
  /** Added pieces, drawn in outline. */
  squares?: Square[];
  /** The groups of a proof. */
  groups?: Square[][];
  /** Squares to highlight. */
  marks?: Square[];
  coordinates?: Coordinates;
}

const DETAIL_UP_TO = 100;
const WIDEST_PIXELS = 1600;

/** A scene on a white ground, needing no style sheet. */
export function standaloneSVG(scene: Scene): string {
  const { width, height } = new Frame(scene);
  const scale = Math.min(1.2, WIDEST_PIXELS / Math.max(width, height));
  const { problem, squares = [] } = scene;
  const title = `A ${sidesOf(problem.size).join(' by ')} board with ${counted(problem.given?.length ?? 0, 'piece', 'given ')} and ${counted(squares.length, nounFor(problem.piece), 'added ')}`;
  const head = tag('title', {}, escaped(title)) + tag('rect', { width, height, fill: LIGHT.paper });
  return drawScene(
    scene,
    LIGHT,
    DETAIL_UP_TO,
    { width: Math.ceil(width * scale), height: Math.ceil(height * scale), role: 'img' },
    head,
  );
}

/** A standalone picture of the problem. Needs no DOM. */
export function toSVG(problem: Problem, options: PictureOptions = {}): string {
  checkProblem(problem);
  checkKeys(options, 'options', ['squares', 'groups', 'marks', 'coordinates']);
  const { squares = [], groups = [], marks = [], coordinates = 'numbers' } = options;
  checkSquares(squares, problem.size, 'squares');
  checkSquares(marks, problem.size, 'marks');
  if (!Array.isArray(groups)) invalid(`The groups must be lists of squares, not ${shown(groups)}.`);
  checkLength(groups.length, 'groups');
  for (const group of groups) checkSquares(group, problem.size, 'groups');
  if (!COORDINATES.includes(coordinates))
    invalid(`The coordinates must be one of ${COORDINATES.join(', ')}, not ${shown(coordinates)}.`);
  return standaloneSVG({ problem, squares, groups, marks, coordinates, base: 1, view: wholeView(problem.size) });
}
