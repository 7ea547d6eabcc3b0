/** Slides on the board. */
import type { Slide, Slides } from '../../narrator/slides.ts';
import { isSame, type Square } from '../../text/problem.ts';
import { stepper, when } from '../view/widgets.ts';
import type { Display } from './mode.ts';

/** Is given the way from the position in force to the next. Positions count from 1. */
export type Turn = (to: (now: number) => number) => void;

/** The slide at that position, or else the last. With `turn`, the reader can go to the others. */
export function showSlide(slides: Slides, wanted: number, turn?: Turn): Display {
  const reached = slides.length;
  const position = Math.min(wanted, reached);
  const { heading, text, figure, links = [] } = slides.at(position - 1) as Slide;
  const go: Turn = (to) => turn?.((now) => Math.min(reached, to(Math.min(now, reached))));
  const actionOn = (square: Square): (() => void) | undefined => {
    const link = turn && links.find(([one]) => isSame(one, square));
    return link && (() => go(() => link[1] + 1));
  };
  return {
    figures: [figure],
    sentence: heading,
    detail: text,
    isHeading: reached > 1,
    actionOn,
    steady: when(turn && reached > 1, () => stepper(position, { reached }, go)),
  };
}
