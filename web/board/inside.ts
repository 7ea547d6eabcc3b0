/** What the site's own pages may ask of a board. It is no part of the public interface. */
import type { Attributes } from './state/attributes.ts';

/** Registered, since the site's script is bundled apart from the element's. */
export const INSIDE = Symbol.for('nonattack.inside');

export interface Inside {
  /** Attributes that would show this board by themselves. */
  describe(): Attributes;
  /** Shows these in place of all that the page and the reader have set. */
  load(attributes: Attributes): void;
}
