import { enoughFor, type Scene, type View } from '../../picture/scene.ts';
import type { Figure } from '../modes/mode.ts';
import type { Moment } from '../store.ts';

export type Captioned = Scene & Figure;

/** The mode's figures on the problem's board, with the author's marks and whatever a failure marks. */
export function scenesOf({ setup, failure }: Moment, figures: Figure[], view: View): Captioned[] {
  const { problem, coordinates, base, marks } = setup;
  return figures.map((figure) => ({
    ...figure,
    marks: [...marks, ...(figure.marks ?? [])],
    conflicts: failure?.conflicts ?? figure.conflicts,
    squares: enoughFor(view, figure.squares),
    problem,
    coordinates,
    base,
    view,
  }));
}
