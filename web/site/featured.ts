/** The examples that the first screen offers as pictures. */
import { readProblem } from '../attributes.ts';
import { drawScene } from '../picture/draw.ts';
import { LIGHT } from '../picture/palette.ts';
import { DETAIL_UP_TO, type Scene, wholeView } from '../picture/scene.ts';
import { goTo } from './address.ts';
import { byId } from './by-id.ts';
import { type Example, FEATURED } from './examples.ts';
import { Nonattack } from './global.ts';
import { write } from './language.ts';

/** A puzzle's picture must not give its solution away. */
async function pictureOf({ attributes }: Example): Promise<string> {
  const { problem } = readProblem(attributes);
  const squares = attributes.mode === 'play' ? [] : (await Nonattack.place(problem)).squares;
  const scene: Scene = { problem, squares, view: wholeView(problem.size), base: 1, coordinates: 'none', letterSize: 0 };
  return drawScene(scene, LIGHT, DETAIL_UP_TO, { 'aria-hidden': 'true' });
}

export function setUpFeatured(): void {
  for (const example of FEATURED) {
    const button = byId('featured').appendChild(document.createElement('button'));
    const picture = button.appendChild(document.createElement('i'));
    button.append(write(document.createElement('span'), example.title));
    button.type = 'button';
    button.addEventListener('click', () => goTo(example.attributes));
    // Where the solver cannot run, the board says so, and the title is enough.
    pictureOf(example).then(
      (svg) => Object.assign(picture, { innerHTML: svg }),
      () => picture.remove(),
    );
  }
}
