/** An exercise's solution and its reason. */
import { INSIDE } from '../../board/inside.ts';
import type { CoverProof, Label, Placement, Problem, Proof, Square } from '../../index.ts';
import { groupsAlone } from '../../picture/argument.ts';
import { isThreaded } from '../../picture/groups.ts';
import type { Scene } from '../../picture/scene.ts';
import { counted, nounFor, plural } from '../../picture/words.ts';
import { invalid } from '../../text/error.ts';
import { isSame } from '../../text/problem.ts';
import { Nonattack } from './kinds.ts';
import { type Reason, reasonFor } from './reasons.ts';

export interface Key {
  picture: Partial<Scene>;
  answer: string;
  /** In order. */
  reasons: Reason[];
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
      reasons: [{ text: `No ${noun} can cover two of the ${added} framed squares, so each needs one of its own.` }],
    };
  if (proof?.kind !== 'groups')
    return {
      picture: { squares },
      answer,
      reasons: [{ text: 'A complete search shows that there is no better way.' }],
    };
  const groups = groupsAlone(await Nonattack.explain(problem, { signal })) ?? proof.groups;
  const how = groups.some(isThreaded) ? 'framed or joined' : 'framed';
  return {
    picture: { squares, groups },
    answer,
    reasons: [
      {
        text: `Every open square is in one of ${added} ${how} groups. Two ${plural(noun)} in one group would attack each other, so ${added + 1} cannot fit.`,
      },
    ],
  };
}

/** The hints that solve it, with the pieces numbered in that order. To the solver, a square that is ruled out is a hole. */
export async function keyByHints(problem: Problem, signal: AbortSignal): Promise<Key> {
  const { deduce } = document.createElement('nonattack-board')[INSIDE];
  const { squares } = await Nonattack.place(problem, { signal });
  const board = { ...problem, given: [...(problem.given ?? [])], holes: [] as Square[] };
  const reasons: Reason[] = [];
  const labels: Label[] = [];
  for (
    let rest = squares;
    rest.length;
    rest = squares.filter((one) => !board.given.some((other) => isSame(one, other)))
  ) {
    const step = await deduce(board, rest, { signal });
    if (!step || step.kind === 'open') return invalid('A board has more than one solution.');
    reasons.push(reasonFor(step, rest.length, problem));
    const isPlacing = step.kind === 'single' || step.kind === 'forced';
    board[isPlacing ? 'given' : 'holes'].push(...step.targets);
    if (isPlacing) labels.push([...(step.targets[0] as Square), String(reasons.length)]);
  }
  return { picture: { squares, texts: labels }, answer: 'Each number is the step that places that piece.', reasons };
}
