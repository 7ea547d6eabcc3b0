/** Deductions in words alone, for paper: no colour is named, and no step needs a picture of its own. */
import { shapeOf } from '../../picture/groups.ts';
import { chartOf } from '../../picture/regions.ts';
import { capitalised, listed, nounFor, plural } from '../../picture/words.ts';
import type { Argument, Deduction } from '../../solver/explain.ts';
import { nameOf, type Problem, type Square } from '../../text/problem.ts';

export interface Reason {
  text: string;
  /** What it goes on to try. */
  parts?: Reason[];
}

type Line = [noun: string, nameAt: (square: Square) => string | undefined];

function linesOf({ regions }: Problem): Line[] {
  const { names, at } = chartOf(regions);
  return [
    ['row', ([row]) => String(row)],
    ['column', ([, col]) => String(col)],
    ['region', (square) => names[at(square) ?? -1]?.mark],
  ];
}

/** Unbroken, where a line ends. */
const spelt = (square: Square): string => nameOf(square).replace(' ', '\u00a0');
const either = (squares: Square[]): string => listed(squares.map(spelt)).replace(' and ', ' or ');
const liesIn = (group: Square[], [, nameAt]: Line): boolean => {
  const [only, ...others] = new Set(group.map(nameAt));
  return only !== undefined && !others.length;
};

/** "rows 1 and 3". */
function calledBy([noun, nameAt]: Line, groups: Square[][]): string {
  const names = groups.map(([first]) => `${nameAt(first as Square)}`);
  return `${names.length > 1 ? plural(noun) : noun} ${listed(names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })))}`;
}

function calledBySquares(group: Square[]): string {
  const names = group.map(spelt);
  return group.length > 2 && shapeOf(group) === 'diagonal'
    ? `the diagonal ${names[0]}–${names.at(-1)}`
    : names.join('+');
}

/** Groups that hold one piece each, by a line that each lies in if there is one. No line is named twice. */
function called(groups: Square[][], problem: Problem): string {
  let rest = groups;
  const parts = linesOf(problem).flatMap((line) => {
    const names = new Set<unknown>();
    const isNew = ([first]: Square[]): boolean => names.size < names.add(line[1](first as Square)).size;
    const own = rest.filter((group) => group.length > 1 && liesIn(group, line) && isNew(group));
    rest = rest.filter((group) => !own.includes(group));
    return own.length ? calledBy(line, own) : [];
  });
  return [...parts, ...rest.map(calledBySquares)].join('; ');
}

/** Why the squares that are left cannot take `need` pieces. */
function refuted(opening: string, { groups, patches, cases }: Argument, need: number, problem: Problem): Reason {
  const room = patches.reduce((sum, { argument }) => sum + argument.most, groups.length);
  const where = [called(groups, problem), patches.length && `the ${patches.length > 1 ? 'patches' : 'patch'} below`];
  const holders = where.filter(Boolean).join('; ');
  const needed = `${need} more ${need > 1 ? 'are' : 'is'} needed`;
  const inPatches = patches.map(({ squares, argument }) =>
    refuted(
      `If the patch ${squares.map(spelt).join(' ')} is to hold over ${argument.most}`,
      argument,
      argument.most + 1,
      problem,
    ),
  );
  const tries = cases.map(({ square, argument }) => refuted(`With ${spelt(square)}`, argument, need - 1, problem));
  const choice = either(cases.map(({ square }) => square));
  const why = !cases.length
    ? holders
      ? `but there is room for only ${room}: ${holders}`
      : 'but no square is left'
    : holders
      ? `and without ${choice} there is room for only ${room}: ${holders}`
      : `and only ${choice} is left`;
  return { text: `${opening}, ${needed}, ${why}.`, parts: [...inPatches, ...tries] };
}

/** The first `count` of a family in which each needs a piece, and why they do unless they are plain lines. */
function about(family: Square[][], count: number, problem: Problem): [name: string, premise: string] {
  const line = linesOf(problem).find(
    (one) =>
      family.every((group) => liesIn(group, one)) &&
      new Set(family.map(([first]) => one[1](first as Square))).size === family.length,
  );
  if (line) return [calledBy(line, family.slice(0, count)), ''];
  return [
    listed(family.slice(0, count).map(calledBySquares)),
    `There is room for just the ${family.length} more, so each of these needs one: ${family.map(calledBySquares).join('; ')}. `,
  ];
}

/** `need` pieces are still to be placed. */
export function reasonFor(step: Exclude<Deduction, { kind: 'open' }>, need: number, problem: Problem): Reason {
  const noun = nounFor(problem.piece);
  const targets = either(step.targets);
  if (!('families' in step))
    return step.kind === 'forced'
      ? refuted(`A ${noun} goes on ${targets}. Without it`, step.argument, need, problem)
      : refuted(`Rule out ${targets}. With a ${noun} there`, step.argument, need - 1, problem);
  const [own = [], other = []] = step.families;
  const [name, premise] = about(own, step.about, problem);
  if (step.kind === 'single')
    return {
      text: premise ? `${premise}So a ${noun} goes on ${targets}.` : `${capitalised(name)} has only ${targets} left.`,
    };
  if (step.kind === 'blocking') return { text: `${premise}A ${noun} on ${targets} would leave ${name} no square.` };
  const [otherName] = about(other, step.about, problem);
  return {
    text: `${premise}What is left of ${name} lies in ${otherName}, which rules out the rest of ${step.about > 1 ? 'those' : 'it'}.`,
  };
}
