/** The sentences of arguments and hints. Like those in sentences.ts, they name squares by `placeName` alone. */
import { isThreaded } from '../picture/groups.ts';
import { namesOf } from '../picture/lines.ts';
import { capitalised, counted, nounFor, numeral, plural } from '../picture/words.ts';
import type { Deduction } from '../solver/explain.ts';
import { placeName } from '../text/naming.ts';
import type { Square } from '../text/problem.ts';
import { closedBy, type Stage } from './modes/walk.ts';
import type { Setup } from './state/state.ts';

const nounOf = ({ problem }: Setup): string => nounFor(problem.piece);
const aPiece = (setup: Setup): string => `${/^[aeiou]/.test(nounOf(setup)) ? 'an' : 'a'} ${nounOf(setup)}`;
const joined = (...sentences: (string | false | 0 | undefined)[]): string => sentences.filter(Boolean).join(' ');

/** A line that a wall cuts may have a piece already. */
const oneOf = (setup: Setup, more: string): string => `one ${setup.problem.walls ? more : ''}${nounOf(setup)}`;

const needed = (count: number): string => `${numeral(count)} more ${count > 1 ? 'are' : 'is'} needed.`;

/** What is supposed at a stage below the first. */
export function supposition(stage: Stage, setup: Setup): string | undefined {
  const { from, need, supposed, alike } = stage;
  if (!from) return undefined;
  const place = `${from.index + 1} of ${from.count}`;
  if (from.kind === 'patch')
    return joined(
      alike
        ? `Look at one patch; ${alike === 1 ? 'another is' : `${numeral(alike)} others are`} just like it.`
        : `Look at patch ${place} alone.`,
      `Could it hold ${counted(need, nounOf(setup))}?`,
    );
  const closed = closedBy(stage).length;
  const isInner = from.above.from?.kind === 'case';
  const which = from.count > 1 ? `${isInner ? 'try' : 'case'} ${place}` : 'the only choice';
  return joined(
    `${capitalised(isInner ? `within case ${numberOf(from.above)}, ${which}` : which)}: ${aPiece(setup)} on ${placeName(supposed.at(-1) as Square, setup)}.`,
    closed && `It rules out the striped square${closed > 1 ? 's' : ''}.`,
    from.index && `The crossed ${stage.tried.length > 1 ? 'squares have' : 'square has'} failed already.`,
    needed(need),
  );
}

const numberOf = ({ from }: Stage): string =>
  `${from?.above.from?.kind === 'case' ? `${numberOf(from.above)}.` : ''}${(from?.index ?? 0) + 1}`;

/** Why the stage's open squares hold too few, or what is to be tried. `more` is "more " where pieces stand already. */
export function reasoning(stage: Stage, setup: Setup, more = ''): string {
  const { argument, open, need, from } = stage;
  const { groups, patches, cases, most } = argument;
  const names = namesOf(groups, open, setup);
  const clash =
    names.noun === 'region' || groups.every(({ length }) => length === 1)
      ? ''
      : `, since two there would attack each other${setup.problem.regions && !names.noun ? ' or share a region' : ''}`;
  const key = !names.noun && groups.some(isThreaded) ? ' Joined dots form one group.' : '';
  const isOne = groups.length === 1;
  const aboutGroups =
    groups.length &&
    `${capitalised(names.of(groups))} ${isOne ? 'holds' : 'hold'} at most ${oneOf(setup, more)}${isOne ? '' : ' each'}${clash}.${key}`;
  const fail = `${numeral(need)} ${more}cannot fit`;
  const which = from || setup.mode === 'play' ? 'remaining' : 'free';
  if (patches.length)
    return joined(
      aboutGroups,
      `${patches.length > 1 ? `Each of the ${patches.length} outlined patches` : 'The outlined patch'} holds at most the number on it, as the next steps show.`,
      `That covers every ${which} square, and is room for ${numeral(most)}, so ${fail}.`,
    );
  if (cases.length)
    return joined(
      aboutGroups,
      `That is room for ${numeral(most)}, so one of the ${numeral(need)} must stand on`,
      cases.length > 1 ? 'a numbered square. Try each in turn.' : 'the numbered square.',
    );
  if (!groups.length) return from || more ? 'But no square is left.' : 'No square is free.';
  return `${aboutGroups} ${isOne ? 'It covers' : 'Together they cover'} every ${which} square, so ${fail}.`;
}

