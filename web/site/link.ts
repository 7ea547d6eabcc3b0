/** The whole state in a URL fragment. Version 1 is the element's attributes, as a query string. */

import type { Attributes } from '../attributes.ts';
import { ATTRIBUTES, attributesOf, baseOf, readProblem, readSettings } from '../attributes.ts';
import { textOf } from '../board/markup.ts';
import { invalid, quoted, within } from '../text/error.ts';
import { checkTextLength, cleaned } from '../text/source.ts';
import { say } from '../words/phrase.ts';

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

/** A parsed document is inert: it runs no script and loads nothing. */
function attributesInHTML(text: string): Attributes | undefined {
  const found = new DOMParser().parseFromString(text, 'text/html').querySelector('nonattack-board, iframe');
  if (found?.localName !== 'nonattack-board')
    return attributesIn(found?.getAttribute('src')?.replaceAll('<', '') ?? '');
  const names = ATTRIBUTES.filter((name) => found.hasAttribute(name));
  const attributes: Attributes = Object.fromEntries(names.map((name) => [name, found.getAttribute(name)]));
  const { problem } = readProblem(attributes, textOf(found));
  return attributesIn(
    writeLink({
      ...attributes,
      ...attributesOf(problem, baseOf(attributes)),
      ...(attributes.piece && { piece: attributes.piece }),
    }),
  );
}

/** The board in a link, or in the tag or iframe that embeds one. Undefined if the text is none of those. */
export function attributesIn(pasted: string): Attributes | undefined {
  const text = cleaned(pasted);
  // A tag's caption is to stay as it is, unless a word processor has curled the quotes around it.
  if (/<(nonattack-board|iframe)\b/i.test(text)) return attributesInHTML(pasted.includes('="') ? pasted : text);
  // Mail wraps a long link. A line of its rest has no spaces, and is no plain word.
  const fragment = /#v=[^\s<>"]*( *\n *(?=\S*[\d=&])[\w%&=+,:.-]+(?= *$))*/m.exec(text)?.[0].replace(/\s/g, '');
  if (!fragment) return undefined;
  const {
    [BARE]: _,
    controls: __,
    ...attributes
  } = within(
    (cause) => say('link-damaged', { cause }),
    () => readLink(fragment),
  );
  return attributes;
}
