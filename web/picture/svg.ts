import {
  type Arrow,
  checkArrows,
  checkLabels,
  checkMarks,
  type Label,
  type Mark,
  readGroups,
} from '../text/annotations.ts';
import { misuse, shown, within } from '../text/error.ts';
import { COORDINATES, type Coordinates } from '../text/naming.ts';
import { pieceNamed } from '../text/piece-names.ts';
import {
  checkChoice,
  checkGroups,
  checkKeys,
  checkProblem,
  checkSquares,
  compact,
  dimensionsOf,
  type Problem,
  type Square,
} from '../text/problem.ts';
import { builtInEnglish } from '../words/language.ts';
import type { Phrase, Value, Words } from '../words/phrase.ts';
import { listOf, say } from '../words/phrase.ts';
import { Voice } from '../words/voice.ts';
import { drawScene } from './draw.ts';
import { Frame } from './frame.ts';
import { escaped, label, svgAttributes, tag } from './markup.ts';
import { widestOf, wrapped } from './measure.ts';
import { LIGHT, type Palette } from './palette.ts';
import { type Scene, wholeView } from './scene.ts';

export interface PictureOptions {
  /** Added pieces, which are drawn in a second colour. */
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

/** A saved picture can be enlarged, so it has pictures of pieces on wider views than the screen has. */
const DETAIL_UP_TO = 100;
const WIDEST_PIXELS = 1600;
/** In ems. */
const SHORTEST_LINE = 22;
const LEADING = 1.3;

/** With a caption, the pieces that are drawn need not be an answer. */
function titleOf({ problem, squares = [], caption }: Scene, hasCaption: boolean): Words {
  const { size, surface = 'flat', regions = [], given = [] } = problem;
  const counts = [say('some-given', { count: given.length })];
  if (regions.length) counts.unshift(say('counted', { count: regions.length, noun: say('noun-region') }));
  const board = say('picture-board', { ...dimensionsOf(size), surface, contents: listOf(counts, 'commas') });
  if (caption) return captioned(board, caption);
  const isMixed = squares.length > 0 && squares[0]?.length !== 2;
  return hasCaption
    ? board
    : say('picture-added', { board, count: squares.length, piece: pieceNamed(isMixed ? undefined : problem.piece) });
}

const captioned = (title: Value, caption: Value): Phrase => say('picture-captioned', { title, caption });

interface Captions {
  width: number;
  height: number;
  /** The one of that index, centred on x. */
  draw(index: number, x: number, top: number): string;
}

/** Texts in one size of type, which shrinks a little to fit. Then they are wrapped, and a narrow board is given more room. */
function captionsOf(texts: (string | undefined)[], room: number, { fontSize: usual }: Frame): Captions {
  const smallest = 0.9 * usual;
  const all = texts.map((text = '') => wrapped(text, Math.max(SHORTEST_LINE, room / smallest)));
  const ems = widestOf(all.flat());
  const fontSize = Math.max(smallest, Math.min(1.3 * usual, room / ems));
  const lines = Math.max(...all.map(({ length }) => length));
  const paint = { fill: LIGHT.piece, 'font-size': fontSize };
  return {
    width: Math.max(room, fontSize * ems),
    height: lines && fontSize * (2 + LEADING * (lines - 1)),
    draw: (index, x, top) =>
      (all[index] ?? []).map((text, line) => label(x, top + fontSize * (1 + LEADING * line), text, paint)).join(''),
  };
}

/** Scenes of one view, side by side on a white ground, needing no style sheet. The caption stands under them all.
 * @internal */
export function standaloneSVG(scenes: Scene[], voice: Voice, caption?: string, palette: Palette = LIGHT): string {
  const frame = new Frame(scenes[0] as Scene);
  const own = captionsOf(
    scenes.map((scene) => scene.caption && voice.text(scene.caption)),
    frame.width,
    frame,
  );
  const step = own.width + 1.5 * frame.fontSize;
  const across = own.width + step * (scenes.length - 1);
  const overall = captionsOf([caption], across, frame);
  const { width } = overall;
  const height = frame.height + own.height + overall.height;
  const boards = scenes.map((scene, i) => {
    const middle = (width - across + own.width) / 2 + i * step;
    const box = { x: middle - frame.width / 2, width: frame.width, height: frame.height };
    return drawScene(scene, palette, DETAIL_UP_TO, box) + own.draw(i, middle, frame.height);
  });
  const titles = scenes.map((scene) => titleOf(scene, Boolean(caption)));
  const title = voice.text([...titles, ...(caption ? [caption] : [])].reduce(captioned));
  const scale = Math.min(1.2, WIDEST_PIXELS / Math.max(width, height));
  return tag(
    'svg',
    {
      ...svgAttributes(width, height),
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      role: 'img',
    },
    tag('title', {}, escaped(title)) +
      tag('rect', { width, height, fill: LIGHT.paper }) +
      boards.join('') +
      overall.draw(0, width / 2, frame.height + own.height),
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
  if (caption !== undefined && typeof caption !== 'string') misuse(`The caption must be text, not ${shown(caption)}.`);
  const grid = typeof groups === 'string' && within('groups', () => readGroups(groups, problem.size));
  if (!grid) checkGroups(groups, problem.size, 'groups');
  checkChoice(coordinates, 'coordinates', COORDINATES);
  // The list of regions is copied, since what is worked out from one is remembered.
  const own = compact({ ...problem, regions: problem.regions?.slice() });
  const scene: Scene = {
    problem: own,
    squares,
    ...(grid ? { colouring: grid } : { groups: groups as Square[][] }),
    marks,
    texts: labels,
    arrows,
    coordinates,
    base: 1,
    view: wholeView(problem.size),
  };
  return standaloneSVG([scene], new Voice(builtInEnglish()), caption);
}