export const ofArgument = {
  suppose: (need: number): string => `Suppose that ${numeral(need)} did.`,
  end: ({ need }: Stage, more: string): string =>
    `That was the last step, so ${numeral(need)} ${more}cannot fit on the board.`,

  /** Which squares the given pieces leave free. */
  shading: (hasGrey: boolean, hasStripes: boolean, hasFree: boolean, setup: Setup): string =>
    joined(
      hasGrey && `Shaded squares are attacked by a given piece${setup.problem.regions ? ', or share its region' : ''}.`,
      hasStripes && `From a striped square, ${aPiece(setup)} would attack a given piece.`,
      (hasGrey || hasStripes) && hasFree && 'The rest are free.',
    ),
};

type AboutLines = Extract<Deduction, { families: unknown }>;

/** Where to look, and then the move with its reason. */
export function aboutLines({ kind, targets, families, about }: AboutLines, setup: Setup): [look: string, move: string] {
  const [own = [], other = []] = families;
  const [names, otherNames] = [own, other].map((lines) => namesOf(lines, lines.flat(), setup));
  const called = (known: typeof names, lines: Square[][], fallback: string): string =>
    known?.noun && known.noun !== 'diagonal' ? known.of(lines.slice(0, about)) : fallback;
  const noun = names?.noun ?? 'group';
  const focus = called(names, own, `the ${about > 1 ? plural(noun) : noun} in the heavy outline`);
  const more = setup.attempt.length || setup.problem.given ? 'more ' : '';
  const premise =
    own.length > 1 &&
    `${counted(own.length, nounOf(setup), more)} must go in ${counted(own.length, noun)}, and each takes one at most, so each needs one.`;
  const marked = targets.length > 1 ? 'the marked squares' : placeName(targets[0] as Square, setup);
  const move = {
    single: `${capitalised(focus)} has one square left, so ${aPiece(setup)} goes on ${marked}.`,
    blocking: `${capitalised(aPiece(setup))} on ${targets.length > 1 ? 'any marked square' : marked} would leave ${focus} no square. Cross ${targets.length > 1 ? 'them' : 'it'} out.`,
    confined: `What is left of ${focus} lies within ${called(otherNames, other, counted(about, otherNames?.noun ?? 'other group'))}. That uses up all their ${plural(nounOf(setup))}, so cross out ${marked}.`,
  }[kind];
  return [joined(`Look at ${focus}.`, premise), move];
}

export const ofHint = {
  /** What leads from a move to its argument. */
  need: (count: number, isSupposed: boolean): string => `${isSupposed ? 'Then' : 'As things stand,'} ${needed(count)}`,
  excluded: (square: Square, setup: Setup): [string, string] => [
    `Look at ${placeName(square, setup)}. What would ${aPiece(setup)} there leave for the others?`,
    `Cross out ${placeName(square, setup)}: suppose that ${aPiece(setup)} stood there.`,
  ],
  forced: (square: Square, setup: Setup): [string, string] => [
    `Look at ${placeName(square, setup)}. Could you do without it?`,
    `${capitalised(aPiece(setup))} goes on ${placeName(square, setup)}: suppose that none did.`,
  ],
  open: 'Several solutions are still possible, and no square is in them all.',
  tryAt: (square: Square, setup: Setup): string => `Try ${placeName(square, setup)}.`,
  wrongCross: (square: Square, setup: Setup): [string, string] => [
    `${setup.attempt.length ? 'Your pieces are right so far, but your' : 'Your'} crosses leave no solution.`,
    `Take the cross off ${placeName(square, setup)}.`,
  ],
};
