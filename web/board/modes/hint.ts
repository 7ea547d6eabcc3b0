/** A hint as it is shown: where to look, then the move with its reason, and then the move made. */
import { namesOf } from '../../picture/lines.ts';
import { isCover, isSame, type Square } from '../../text/problem.ts';
import { aboutLines, ofHint } from '../reasons.ts';
import { ofCover, ofPlay } from '../sentences.ts';
import type { Moves, Setup } from '../state/state.ts';
import type { Hint } from './advice.ts';
import type { Figure } from './mode.ts';
import { tell } from './proof.ts';
import { restOf, type Stage, stagesOf, without } from './walk.ts';

export interface Shown {
  text: string;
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

function aboutSquare([look, move]: [string | undefined, string], square?: Square, isLookedAt = false): Told {
  const figure = { marks: square && [square] };
  return { look: look ? { text: look, figure: isLookedAt ? figure : {} } : undefined, move: { text: move, figure } };
}

export function toldOf(hint: Hint, target: number, setup: Setup): Told {
  const { attempt, crossed, add } = setup;
  const left = target - attempt.length;
  const placing = (square: Square): Moves => ({ attempt: [...attempt, square], crossed: without(crossed, [square]) });
  const crossing = (squares: Square[]): Moves => ({ crossed: [...crossed, ...squares] });
  const takingBack = (square: Square | undefined, look?: string, isEnough = true): Told => ({
    ...aboutSquare(
      square ? [look, ofPlay.takeBack(square, isEnough, setup)] : [undefined, look ?? ofPlay.givenInConflict],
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
          (isCover(setup.problem) ? ofCover : ofPlay).deadEnd(hint.reach, hint.isProved),
          hint.isEnough,
        ),
        stages: hint.argument && stagesOf(hint.argument, { need: left }),
      };
    case 'wrong cross':
      return {
        ...aboutSquare(ofHint.wrongCross(hint.square, setup), hint.square),
        moves: { crossed: without(crossed, [hint.square]) },
      };
    case 'open':
    case 'next': {
      const look =
        hint.kind === 'open'
          ? ofHint.open
          : isCover(setup.problem)
            ? ofCover.onTrack(target)
            : ofPlay.onTrack(typeof add === 'number' ? add : undefined);
      return {
        ...aboutSquare([look, `${look} ${ofHint.tryAt(hint.square, setup)}`], hint.square),
        moves: placing(hint.square),
      };
    }
    case 'excluded':
    case 'forced': {
      const { kind, targets, argument } = hint;
      const isForced = kind === 'forced';
      return {
        ...aboutSquare(ofHint[kind](targets[0], setup), targets[0], true),
        stages: stagesOf(argument, isForced ? { need: left, tried: targets } : { need: left - 1, supposed: targets }),
        moves: isForced ? placing(targets[0]) : crossing(targets),
      };
    }
    default: {
      const [lines = []] = hint.families;
      const [look, move] = aboutLines(hint, setup);
      const isNamed = namesOf(lines, lines.flat(), setup).noun;
      const figure = {
        patches: lines.slice(0, hint.about),
        groups: isNamed ? undefined : lines.slice(hint.about),
        shaded: restOf(setup.problem, lines.flat(), attempt),
        free: [],
      };
      return {
        look: { text: look, figure },
        move: { text: move, figure: { ...figure, marks: hint.kind === 'single' ? [] : hint.targets } },
        moves: hint.kind === 'single' ? placing(hint.targets[0] as Square) : crossing(hint.targets),
      };
    }
  }
}

/** The move, with one step of its argument. */
export function shownAt({ move, stages }: Told, step: number, setup: Setup): Shown {
  if (!stages) return move;
  const { figure, supposition, reason } = tell(stages, step, setup, 'more ', setup.attempt);
  const [{ need, supposed, tried }] = stages as [Stage];
  const opening = `${move.text} ${ofHint.need(need, supposed.length + tried.length > 0)}`;
  return {
    text: `${supposition ?? opening} ${reason}`,
    figure: { ...figure, free: [], marks: supposition ? figure.marks : move.figure.marks },
  };
}
