/** One step of solving a puzzle: where to look, and then the move with its reason. */
import type { Deduction } from '../solver/explain.ts';
import type { Square } from '../text/problem.ts';
import { listOf, say, sentences, type Words } from '../words/phrase.ts';
import { isNamed as hasNames } from './lines.ts';
import { counted, namesOf, spelt, type Telling } from './names.ts';
import { type Outline, outlineOf } from './outline.ts';
import type { Claim } from './reason.ts';

/** More squares than this are not named, where a picture or a line can tell them. */
const MOST_LISTED = 5;

type Step = Exclude<Deduction, { kind: 'open' }>;
type AboutLines = Extract<Step, { families: unknown }>;
type Argued = Exclude<Step, AboutLines>;

interface ToldDeduction {
  look: Words;
  /** Why each of the lines needs a piece. */
  premise?: Words;
  move: Words;
}

/** What the lines are, and the first `about` of them by name, if they have names. */
function familyOf(lines: Square[][], about: number, telling: Telling) {
  const { noun, of } = namesOf(lines, lines.flat(), telling);
  const first = lines.slice(0, about);
  const isNamed = hasNames(noun);
  const inWords = telling.medium && listOf(first.map((line) => spelt(line, telling)));
  return { noun, isNamed, name: isNamed ? of(first) : inWords };
}

/** A worksheet's task says that each row, column and region needs a piece. */
function premiseOf(
  lines: Square[][],
  { noun, isNamed }: ReturnType<typeof familyOf>,
  telling: Telling,
): Words | undefined {
  const { problem, attempt, medium } = telling;
  const count = lines.length;
  if (medium)
    return isNamed
      ? undefined
      : say('hint-premise-listed', {
          count,
          lines: listOf(
            lines.map((line) => spelt(line, telling)),
            'clauses',
          ),
        });
  const isMore = Boolean(attempt?.length || problem.given);
  return count > 1
    ? say('lines-needy', { count, isMore, areNamed: isNamed, lines: counted(count, noun ?? 'group') })
    : undefined;
}

function aboutLines({ kind, targets, families, about }: AboutLines, telling: Telling): ToldDeduction {
  const [own = [], other = []] = families;
  const family = familyOf(own, about, telling);
  const focus = family.name ?? say('hint-outlined', { noun: say(`noun-${family.noun ?? 'group'}`), count: about });
  const square = targets[0] as Square;
  const count = targets.length;
  const moves = {
    single: () =>
      telling.medium && !family.isNamed ? say('hint-alone', { square }) : say('hint-single', { focus, square }),
    blocking: () =>
      say('hint-blocking', {
        focus,
        count,
        squares: telling.medium || count === 1 ? listOf(targets, 'or') : say('any-marked'),
      }),
    confined() {
      const { name, noun } = familyOf(other, about, telling);
      const many = telling.medium ? say('the-rest', { count: about }) : say('all-marked');
      return say('hint-confined', {
        focus,
        others: name ?? counted(about, noun ?? 'other-group'),
        count: about,
        squares: count > MOST_LISTED ? many : listOf(targets),
      });
    },
  };
  return { look: say('hint-look', { focus }), premise: premiseOf(own, family, telling), move: moves[kind]() };
}

/** The last two kinds go on with their argument. */
export function tellDeduction(step: Step, telling: Telling): ToldDeduction {
  if ('families' in step) return aboutLines(step, telling);
  const [square] = step.targets;
  return { look: say(`hint-${step.kind}-look`, { square }), move: say(`hint-${step.kind}`, { square }) };
}

export function claimOf({ kind, targets: [square] }: Argued): Claim {
  return { premise: say(`hint-${kind}-premise`, { square }), conclusion: say(`hint-${kind}-proved`, { square }) };
}

/** How many of the `left` pieces the step's argument shows to be too many. */
export const needOf = ({ kind }: Step, left: number): number => (kind === 'excluded' ? left - 1 : left);

/** The whole step, in words alone. */
export function outlineOfDeduction(step: Step, left: number, telling: Telling): Outline {
  const { premise, move } = tellDeduction(step, telling);
  if ('families' in step) return { words: sentences(premise, move), parts: [] };
  const need = needOf(step, left);
  const claim = { ...claimOf(step), premise: sentences(move, say('needed-then', { need })) };
  return outlineOf(claim, step.argument, need, { ...telling, attempt: step.targets });
}
