/** A hint as it is shown: where to look, then the move with its reason, and then the move made. */

import { tellStage } from '../../../narrator/argument.ts';
import { needOf, tellDeduction } from '../../../narrator/deduction.ts';
import { namesOf } from '../../../narrator/names.ts';
import type { Stage } from '../../../narrator/walk.ts';
import { restOf, stagesOf, without } from '../../../narrator/walk.ts';
import { aimOf } from '../../../text/goal.ts';
import type { Square } from '../../../text/problem.ts';
import { isSame } from '../../../text/problem.ts';
import type { Words } from '../../../words/phrase.ts';
import { say, sentences } from '../../../words/phrase.ts';
import type { Moves, Setup } from '../../state/state.ts';
import type { Figure } from '../mode.ts';
import type { Hint } from './advice.ts';

export interface Shown {
  text: Words;
  /** What is drawn over the attempt, or in its place. */
  figure: Figure;
}

export interface Told {
  /** Absent where there is nothing to work out first. */
  look?: Shown;
  move: Shown;
  /** The argument for the move, if it needs one. */
  stages?: Stage[];
  moves?: Moves;
}

function aboutSquare([look, move]: [Words | undefined, Words], square?: Square, isLookedAt = false): Told {
  const figure = { marks: square && [square] };
  return { look: look ? { text: look, figure: isLookedAt ? figure : {} } : undefined, move: { text: move, figure } };
}

export function toldOf(hint: Hint, target: number, setup: Setup): Told {
  const { attempt, crossed, add } = setup;
  const { kind } = aimOf(setup.problem);
  const left = target - attempt.length;
  const placing = (square: Square): Moves => ({ attempt: [...attempt, square], crossed: without(crossed, [square]) });
  const crossing = (squares: Square[]): Moves => ({ crossed: [...crossed, ...squares] });
  const takingBack = (square: Square | undefined, look?: Words, isEnough = true): Told => ({
    ...aboutSquare(
      square ? [look, say('hint-take-back', { square, isEnough })] : [undefined, look ?? say('hint-given-conflict')],
      square,
    ),
    moves: square && { attempt: attempt.filter((one) => !isSame(one, square)) },
  });
  switch (hint.kind) {
    case 'conflict':
    case 'surplus':
      return takingBack(hint.square);
    case 'dead end':
      return {
        ...takingBack(
          hint.square,
          Number.isFinite(hint.reach)
            ? say(`${kind}-dead-end`, { count: hint.reach, isProved: hint.isProved })
            : say('no-cover-from-here', { isProved: hint.isProved }),
          hint.isEnough,
        ),
        stages: hint.argument && stagesOf(hint.argument, { need: left }),
      };
    case 'wrong cross':
      return {
        ...aboutSquare(
          [say('hint-wrong-cross', { hasPlaced: attempt.length > 0 }), say('hint-uncross', { square: hint.square })],
          hint.square,
        ),
        moves: { crossed: without(crossed, [hint.square]) },
      };
    case 'open':
    case 'next': {
      const look =
        hint.kind === 'open'
          ? say('hint-open')
          : say(`${kind}-on-track`, { count: target, isNamed: typeof add === 'number' });
      return {
        ...aboutSquare([look, sentences(look, say('hint-try', { square: hint.square }))], hint.square),
        moves: placing(hint.square),
      };
    }
    case 'excluded':
    case 'forced': {
      const { targets, argument } = hint;
      const { look, move } = tellDeduction(hint, setup);
      const isForced = hint.kind === 'forced';
      return {
        ...aboutSquare([look, move], targets[0], true),
        stages: stagesOf(argument, { need: needOf(hint, left), [isForced ? 'tried' : 'supposed']: targets }),
        moves: isForced ? placing(targets[0]) : crossing(targets),
      };
    }
    default: {
      const [lines = []] = hint.families;
      const { look, premise, move } = tellDeduction(hint, setup);
      const isNamed = namesOf(lines, lines.flat(), setup).noun;
      const figure = {
        patches: lines.slice(0, hint.about),
        groups: isNamed ? undefined : lines.slice(hint.about),
        shaded: restOf(setup.problem, lines.flat(), attempt),
        free: [],
      };
      return {
        look: { text: sentences(look, premise), figure },
        move: { text: move, figure: { ...figure, marks: hint.kind === 'single' ? [] : hint.targets } },
        moves: hint.kind === 'single' ? placing(hint.targets[0] as Square) : crossing(hint.targets),
      };
    }
  }
}

/** The move, with one step of its argument. */
export function shownAt({ move, stages }: Told, step: number, setup: Setup): Shown {
  if (!stages) return move;
  const { figure, supposition, reason } = tellStage(stages, step, setup);
  const [{ need, supposed, tried }] = stages as [Stage];
  const opening = sentences(move.text, say(supposed.length + tried.length ? 'needed-then' : 'needed-now', { need }));
  return {
    text: sentences(supposition ?? opening, reason),
    figure: { ...figure, free: [], marks: supposition ? figure.marks : move.figure.marks },
  };
}
