/** The whole state in a URL fragment. Version 1 is the element's attributes, as a query string. */

import type { Attributes } from './attributes.ts';
import { ATTRIBUTES, readProblem, readSettings } from './attributes.ts';
import { invalid, quoted } from './text/error.ts';
import { checkTextLength } from './text/source.ts';
import { say } from './words/phrase.ts';

const VERSION = '1';
/** Not an attribute: it asks the page for the board alone, as an iframe wants it. */
export const BARE = 'embed';

export type Link = Attributes & { [BARE]?: string };

const percent = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

/** Commas and colons are legal in a fragment, and links are easier to read with them. But programs that turn text
 * into links stop at a run of dots or at final punctuation, and Markdown takes `*` and `_` for emphasis. */
export const writeLink = (attributes: Link): string =>
  `#${new URLSearchParams({ v: VERSION, ...attributes })}`
    .replace(/%2C|%3A/g, decodeURIComponent)
    .replace(/[.*_]|[,:-]$/g, percent);

/** Parts whose value may end in punctuation, which older links do not escape. */
const MAY_END_IN_MARKS = /[&#]((caption|labels|regions|groups)=|piece=[^&]*\()[^&]*$/;
const MOST_MARKS_ADDED = 3;

/** The sentence around a link may have added punctuation to it. */
export function readLink(fragment: string): Link {
  const added = /[.,;:!?)\]']*$/.exec(fragment.slice(-MOST_MARKS_ADDED))?.[0].length ?? 0;
  for (let cut = 0; cut < added && MAY_END_IN_MARKS.test(fragment); cut++) {
    try {
      return readExactLink(fragment.slice(0, fragment.length - cut));
    } catch {
      // The last mark was not the link's own.
    }
  }
  return readExactLink(fragment.slice(0, fragment.length - added));
}

/** Throws unless the element could show what the fragment says. */
function readExactLink(fragment: string): Link {
  checkTextLength(fragment.length);
  const { v: version, ...attributes } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));
  if (version !== VERSION)
    invalid(
      version && /^\d+$/.test(version)
        ? say('link-other-version', { own: Number(version), known: VERSION })
        : say('link-no-version'),
    );
  const unknown = Object.keys(attributes).find((name) => name !== BARE && !ATTRIBUTES.some((known) => known === name));
  if (unknown !== undefined) invalid(say('link-unknown-part', { text: quoted(unknown) }));
  readSettings(attributes, readProblem(attributes).problem.size);
  return attributes;
}
