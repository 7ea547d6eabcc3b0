/** Every sentence that the board says to a reader. Squares are named by `placeName` alone. */
import { chartOf, regionName, sharedRegion } from '../picture/regions.ts';
import type { Heat } from '../picture/scene.ts';
import { capitalised, counted, listed, nounFor, numeral, plural, titleFor } from '../picture/words.ts';
import type { Check, Comparison, Conflict, Ray } from '../solver/attacks.ts';
import type { Count, NamedStep } from '../solver/count.ts';
import type { AnyPlacement, Most } from '../solver/place.ts';
import { NonattackError } from '../text/error.ts';
import { placeName, renamed } from '../text/naming.ts';
import { type Goal, isCover, type Problem, type Square } from '../text/problem.ts';
import type { Setup } from './state/state.ts';

const nounOf = ({ problem }: Setup): string => nounFor(problem.piece);

/** "6 queens", or "6 more queens" where some pieces are given. */
const piecesToAdd = (count: number, setup: Setup): string =>
  counted(count, nounOf(setup), setup.problem.given ? 'more ' : '');

const noneFit = (setup: Setup): string => `No ${setup.problem.given ? 'more ' : ''}${plural(nounOf(setup))} fit.`;

const fit = (count: number): string => (count === 1 ? 'fits' : 'fit');

function conflict(pair: Conflict, setup: Setup): string {
  const [attacker, target] = pair.map((square) => placeName(square, setup));
  const chart = chartOf(setup.problem.regions);
  const region = sharedRegion(chart, pair);
  if (region !== undefined) return `The pieces on ${attacker} and ${target} are both in ${regionName(chart, region)}.`;
  return `The piece on ${attacker} attacks the one on ${target}.`;
}

const atPeace = ({ problem }: Setup): string =>
  `no piece attacks another${problem.regions ? ' or shares a region' : ''}`;

export const ofSurface = ({ surface }: Problem): string | undefined =>
  surface &&
  (surface === 'torus' ? 'A torus: opposite edges are joined.' : 'A cylinder: the left and right edges are joined.');

export const ofTrouble = {
  /** The author's fault. Which attribute it lies in is of no use to a reader. */
  inPage(error: Error, setup: Setup | undefined): string {
    const { message } = error.cause instanceof Error ? error.cause : error;
    const cause = setup && error instanceof NonattackError ? renamed(message, error.squares, setup) : message;
    return `This board could not be ${setup ? 'changed' : 'set up'}. ${capitalised(cause)}`;
  },

  inWork(error: Error, setup: Setup): string {
    if (!(error instanceof NonattackError)) return error.message;
    if (error.code === 'conflict') return conflict(error.squares as Conflict, setup);
    return renamed(error.message, error.squares, setup);
  },

  browser: (floor: string): string => `This board needs a newer browser: ${floor}.`,
  policy: "This board cannot be drawn, because the page's security policy does not allow the trusted type lit-html.",
};

export const GOAL_NAMES: Record<Goal, string> = {
  pack: 'The most that fit',
  cover: 'The fewest that cover',
  'cover-independent': 'The fewest that cover, with no attacks',
  'cover-total': 'The fewest that attack every square',
};

/** A year stands in brackets. */
const withNumerals = (text: string): string => text.replace(/\d+\b(?!\))/g, (digits) => numeral(BigInt(digits)));

/** What the pieces of a cover do, after a subject of this number. */
function covering({ problem: { goal } }: Setup, count = 2): string {
  const s = count === 1 ? 's' : '';
  if (goal === 'cover-total') return `attack${s} every square, even those with a piece`;
  return `cover${s} the board${goal === 'cover-independent' ? ', with no piece attacking another' : ''}`;
}

