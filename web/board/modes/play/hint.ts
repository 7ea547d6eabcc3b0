/** A hint as it is shown: where to look, then the move with its reason, and then the move made. */

import { slidesOf } from '../../../narrator/argument.ts';
import { tellCoverStep, tellShortfall } from '../../../narrator/cover.ts';
import { claimOf, needOf, tellDeduction } from '../../../narrator/deduction.ts';
import { isNamed } from '../../../narrator/lines.ts';
import { namesOf } from '../../../narrator/names.ts';
import type { Slide, Slides } from '../../../narrator/slides.ts';
import { restOf, without } from '../../../narrator/squares.ts';
import { walkOf } from '../../../narrator/walk.ts';
import { isThreaded } from '../../../picture/groups.ts';
import type { Layers } from '../../../picture/scene.ts';
import { aimOf } from '../../../text/goal.ts';
import type { Square } from '../../../text/problem.ts';
import type { Words } from '../../../words/phrase.ts';
import { listOf, say, sentences } from '../../../words/phrase.ts';
import type { Moves, Setup } from '../../state/state.ts';
import type { Hint } from './advice.ts';
import type { Exercise } from './exercise.ts';

export interface Told {
  /** Absent where there is nothing to work out first. */
  look?: Slide;
  /** The move, and its reason. */
  slides: Slides;
  moves?: Moves;
}

type Teller<Kind> = (hint: Hint & { kind: Kind }, exercise: Exercise, setup: Setup) => Told;

const leftIn = ({ target, attempt }: Exercise): number => target - attempt.length;

const placing = (square: Square, { attempt, crossed }: Exercise): Moves => ({
  attempt: [...attempt, square],
  crossed: without(crossed, [square]),
});

const crossing = (squares: Square[], { crossed }: Exercise): Moves => ({ crossed: [...crossed, ...squares] });

const takingBack = (square: Square | undefined, { attempt }: Exercise): Moves | undefined =>
  square && { attempt: without(attempt, [square]) };

const about = (text: Words, square?: Square): Slide => ({
  text,
  figure: { marks: square && [square], legend: { marks: square && listOf([square]) } },
});

const asMove = (square: Square): Layers => ({ supposed: [square], legend: { supposed: say('sign-move') } });

const tellExtra: Teller<'conflict' | 'surplus'> = ({ square }, exercise) => ({
  slides: [about(square ? say('hint-take-back', { square, isEnough: true }) : say('hint-given-conflict'), square)],
  moves: takingBack(square, exercise),
});

const tellDeadEnd: Teller<'dead end'> = (hint, exercise, setup) => {
  const { square, reach, isProved, isEnough, argument, shortfall } = hint;
  const { target } = exercise;
  const left = leftIn(exercise);
  const news = Number.isFinite(reach)
    ? say(`${aimOf(setup.problem).kind}-dead-end`, { count: reach, target, isProved })
    : say('no-cover-from-here', { isProved });
  const move = sentences(
    square && say('hint-take-back', { square, isEnough }),
    square && isEnough && say('hint-then-reach', { count: target }),
  );
  const told = { look: about(news), moves: takingBack(square, exercise) };
  if (argument) {
    const premise = say('suppose-more', { count: left });
    const conclusion = sentences(say('too-few-proved', { need: left }), move);
    const framing = { opening: premise, premise, conclusion, ending: about(move, square).figure };
    return { ...told, slides: slidesOf(walkOf(argument, { need: left }, setup), framing, setup) };
  }
  if (shortfall) {
    const { text, figure } = tellShortfall(shortfall, left, setup.problem);
    // The reason holds whatever is crossed out.
    const why = { heading: say('cover-left', { count: left }), text, figure: { ...figure, crossed: [] } };
    return { ...told, slides: [why, { heading: news, ...about(move, square) }] };
  }
  return { ...told, slides: [about(sentences(news, move), square)] };
};

