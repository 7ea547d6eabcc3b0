/** What the marks in a picture mean, each beside a sample. */
import { drawScene } from '../../picture/draw.ts';
import { isThreaded } from '../../picture/groups.ts';
import type { Palette } from '../../picture/palette.ts';
import { type Layers, type Scene, type Sign, wholeView } from '../../picture/scene.ts';
import { type Problem, type Square, typeOf } from '../../text/problem.ts';
import { say, type Words } from '../../words/phrase.ts';
import { html, nothing, unsafeHTML } from '../lit.ts';
import { prose } from './spoken.ts';
import { type Markup, when } from './widgets.ts';

const SQUARE: Square = [1, 1];
/** Its thread leads out of the sample. */
const THREADED: Square[] = [SQUARE, [2, 3]];

function sampleOf(sign: Sign, { groups }: Layers): Layers {
  if (sign === 'labels') return { labels: [[...SQUARE, '1']] };
  if (sign === 'groups' && groups?.some(isThreaded)) return { groups: [THREADED] };
  return { [sign]: sign === 'groups' || sign === 'patches' ? [[SQUARE]] : [SQUARE] };
}

function entryFor(problem: Problem, sample: Partial<Scene>, meaning: Words, palette: Palette): Markup {
  const scene: Scene = { problem, view: wholeView(1), base: 1, coordinates: 'none', ...sample };
  return html`<li>${unsafeHTML(drawScene(scene, palette, 1, { 'aria-hidden': 'true' }))}<span>${prose(meaning)}</span></li>`;
}

/** A board on which the sample's square is empty. Added pieces look otherwise beside given ones, so it keeps one of
 * those, out of view. */
const boardOf = ({ piece, given }: Problem): Problem => ({ size: 1, piece, given: given && [[2, 2]] });

/** Tells given pieces from added ones. It does not wait for any to be added, so that it moves nothing. */
export function keyOfPieces(problem: Problem, palette: Palette): Markup {
  const { piece, given: [first] = [] } = problem;
  if (!piece || !first) return nothing;
  const given = entryFor({ size: 1, piece: typeOf(problem, first), given: [SQUARE] }, {}, say('sign-given'), palette);
  const added = entryFor(boardOf(problem), { squares: [SQUARE] }, say('sign-added'), palette);
  return html`<ul class="pieces">${given}${added}</ul>`;
}

/** For a figure that has a legend: the marks that it shows, and the board's holes and walls. */
export function legendOf(figure: Layers, problem: Problem, palette: Palette): Markup {
  const board = boardOf(problem);
  const entry = (sample: Partial<Scene>, meaning: Words): Markup => entryFor(board, sample, meaning, palette);
  const meanings = Object.entries(figure.legend ?? {}) as [Sign, Words | undefined][];
  const marks = meanings.flatMap(([sign, meaning]) =>
    meaning && figure[sign]?.length ? entry(sampleOf(sign, figure), meaning) : [],
  );
  const lists = (['holes', 'walls'] as const).filter((list) => problem[list]);
  const obstacles = lists.map((list) => entry({ problem: { ...board, [list]: [SQUARE] } }, say(`sign-${list}`)));
  return when(
    figure.legend && marks.length + obstacles.length,
    () => html`<ul class="legend">${marks}${obstacles}</ul>`,
  );
}
