/** The whole state in a URL fragment. Version 1 is the element's attributes, as a query string. */

import { textOf } from '../board/markup.ts';
import {
  ATTRIBUTES,
  type Attributes,
  attributesOf,
  baseOf,
  readProblem,
  readSettings,
} from '../board/state/attributes.ts';
import { invalid, shown, within } from '../text/error.ts';
import { checkTextLength } from '../text/source.ts';

const VERSION = '1';
/** Not an attribute: it asks the page for the board alone, as an iframe wants it. */
export const BARE = 'embed';

export type Link = Attributes & { [BARE]?: string };

/** Commas and colons are legal in a fragment, and links are easier to read with them. */
export const writeLink = (attributes: Link): string =>
  `#${new URLSearchParams({ v: VERSION, ...attributes })}`.replace(/%2C|%3A/g, decodeURIComponent);

/** Throws unless the element could show what the fragment says. */
export function readLink(fragment: string): Link {
  checkTextLength(fragment.length);
  const { v: version, ...attributes } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));
  if (version !== VERSION)
    invalid(
      version && /^\d+$/.test(version)
        ? `It is of version ${shown(Number(version))}, and this page reads version ${VERSION}.`
        : 'It has no version.',
    );
  const unknown = Object.keys(attributes).find((name) => name !== BARE && !ATTRIBUTES.some((known) => known === name));
  if (unknown !== undefined) invalid(`It has an unknown part, ${shown(unknown)}.`);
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
export function attributesIn(text: string): Attributes | undefined {
  if (/<(nonattack-board|iframe)\b/i.test(text)) return attributesInHTML(text);
  // Mail wraps a long link. A line of its rest has no spaces, and is no plain word.
  const fragment = /#v=[^\s<>"]*( *\n *(?=\S*[\d=&])[\w%&=+,:.-]+(?= *$))*/m.exec(text)?.[0].replace(/\s/g, '');
  if (!fragment) return undefined;
  const { [BARE]: _, controls: __, ...attributes } = within('The link is damaged. ', () => readLink(fragment));
  return attributes;
}
