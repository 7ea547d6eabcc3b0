/** The board in a pasted link, tag or iframe. */

import type { Attributes } from '../attributes.ts';
import { ATTRIBUTES, attributesOf, baseOf, readProblem } from '../attributes.ts';
import { textOf } from '../board/markup.ts';
import { BARE, readLink, writeLink } from '../link.ts';
import { within } from '../text/error.ts';
import { cleaned } from '../text/source.ts';
import { say } from '../words/phrase.ts';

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