export const ofCover = {
  why: 'Why is this the fewest?',

  working(best: AnyPlacement | undefined): string {
    if (!best) return 'Solving';
    return best.optimal
      ? 'That is the fewest. Finishing'
      : `Searching for fewer. It takes at least ${numeral(best.bound)}`;
  },

  answer: ({ added }: Most, setup: Setup): string =>
    added ? `${piecesToAdd(added, setup)} ${covering(setup, added)}.` : 'Every square is covered already.',

  reason({ added, bound, optimal, proof }: AnyPlacement, setup: Setup): string {
    if (!optimal) return `The search stopped without a proof. It showed that it takes at least ${numeral(bound)}.`;
    if (!proof || !added) return '';
    if (proof.kind === 'formula') return withNumerals(proof.text);
    if (proof.kind !== 'witnesses')
      return `No simple picture of this was found. A complete search showed that there is no way with only ${numeral(added - 1)}.`;
    if (added === 1) return 'The highlighted square is bare until a piece is added.';
    return `The ${numeral(added)} highlighted squares must all be covered. No ${nounOf(setup)} can cover two of them, so each needs one of its own.`;
  },

  key: 'The groups show the squares from which each can be covered.',

  /** `target` is undefined while the fewest is not known. */
  progress(target: number | undefined, bare: number, { bound }: Most, setup: Setup): string {
    const placed = setup.attempt.length;
    if (target !== undefined && target < bound) return `There is no way with only ${piecesToAdd(target, setup)}.`;
    if (bare && placed)
      return `${target === undefined || placed > target ? counted(placed, nounOf(setup)) : `${numeral(placed)} of ${counted(target, nounOf(setup))}`} placed.`;
    if (bare)
      return `Place ${target === undefined ? `as few ${plural(nounOf(setup))} as you can` : piecesToAdd(target, setup)} to ${covering(setup)}.`;
    const done = ofCover.answer({ added: placed, bound, squares: [] }, setup);
    if (target === undefined || !placed) return done;
    return placed > target ? `${done} Can you do it with ${numeral(target)}?` : `Solved: ${done}`;
  },

  bare: (count: number): string => `${counted(count, 'square')} still bare, marked with a diamond.`,
  unproved: (best: number, bound: number): string =>
    Number.isFinite(best) ? `The best found is ${numeral(best)}, and it takes at least ${numeral(bound)}.` : '',
  onTrack: (target: number): string => `It can still be done with ${numeral(target)}.`,
  deadEnd: (reach: number, isProved: boolean): string =>
    Number.isFinite(reach)
      ? `From here ${isProved ? 'it takes' : 'the best found is'} ${numeral(reach)}.`
      : `From here ${isProved ? 'there is no cover' : 'no cover was found'}.`,
};

export const ofCheck = {
  working: 'Counting',

  answer({ attacked, unattacked }: Check, { problem }: Setup): string {
    if (!problem.given) return 'Put pieces down to see what they attack.';
    if (!unattacked) return attacked ? 'Every empty square is attacked.' : 'No square is empty.';
    return `${counted(attacked, 'square', 'empty ')} ${attacked === 1n ? 'is' : 'are'} attacked, and ${numeral(unattacked)} ${unattacked === 1n ? 'is' : 'are'} safe.`;
  },

  detail({ conflicts: [first, ...more], unattacked }: Check, isDrawn: boolean, setup: Setup): string {
    if (!setup.problem.given) return '';
    const key = isDrawn ? `Numbers count a square's attackers${unattacked ? ', and diamonds are safe' : ''}. ` : '';
    if (!first) return `${key}${capitalised(atPeace(setup))}.`;
    const hasOthers = more.some(([attacker, target]) => String([target, attacker]) !== String(first));
    return `${key}${conflict(first, setup)}${hasOthers ? ' Other conflicts are marked too.' : ''}`;
  },
};

export const ofPlace = {
  why: 'Why is this the most?',

  working(best: AnyPlacement | undefined): string {
    if (!best) return 'Solving';
    return best.optimal ? 'That is the most. Finishing' : `Searching for more. No more than ${numeral(best.bound)} fit`;
  },

  answer({ added, optimal }: AnyPlacement, setup: Setup): string {
    if (!added) return noneFit(setup);
    return `${optimal ? '' : 'At least '}${piecesToAdd(added, setup)} ${fit(added)}.`;
  },

  reason({ added, bound, optimal, proof }: AnyPlacement, setup: Setup): string {
    if (!optimal) return `The search stopped without a proof. It showed that no more than ${numeral(bound)} fit.`;
    if (!proof) return '';
    if (proof.kind === 'formula') return withNumerals(proof.text);
    if (proof.kind === 'search')
      return `No simple picture of this was found. A complete search, of ${counted(proof.nodes, 'position')}, showed that ${numeral(added + 1)} cannot fit.`;
    if (!added) return 'No square is free.';
    return `${counted(added, 'group')} cover every free square, and each holds at most one ${nounOf(setup)}, so ${numeral(added + 1)} cannot fit.`;
  },

  list: (setup: Setup): string => plural(titleFor(setup.problem.piece)),
};

