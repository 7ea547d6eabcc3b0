/** An exercise's solution and its reason, for paper: no colour is named, and no step needs a picture of its own. */
import { INSIDE } from '../../board/inside.ts';
import type { CoverProof, Label, Placement, Problem, Proof, Square } from '../../index.ts';
import { groupsAlone } from '../../picture/argument.ts';
import { isThreaded } from '../../picture/groups.ts';
import type { Scene } from '../../picture/scene.ts';
import { capitalised, counted, listed, nounFor, plural } from '../../picture/words.ts';
import type { Deduction } from '../../solver/explain.ts';
import { invalid } from '../../text/error.ts';
import { isSame, nameOf } from '../../text/problem.ts';
import { Nonattack } from './kinds.ts';

export interface Key {
  picture: Partial<Scene>;
  answer: string;
  /** In order. */
  reasons: string[];
}

export async function keyByProof(problem: Problem, signal: AbortSignal): Promise<Key> {
  const noun = nounFor(problem.piece);
  const found: Placement<Proof | CoverProof> = await Nonattack.place(problem, {
    proof: true,
    lexicographic: true,
    signal,
  });
  const { added, squares, proof } = found;
  const answer = `${counted(added, noun)}.`;
  if (proof?.kind === 'witnesses')
    return {
      picture: { squares, marks: proof.squares },
      answer,
      reasons: [`No ${noun} can cover two of the ${added} framed squares, so each needs one of its own.`],
    };
  if (proof?.kind !== 'groups')
    return { picture: { squares }, answer, reasons: ['A complete search shows that there is no better way.'] };
  const groups = groupsAlone(await Nonattack.explain(problem, { signal })) ?? proof.groups;
  const how = groups.some(isThreaded) ? 'framed or joined' : 'framed';
  return {
    picture: { squares, groups },
    answer,
    reasons: [
      `Every open square is in one of ${added} ${how} groups. Two ${plural(noun)} in one group would attack each other, so ${added + 1} cannot fit.`,
    ],
  };
}

/** The first `count` of a family of lines: "rows 1 and 3", "region B". */
function called(family: Square[][], count: number, { regions = [] }: Problem): string {
  const regionOf = (square: Square): string =>
    String.fromCharCode(65 + regions.findIndex((region) => region.some((one) => isSame(one, square))));
  const ways: [string, (square: Square) => unknown][] = [
    ['row', ([row]) => row],
    ['column', ([, col]) => col],
    ['region', regionOf],
  ];
  for (const [noun, lineOf] of ways) {
    const lines = family.map((line) => [...new Set(line.map(lineOf))]);
    if (lines.every(({ length }) => length === 1) && new Set(lines.flat()).size === family.length)
      return `${count > 1 ? plural(noun) : noun} ${listed(
        lines
          .slice(0, count)
          .map(String)
          .sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
      )}`;
  }
  return `the group ${family.slice(0, count).flat().map(nameOf).join(' ')}`;
}

function told(step: Exclude<Deduction, { kind: 'open' }>, problem: Problem): string {
  const noun = nounFor(problem.piece);
  const squares = step.targets.map(nameOf);
  if (!('families' in step))
    return step.kind === 'forced'
      ? `Without a ${noun} on ${squares}, too few fit, so one goes there.`
      : `With a ${noun} on ${squares}, too few others fit.`;
  const [own, other] = step.families.map((family) => called(family, step.about, problem)) as [string, string];
  if (step.kind === 'single') return `${capitalised(own)} has only ${squares} left.`;
  if (step.kind === 'confined')
    return `What is left of ${own} lies in ${other}, which rules out the rest of ${step.about > 1 ? 'those' : 'it'}.`;
  return `A ${noun} on ${listed(squares).replace(' and ', ' or ')} would leave ${own} no square.`;
}

/** The hints that solve it, with the pieces numbered in that order. To the solver, a square that is ruled out is a hole. */
export async function keyByHints(problem: Problem, signal: AbortSignal): Promise<Key> {
  const { deduce } = document.createElement('nonattack-board')[INSIDE];
  const { squares } = await Nonattack.place(problem, { signal });
  const board = { ...problem, given: [...(problem.given ?? [])], holes: [] as Square[] };
  const [reasons, labels]: [string[], Label[]] = [[], []];
  for (
    let rest = squares;
    rest.length;
    rest = squares.filter((one) => !board.given.some((other) => isSame(one, other)))
  ) {
    const step = await deduce(board, rest, { signal });
    if (!step || step.kind === 'open') return invalid('A board has more than one solution.');
    reasons.push(told(step, problem));
    const isPlacing = step.kind === 'single' || step.kind === 'forced';
    board[isPlacing ? 'given' : 'holes'].push(...step.targets);
    if (isPlacing) labels.push([...(step.targets[0] as Square), String(reasons.length)]);
  }
  return { picture: { squares, texts: labels }, answer: 'Each number is the step that places that piece.', reasons };
}
