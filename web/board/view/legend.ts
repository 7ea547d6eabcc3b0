/** What the marks in a picture mean, each beside a sample. */
import { drawScene } from '../../picture/draw.ts';
import { isThreaded } from '../../picture/groups.ts';
import type { Palette } from '../../picture/palette.ts';
import { type Layers, type Scene, type Sign, wholeView } from '../../picture/scene.ts';
import type { Problem, Square } from '../../text/problem.ts';
import { say, type Words } from '../../words/phrase.ts';
import { html, unsafeHTML } from '../lit.ts';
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

/** For a figure that has a legend: the marks that it shows, and the board's given pieces, holes and walls. */
export function legendOf(figure: Layers, problem: Problem, palette: Palette): Markup {
  const board = { size: 1, piece: problem.piece };
  const entry = (sample: Partial<Scene>, meaning: Words): Markup => {
    const scene: Scene = { problem: board, view: wholeView(1), base: 1, coordinates: 'none', ...sample };
    return html`<li>${unsafeHTML(drawScene(scene, palette, 1, { 'aria-hidden': 'true' }))}<span>${prose(meaning)}</span></li>`;
  };
  const meanings = Object.entries(figure.legend ?? {}) as [Sign, Words | undefined][];
  const marks = meanings.flatMap(([sign, meaning]) =>
    meaning && figure[sign]?.length ? entry(sampleOf(sign, figure), meaning) : [],
  );
  const lists = (['given', 'holes', 'walls'] as const).filter((list) => problem[list]);
  const obstacles = lists.map((list) => entry({ problem: { ...board, [list]: [SQUARE] } }, say(`sign-${list}`)));
  return when(
    figure.legend && marks.length + obstacles.length,
    () => html`<ul class="legend">${marks}${obstacles}</ul>`,
  );
}
