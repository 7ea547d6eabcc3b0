/** An exercise's solution and its reason. */

import { INSIDE } from '../../board/inside.ts';
import { tellProof } from '../../narrator/answer.ts';
import { outlineOfDeduction } from '../../narrator/deduction.ts';
import type { Telling } from '../../narrator/names.ts';
import type { Outline } from '../../narrator/outline.ts';
import { without } from '../../narrator/squares.ts';
import { groupsAlone } from '../../picture/argument.ts';
import { isThreaded } from '../../picture/groups.ts';
import type { Scene } from '../../picture/scene.ts';
import type { AnyPlacement } from '../../solver/place.ts';
import type { Label } from '../../text/annotations.ts';
import { invalid } from '../../text/error.ts';
import type { Problem, Square } from '../../text/problem.ts';
import type { Words } from '../../words/phrase.ts';
import { say, sentences } from '../../words/phrase.ts';
import { Nonattack } from '../global.ts';

export interface Key {
  picture: Partial<Scene>;
  answer: Words;
  /** In order. */
  reasons: Outline[];
}

export async function keyByProof(problem: Problem, signal: AbortSignal): Promise<Key> {
  const found: AnyPlacement = await Nonattack.place(problem, { proof: true, lexicographic: true, signal });
  const { added, squares, proof } = found;
  const marks = proof?.kind === 'witnesses' ? proof.squares : undefined;
  const groups =
    proof?.kind === 'groups' ? (groupsAlone(await Nonattack.explain(problem, { signal })) ?? proof.groups) : undefined;
  const words = sentences(tellProof(found, problem), groups?.some(isThreaded) && say('groups-threaded'));
  return {
    picture: { squares, marks, groups },
    answer: say('key-answer', { count: added }),
    reasons: [{ words, parts: [] }],
  };
}

/** The hints that solve it, with the pieces numbered in that order. To the solver, a square that is ruled out is a hole. */
export async function keyByHints(problem: Problem, signal: AbortSignal): Promise<Key> {
  const { squares } = await Nonattack.place(problem, { signal });
  const board = { ...problem, given: [...(problem.given ?? [])], holes: [] as Square[] };
  const telling: Telling = { problem, coordinates: 'numbers', base: 1, medium: 'worksheet' };
  const reasons: Outline[] = [];
  const labels: Label[] = [];
  for (let rest = squares; rest.length; rest = without(squares, board.given)) {
    const step = await Nonattack[INSIDE].deduce(board, rest, { signal });
    if (!step || step.kind === 'open') return invalid(say('several-solutions'));
    reasons.push(outlineOfDeduction(step, rest.length, telling));
    const isPlacing = step.kind === 'single' || step.kind === 'forced';
    board[isPlacing ? 'given' : 'holes'].push(...step.targets);
    if (isPlacing) labels.push([...(step.targets[0] as Square), String(reasons.length)]);
  }
  return { picture: { squares, texts: labels }, answer: say('key-by-steps'), reasons };
}