const tellWrongCross: Teller<'wrong cross'> = ({ square, shortfall }, exercise) => {
  const news = say('hint-wrong-cross', { hasPlaced: exercise.attempt.length > 0 });
  const move = about(say('hint-uncross', { square }), square);
  const why = shortfall && tellShortfall(shortfall, leftIn(exercise), exercise.problem);
  return {
    look: about(news),
    slides: why
      ? [
          { heading: say('cover-crosses'), ...why },
          { ...move, heading: news },
        ]
      : [move],
    moves: { crossed: without(exercise.crossed, [square]) },
  };
};

const tellUnforced: Teller<'open' | 'next'> = ({ kind, square }, exercise, { problem, add }) => {
  const reach = { count: exercise.target, isNamed: typeof add === 'number' };
  const news = kind === 'open' ? say('hint-open') : say(`${aimOf(problem).kind}-on-track`, reach);
  return {
    look: about(news),
    slides: [about(sentences(news, say('hint-try', { square })), square)],
    moves: placing(square, exercise),
  };
};

const tellCover: Teller<'cover'> = (step, exercise) => ({
  ...tellCoverStep(step, exercise.standing.bare ?? [], leftIn(exercise), exercise),
  moves: placing(step.best, exercise),
});

const tellArgued: Teller<'excluded' | 'forced'> = (hint, exercise, setup) => {
  const [square] = hint.targets;
  const { look, move } = tellDeduction(hint, setup);
  const isForced = hint.kind === 'forced';
  const first = walkOf(
    hint.argument,
    { need: needOf(hint, leftIn(exercise)), supposed: isForced ? [] : [square] },
    setup,
  );
  const framing = {
    ...claimOf(hint),
    opening: move,
    ending: isForced ? asMove(square) : { ...about(move, square).figure, crossed: [...exercise.crossed, square] },
    before: without(exercise.standing.free ?? [], exercise.crossed),
    barred: isForced ? square : undefined,
  };
  return {
    look: about(look, square),
    slides: slidesOf(first, framing, setup),
    moves: isForced ? placing(square, exercise) : crossing([square], exercise),
  };
};

const tellOfLines: Teller<'single' | 'blocking' | 'confined'> = (hint, exercise, setup) => {
  const { kind, targets, families, about: count } = hint;
  const [lines = [], others = []] = families;
  const { look, premise, move } = tellDeduction(hint, setup);
  const { noun } = namesOf(lines, lines.flat(), setup);
  const figure = {
    patches: lines.slice(0, count),
    groups: isNamed(noun) ? undefined : lines,
    shaded: restOf(setup.problem, lines.flat(), exercise.attempt),
    free: [],
    legend: {
      groups: say(lines.some(isThreaded) ? 'sign-threaded' : 'sign-group'),
      patches: say('sign-needy'),
      shaded: say('sign-ruled-out'),
      marks: say('sign-to-cross'),
      supposed: say('sign-move'),
    },
  };
  const outcome =
    kind === 'single' ? { supposed: targets } : { marks: targets, crossed: [...exercise.crossed, ...targets] };
  // Lines that have names need no outline by then, so those that confine them take it over.
  const confining = kind === 'confined' &&
    isNamed(noun) && { patches: others.slice(0, count), legend: { ...figure.legend, patches: say('sign-used-up') } };
  return {
    look: { text: sentences(look, premise), figure },
    slides: [{ text: move, figure: { ...figure, ...outcome, ...confining } }],
    moves: kind === 'single' ? placing(targets[0] as Square, exercise) : crossing(targets, exercise),
  };
};

const TELLERS: { [Kind in Hint['kind']]: Teller<Kind> } = {
  conflict: tellExtra,
  surplus: tellExtra,
  'dead end': tellDeadEnd,
  'wrong cross': tellWrongCross,
  open: tellUnforced,
  next: tellUnforced,
  cover: tellCover,
  excluded: tellArgued,
  forced: tellArgued,
  single: tellOfLines,
  blocking: tellOfLines,
  confined: tellOfLines,
};

export const toldOf = (hint: Hint, exercise: Exercise, setup: Setup): Told =>
  (TELLERS[hint.kind] as Teller<Hint['kind']>)(hint, exercise, setup);
