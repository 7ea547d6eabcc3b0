/** The whole state in a URL fragment. Version 1 is the element's attributes, as a query string. */

import { ATTRIBUTES, readProblem, readSetup } from '../board/setup.ts';
import { invalid, shown } from '../text/error.ts';
import { LISTS, type Problem } from '../text/problem.ts';
import { checkTextLength } from '../text/source.ts';
import { writeSize, writeSquares } from '../text/squares.ts';

export type Attributes = Record<string, string>;

const VERSION = '1';
/** Not an attribute: it asks the page for the board alone, as an iframe wants it. */
export const BARE = 'embed';

export function attributesOf(problem: Problem, base = 1): Attributes {
  const lists = LISTS.flatMap((list) => (problem[list]?.length ? [[list, writeSquares(problem[list], base)]] : []));
  return {
    size: writeSize(problem.size),
    ...(problem.piece && { piece: problem.piece }),
    ...Object.fromEntries(lists),
  };
}

/** Commas and colons are legal in a fragment, and links are easier to read with them. */
export const writeLink = (attributes: Attributes): string =>
  `#${new URLSearchParams({ v: VERSION, ...attributes })}`.replace(/%2C|%3A/g, decodeURIComponent);

/** Throws unless the element could show what the fragment says. */
export function readLink(fragment: string): Attributes {
  checkTextLength(fragment.length);
  const { v: version, ...attributes } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));
  if (version !== VERSION)
    invalid(
      version && /^\d+$/.test(version)
        ? `It is of version ${shown(Number(version))}, and this page reads version ${VERSION}.`
        : 'It has no version.',
    );
  const unknown = Object.keys(attributes).find((name) => name !== BARE && !ATTRIBUTES.includes(name));
  if (unknown !== undefined) invalid(`It has an unknown part, ${shown(unknown)}.`);
  const attribute = (name: string): string | null => attributes[name] ?? null;
  readSetup(
    attribute,
    readProblem(attribute, '', () => {}),
  );
  return attributes;
}
