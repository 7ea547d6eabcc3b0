/** What the site's own pages may ask of the script and its boards. It is no part of the public interface. */

import type { Attributes } from '../attributes.ts';
import type { deduce } from '../solver/explain.ts';
import type { Square } from '../text/problem.ts';

/** Registered, since the site's script is bundled apart from the element's. */
export const INSIDE = Symbol.for('nonattack.inside');

/** A child in this slot is shown under the answer, and is no part of the board's text. */
export const PAGE_SLOT = 'nonattack-page';

/** On the global, under the same symbol. */
export interface InsideSolver {
  /** The solver's easiest next step, for a key. */
  deduce: typeof deduce;
}

export interface Inside {
  /** Attributes that would show this board by themselves. */
  describe(): Attributes;
  /** Shows these in place of all that the page and the reader have set. The given pieces on `samples` go when the
   * reader chooses another piece. */
  load(attributes: Attributes, samples: Square[]): void;
  /** The same, as a move of the reader's, which Undo takes back. */
  swap(attributes: Attributes, samples: Square[]): void;
  undo(): void;
  /** Whether only a part of the board is in view. */
  isZoomed: boolean;
}
