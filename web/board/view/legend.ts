/** What the marks in a picture mean, each beside a sample. */
import { drawScene } from '../../picture/draw.ts';
import type { Palette } from '../../picture/palette.ts';
import { type Layers, type Sign, wholeView } from '../../picture/scene.ts';
import type { Square } from '../../text/problem.ts';
import type { Words } from '../../words/phrase.ts';
import { html, unsafeHTML } from '../lit.ts';
import { prose } from './spoken.ts';
import { type Markup, when } from './widgets.ts';

const SQUARE: Square = [1, 1];

function sampleOf(sign: Sign): Layers {
  if (sign === 'labels' || sign === 'texts') return { [sign]: [[...SQUARE, '1']] };
  return { [sign]: sign === 'groups' || sign === 'patches' ? [[SQUARE]] : [SQUARE] };
}

/** Only for the marks that the figure has. */
export function legendOf(figure: Layers, piece: string | undefined, palette: Palette): Markup {
  const entries = Object.entries(figure.legend ?? {}) as [Sign, Words | undefined][];
  const shown = entries.filter(([sign, meaning]) => meaning && figure[sign]?.length);
  const entry = ([sign, meaning]: (typeof entries)[number]): Markup => {
    const scene = {
      ...sampleOf(sign),
      problem: { size: 1, piece },
      view: wholeView(1),
      base: 1,
      coordinates: 'none',
    } as const;
    return html`<li>${unsafeHTML(drawScene(scene, palette, 1, { 'aria-hidden': 'true' }))}<span>${prose(meaning as Words)}</span></li>`;
  };
  return when(shown.length, () => html`<ul class="legend">${shown.map(entry)}</ul>`);
}