export const ofAttacks = {
  working: 'Counting',
  oneSquare: 'The attacker stands on one square.',

  /** "Rook: 2 + 1 + 1 = 4". There is no sum where rays overlap, or where each is one square. */
  caption(piece: string, rays: Ray[], total: number): string {
    const counts = rays.map(({ count }) => count).filter(Boolean);
    const isSum =
      counts.length > 1 && counts.length <= 8 && counts.length < total && counts.reduce((a, b) => a + b) === total;
    return `${titleFor(piece)}: ${isSum ? `${counts.map(numeral).join(' + ')} = ` : ''}${numeral(total)}`;
  },

  comparison({ winners, count }: Comparison, at: Square, setup: Setup): string {
    const who = `From ${placeName(at, setup)} the ${listed(winners.map(nounFor))}`;
    const squares = counted(count, 'square');
    if (winners.length > 1) return `${who} tie, with ${squares} each.`;
    if (setup.pieces.length === 1) return `${who} attacks ${squares}.`;
    return `${who} attacks ${setup.pieces.length > 2 ? 'the most' : 'more'}: ${squares}.`;
  },

  ranges(heats: Heat[], { pieces }: Setup): string {
    const ranges = heats.map(({ least, most }, i) => {
      const range = least < most ? `from ${numeral(least)} to` : 'exactly';
      return `the ${nounFor(pieces[i])} attacks ${range} ${counted(most, 'square')}`;
    });
    return `${capitalised(listed(ranges))}.`;
  },

  list: (caption: string): string => `${caption}. Squares`,
};

/** A count with more digits than this is rounded, and given in full on request. */
export const LONGEST_IN_FULL = 24;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const SECONDS_IN = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function roughly(digits: string): string {
  const power = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('');
  return `${digits.charAt(0)}.${digits.slice(1, 4)} × 10${power}`;
}

export const ofCount = {
  working(fraction: number, secondsLeft: number | undefined): string {
    if (secondsLeft === Number.POSITIVE_INFINITY) return 'Still counting. This may not finish';
    if (!fraction) return 'Counting';
    const done = `${Math.floor(100 * fraction)}% counted`;
    if (secondsLeft === undefined) return done;
    const [unit, length] = SECONDS_IN.find(([, one]) => secondsLeft > 2 * one) ?? ['second', 1];
    return `${done}, about ${counted(Math.ceil(secondsLeft / length), unit)} left`;
  },

  figure: (ways: bigint, digits = String(ways)): string =>
    digits.length > LONGEST_IN_FULL ? roughly(digits) : numeral(ways),

  answer({ ways, added }: Count, digits: string, setup: Setup): string {
    const { add, problem } = setup;
    const howMany =
      digits.length > LONGEST_IN_FULL ? `About ${roughly(digits)} ways` : ways ? counted(ways, 'way') : 'No way';
    const what =
      typeof add === 'object'
        ? listed(Object.entries(add).map(([piece, copies]) => counted(copies, nounFor(piece))))
        : added === undefined
          ? `any number of ${plural(nounOf(setup))}`
          : counted(added, nounOf(setup));
    const aim = isCover(problem) ? ` that ${covering(setup, added)}` : '';
    return `${howMany} to ${problem.given ? 'add' : 'place'} ${what}${aim}.`;
  },

  distinct: 'Turned and mirrored copies count once.',
  cancelled: 'The count was cancelled.',
};

/** "3 of 92", or "3" while the total is unknown. */
export const placeInTotal = (position: number, total: number | bigint | undefined): string =>
  `${numeral(position)}${total === undefined ? '' : ` of ${numeral(total)}`}`;

export const ofSteps = {
  freeLines: 'Free rows are blue, and free columns green.',
  working: 'Preparing',
  cancelled: 'The steps were cancelled.',
  step: ({ step, named }: NamedStep, setup: Setup): string => renamed(step.text, named, setup),
  tally: (position: number, total: number | undefined, looks: number, placed: number): string =>
    `Step ${placeInTotal(position, total)}: ${counted(looks, 'look')}, ${numeral(placed)} placed.`,
};

