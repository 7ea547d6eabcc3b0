/** An argument in words alone, as an outline in which each case and patch stands under its step. */
import type { Argument } from '../solver/explain.ts';
import type { Value } from '../words/phrase.ts';
import { joined, listOf, say, sentences, type Words } from '../words/phrase.ts';
import { linesAmong, PLUS, spelt, type Telling } from './names.ts';
import { openIn } from './walk.ts';

export interface Outline {
  words: Words;
  parts: Outline[];
}

/** More groups than this, besides whole lines, get a line each. */
const MOST_IN_A_SENTENCE = 8;

/** Why the squares that are left cannot take `need` pieces. `opening` says what is supposed. */
export function outlineOf(opening: Words, argument: Argument, need: number, telling: Telling): Outline {
  const { groups, patches, cases, most } = argument;
  const { lines, rest } = linesAmong(groups, openIn({ ...argument, cases: [] }), telling);
  const others = rest.map((group) => spelt(group, telling));
  const below = others.length > MOST_IN_A_SENTENCE ? others : [];
  const holders = listOf(
    [
      ...lines,
      ...(below.length ? [say('outline-groups', { count: below.length })] : others),
      ...(patches.length ? [say('outline-patches', { count: patches.length })] : []),
    ],
    'clauses',
  );
  const squares = listOf(
    cases.map(({ square }) => square),
    'or',
  );
  const withoutCases = holders.items.length ? say('outline-room', { most, holders }) : say('none-left');
  const withCases = holders.items.length
    ? say('outline-room-without', { squares, most, holders })
    : say('outline-only', { squares });
  const inPatches = patches.map(({ squares: own, argument: inner }) =>
    outlineOf(
      say('outline-patch', { squares: joined(own, ' '), count: inner.most + 1 }),
      inner,
      inner.most + 1,
      telling,
    ),
  );
  const inCases = cases.map(({ square, argument: inner }, i) =>
    outlineOf(say('outline-case', { square, isFirst: !i, need: need - 1 }), inner, need - 1, telling),
  );
  return {
    words: sentences(opening, cases.length ? withCases : withoutCases),
    parts: [...below.map((words) => ({ words, parts: [] })), ...inPatches, ...inCases],
  };
}

function joinsSquares(value: Value | undefined): boolean {
  if (typeof value !== 'object') return false;
  if ('id' in value) return Object.values(value.args ?? {}).some(joinsSquares);
  return 'items' in value && ((value.joint === PLUS && value.items.length > 1) || value.items.some(joinsSquares));
}

/** Whether it joins squares by +, which the message `outline-plus` explains. */
export const needsPlusExplained = ({ words, parts }: Outline): boolean =>
  joinsSquares(words) || parts.some(needsPlusExplained);
