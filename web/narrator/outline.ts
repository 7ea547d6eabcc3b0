/** An argument in words alone, as an outline in which each case and patch stands under its step. */

import type { Argument } from '../solver/explain.ts';
import { sorted } from '../text/problem.ts';
import type { Value } from '../words/phrase.ts';
import { joined, listOf, say, sentences, type Words } from '../words/phrase.ts';
import { openIn } from './lines.ts';
import { linesAmong, PLUS, spelt, type Telling } from './names.ts';
import { aboutLines, type Claim } from './reason.ts';
import { newestIn, type Stage, walkOf } from './walk.ts';

export interface Outline {
  words: Words;
  parts: Outline[];
}

/** More groups than this, besides whole lines, get a line each. */
const MOST_IN_A_SENTENCE = 8;

const leaf = (words: Words): Outline => ({ words, parts: [] });

function aboutGroups({ argument }: Stage, telling: Telling): Outline {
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
  const withoutCases = holders.items.length ? say('outline-room', { most, holders }) : say('outline-none');
  const words = cases.length ? say('outline-room-without', { squares, most, holders }) : withoutCases;
  return { words, parts: below.map(leaf) };
}

/** What a stage below the first supposes, and how many pieces that leaves, unless its own reason goes on to say so. */
function openingOf(stage: Stage, telling: Telling): Words {
  const { from, need, open } = stage;
  if (from?.kind === 'patch') return say('outline-patch', { squares: joined(sorted(open), ' '), count: need });
  const isOfLines = Boolean(aboutLines(stage, telling));
  if (from?.above.run.length) return sentences(!isOfLines && say('needed-then', { need }));
  // The squares of one line rule one another out anyway.
  const isFirst = !from?.index || Boolean(from.above.needy);
  const square = listOf(newestIn(stage));
  return isFirst && isOfLines ? say('outline-try', { square }) : say('outline-case', { square, isFirst, need });
}

/** What follows a run of forced moves goes on in the same paragraph. */
function outlineFrom(opening: Words, stage: Stage, telling: Telling): Outline {
  const lines = aboutLines(stage, telling);
  const own = lines ? leaf(lines) : aboutGroups(stage, telling);
  const words = sentences(opening, stage.alike && say('outline-alike', { count: stage.alike }), own.words);
  const parts = stage.parts.map((part) => outlineFrom(openingOf(part, telling), part, telling));
  const [next] = parts as [Outline];
  return stage.run.length
    ? { ...next, words: sentences(words, next.words) }
    : { words, parts: [...own.parts, ...parts] };
}

/** Why the squares that are left cannot take `need` pieces. */
export function outlineOf({ premise, conclusion }: Claim, argument: Argument, need: number, telling: Telling): Outline {
  const { words, parts } = outlineFrom(premise, walkOf(argument, { need }, telling), telling);
  return parts.length ? { words, parts: [...parts, leaf(conclusion)] } : leaf(sentences(words, conclusion));
}

function joinsSquares(value: Value | undefined): boolean {
  if (typeof value !== 'object') return false;
  if ('id' in value) return Object.values(value.args ?? {}).some(joinsSquares);
  return 'items' in value && ((value.joint === PLUS && value.items.length > 1) || value.items.some(joinsSquares));
}

/** Whether it joins squares by +, which the message `outline-plus` explains. */
export const needsPlusExplained = ({ words, parts }: Outline): boolean =>
  joinsSquares(words) || parts.some(needsPlusExplained);
