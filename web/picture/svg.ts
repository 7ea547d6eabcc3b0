import {
  type Arrow,
  checkArrows,
  checkLabels,
  checkMarks,
  type Label,
  type Mark,
  readGroups,
} from '../text/annotations.ts';
import { invalid, shown, within } from '../text/error.ts';
import { COORDINATES, type Coordinates } from '../text/naming.ts';
import {
  checkGroups,
  checkKeys,
  checkProblem,
  checkSquares,
  compact,
  type Problem,
  type Square,
  sidesOf,
} from '../text/problem.ts';
import { drawScene } from './draw.ts';
import { Frame } from './frame.ts';
import { escaped, LETTER_WIDTH, label, svgAttributes, tag } from './markup.ts';
import { LIGHT } from './palette.ts';
import { type Scene, wholeView } from './scene.ts';
import { counted, nounFor } from './words.ts';

export interface PictureOptions {
  /** Added pieces, drawn in outline. */
  squares?: Square[];
  /** The groups of a proof, or your own colouring as a grid such as `'ABA BAB'`. */
  groups?: Square[][] | string;
  /** Squares to highlight, each perhaps in a colour. */
  marks?: Mark[];
  labels?: Label[];
  arrows?: Arrow[];
  /** A line under the board. */
  caption?: string;
  coordinates?: Coordinates;
}

const DETAIL_UP_TO = 100;
const WIDEST_PIXELS = 1600;
/** In letters, and in ems. */
const [SHORTEST_LINE, LEADING] = [36, 1.3];

function titleOf({ problem, squares = [], caption }: Scene): string {
  const regions = problem.regions ? `${counted(problem.regions.length, 'region')}, ` : '';
  const board = `A ${sidesOf(problem.size).join(' by ')} ${problem.surface ?? 'board'} with ${regions}${counted(problem.given?.length ?? 0, 'piece', 'given ')}`;
  return caption
    ? `${board}. ${caption}`
    : `${board} and ${counted(squares.length, nounFor(squares[0]?.length === 2 || !squares.length ? problem.piece : undefined), 'added ')}`;
}

/** Broken at spaces, into lines that are no longer than asked unless one word is. */
const wrapped = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S(?:.{0,${length - 1}}|\\S*)(?=\\s|$)`, 'g')) ?? [];

/** Scenes of one view, side by side on a white ground, needing no style sheet. */
export function standaloneSVG(...scenes: Scene[]): string {
  const frame = new Frame(scenes[0] as Scene);
  // A caption's type shrinks a little to fit. Then it is wrapped, and a narrow board is given more room.
  const smallest = 0.9 * frame.fontSize;
  const length = Math.max(SHORTEST_LINE, Math.floor(frame.width / (LETTER_WIDTH * smallest)));
  const captions = scenes.map(({ caption = '' }) => wrapped(caption, length));
  const longest = captions.flat().reduce((most, line) => Math.max(most, line.length), 0);
  const fontSize = Math.max(smallest, Math.min(1.3 * frame.fontSize, frame.width / (LETTER_WIDTH * longest)));
  const each = Math.max(frame.width, LETTER_WIDTH * fontSize * longest);
  const step = each + 1.5 * frame.fontSize;
  const lineY = (line: number): number => frame.height + fontSize * (1 + LEADING * line);
  const lines = Math.max(...captions.map(({ length }) => length));
  const [width, height] = [each + step * (scenes.length - 1), lines ? lineY(lines - 1) + fontSize : frame.height];
  const boards = scenes.map((scene, i) => {
    const box = { x: i * step + (each - frame.width) / 2, width: frame.width, height: frame.height };
    const caption = (captions[i] as string[]).map((text, line) =>
      label(i * step + each / 2, lineY(line), text, { fill: LIGHT.piece, 'font-size': fontSize }),
    );
    return drawScene(scene, LIGHT, DETAIL_UP_TO, box) + caption.join('');
  });
  const scale = Math.min(1.2, WIDEST_PIXELS / Math.max(width, height));
  return tag(
    'svg',
    {
      ...svgAttributes(width, height),
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      role: 'img',
    },
    tag('title', {}, escaped(scenes.map(titleOf).join('. '))) +
      tag('rect', { width, height, fill: LIGHT.paper }) +
      boards.join(''),
  );
}

/** A standalone picture of the problem. Needs no DOM. */
export function toSVG(problem: Problem, options: PictureOptions = {}): string {
  checkProblem(problem);
  checkKeys(options, 'options', ['squares', 'groups', 'marks', 'labels', 'arrows', 'caption', 'coordinates']);
  const { squares = [], groups = [], marks = [], labels = [], arrows = [], caption, coordinates = 'numbers' } = options;
  checkSquares(squares, problem.size, 'squares');
  checkMarks(marks, problem.size);
  checkLabels(labels, problem.size);
  checkArrows(arrows, problem.size);
  if (caption !== undefined && typeof caption !== 'string') invalid(`The caption must be text, not ${shown(caption)}.`);
  const grid = typeof groups === 'string' && within('In groups, ', () => readGroups(groups, problem.size));
  if (!grid) checkGroups(groups, problem.size, 'groups');
  if (!COORDINATES.includes(coordinates))
    invalid(`The coordinates must be one of ${COORDINATES.join(', ')}, not ${shown(coordinates)}.`);
  // The list of regions is copied, since what is worked out from one is remembered.
  const own = compact({ ...problem, regions: problem.regions?.slice() });
  return standaloneSVG({
    problem: own,
    squares,
    ...(grid ? { colouring: grid } : { groups: groups as Square[][] }),
    marks,
    texts: labels,
    arrows,
    caption,
    coordinates,
    base: 1,
    view: wholeView(problem.size),
  });
}