export const ofPlay = {
  working: 'Working out how many fit',
  thinking: 'Thinking',
  noMixedSet: 'A mixed set can be counted, but not played.',
  generating: 'Making a puzzle',
  easier: (level: string): string => `No puzzle of that level was found here. This one is ${level}.`,
  conflict,

  /** Where the author has named the number to place. */
  towardTarget(target: number, { bound }: Most, setup: Setup): string {
    const placed = setup.attempt.length;
    if (target > bound) return `${piecesToAdd(target, setup)} cannot fit here.`;
    if (placed > target) return `That is ${numeral(placed - target)} too many: place ${piecesToAdd(target, setup)}.`;
    if (placed === target) return `Solved: ${piecesToAdd(target, setup)}, and ${atPeace(setup)}.`;
    if (placed) return `${numeral(placed)} of ${counted(target, nounOf(setup))} placed.`;
    return `Place ${piecesToAdd(target, setup)} so that ${atPeace(setup)}.`;
  },

  towardMost(most: Most, setup: Setup): string {
    const placed = setup.attempt.length;
    if (placed === most.bound) return placed ? `Solved: ${piecesToAdd(placed, setup)} is the most.` : noneFit(setup);
    if (most.added === most.bound) return ofPlay.towardTarget(most.added, most, setup);
    if (placed) return `${counted(placed, nounOf(setup))} placed.`;
    return `Place as many ${plural(nounOf(setup))} as you can, so that ${atPeace(setup)}.`;
  },

  unproved: (best: number, bound: number): string =>
    Number.isFinite(bound) ? `The best found is ${numeral(best)}, and no more than ${numeral(bound)} fit.` : '',
  free: (count: number): string =>
    count ? `${counted(count, 'square')} still free.` : 'No square is free, so take a piece back.',

  takeBack: (square: Square, isEnough: boolean, setup: Setup): string =>
    `Take back ${placeName(square, setup)}${isEnough ? '' : ', for a start'}.`,
  givenInConflict: 'The given pieces are in conflict.',
  onTrack: (target: number | undefined): string =>
    `${target === undefined ? 'The most is' : `${numeral(target)} is`} still within reach.`,
  deadEnd: (reach: number, isProved: boolean): string =>
    `From here ${isProved ? 'the most you can reach is' : 'the best found is'} ${numeral(reach)}.`,
  revealed: (hasReplaced: boolean): string =>
    hasReplaced ? 'This solution was shown in place of your attempt.' : 'A solution was shown to you.',
};

const VERDICTS = {
  maximum: 'Right: no more can fit.',
  minimum: 'Right: it cannot be done with fewer.',
  enough: 'Right: that is the number that was wanted.',
  other: 'Not yet: that is not the number that was wanted.',
  short: 'Not yet: there is a way to fit more.',
  excess: 'Not yet: it can be done with fewer.',
  incomplete: 'Not yet: the squares with a diamond are still bare.',
  illegal: 'Not yet: some pieces are in conflict.',
  unproved: 'No better answer was found, but that is not proved.',
};

export const ofSecret = {
  task(target: number | undefined, setup: Setup): string {
    const noun = nounOf(setup);
    const isFewest = isCover(setup.problem);
    const pieces =
      target === undefined ? `as ${isFewest ? 'few' : 'many'} ${plural(noun)} as you can` : counted(target, noun);
    return `Place ${pieces}${isFewest ? ` to ${covering(setup)}` : `, so that ${atPeace(setup)}`}.`;
  },

  standing(pair: Conflict | undefined, verdict: keyof typeof VERDICTS | undefined, setup: Setup): string {
    const { attempt, revealed } = setup;
    const parts = [
      attempt.length > 0 && `${counted(attempt.length, nounOf(setup))} placed.`,
      pair && conflict(pair, setup),
      verdict && VERDICTS[verdict],
      verdict && revealed && ofPlay.revealed(false),
    ];
    return parts.filter(Boolean).join(' ');
  },

  nothingToHint: 'There is nothing left to do.',
};

export const ofList = (title: string, first: number, last: number, total: number): string =>
  `${title} ${numeral(first)} to ${numeral(last)} of ${numeral(total)}`;

/** What a saved picture leaves out. */
export const ofPicture = {
  tooLarge: 'The answer is too large to draw.',
  unfinished: 'The answer is not worked out yet.',
};

export const ofTaken = (square: Square, setup: Setup): string => `${placeName(square, setup)} is taken.`;

export const ofLongList = (label: string, count: number): string =>
  `${label}: ${numeral(count)}, which are too many to list here.`;

export const ofPreview = (side: number, count: number): string =>
  `From the middle of ${side} by ${side} it attacks ${counted(count, 'square')}`;
