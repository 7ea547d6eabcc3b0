/** A reason, as pictures that are shown one at a time. */
import type { Layers } from '../picture/scene.ts';
import type { Square } from '../text/problem.ts';
import type { Words } from '../words/phrase.ts';

export interface Slide {
  /** Where the reader is: what is supposed, and which case this is. */
  heading?: Words;
  /** The picture's one idea. */
  text?: Words;
  figure: Layers;
  /** A click on one of these squares opens the slide of that index. */
  links?: [Square, number][];
}

/** An array will do, but a long argument tells a slide only when it is asked for. */
export interface Slides {
  length: number;
  at(index: number): Slide | undefined;
}
