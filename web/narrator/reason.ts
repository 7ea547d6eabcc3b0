/** What a stage of an argument says, where that is the same beside a picture and without one. */
import type { Square } from '../text/problem.ts';
import { listOf, say, sentences, type Words } from '../words/phrase.ts';
import { fillersOf, isNamed, isTight, type Kind, kindsOn, type Line, linesWith } from './lines.ts';
import { counted, linesNamed, type Telling } from './names.ts';
import { without } from './squares.ts';
import { needyLines, type Stage, starvedLine } from './walk.ts';

/** The two ends of an argument. */
export interface Claim {
  /** What is supposed throughout. */
  premise: Words;
  /** What is proved, once that has failed. */
  conclusion: Words;
}

const nameOf = ({ kind, index }: Line, telling: Telling): Words =>
  linesNamed(kind, [index], telling) ?? say('hint-outlined', { noun: say(`noun-${kind.noun}`), count: 1 });

/** Whether pieces stand already, so that a stage's own are "more". */
export function isMoreIn({ from, supposed }: Stage, telling: Telling): boolean {
  if (from) return from.kind !== 'patch';
  return Boolean(supposed.length || telling.attempt?.length || telling.problem.given);
}

/** For a last stage in which every open region needs a piece: the regions that are no group of their own, and the
 * fewer groups that hold them. */
export function crowdingIn(
  stage: Stage,
  { problem }: Telling,
): { regions: Square[][]; holders: Square[][] } | undefined {
  const { open, need, argument, parts } = stage;
  const [kind] = kindsOn(problem) as [Kind];
  if (parts.length || !isTight(kind, open, need)) return undefined;
  const own = fillersOf(kind, argument.groups, open);
  const crowded = without(open, own.flat());
  return {
    regions: linesWith(crowded, kind).map((region) => crowded.filter((square) => kind.lineOf(square) === region)),
    holders: argument.groups.filter((group) => !own.includes(group)),
  };
}

/** For a stage that is about a line that needs a piece, or has left one no square. */
export function aboutLines(stage: Stage, telling: Telling): Words | undefined {
  const { needy, run, need, argument } = stage;
  const starved = starvedLine(stage);
  if (starved) return say('line-starved', { line: nameOf(starved, telling) });
  if (!needy) return undefined;
  const nouns = new Set(needyLines(stage).map(({ kind }) => kind.noun));
  const lines = listOf([...nouns].map((noun) => counted(need, noun)));
  const line = nameOf(needy, telling);
  const squares: Square[] = argument.cases.map(({ square }) => square);
  const premise = say('lines-needy', {
    count: need,
    isMore: isMoreIn(stage, telling),
    lines,
    areNamed: isNamed(needy.kind.noun),
  });
  const moves = run.map((move, i) =>
    say('line-then', { line: nameOf(move.line, telling), square: move.square, isFirst: !i }),
  );
  if (moves.length > 1) return sentences(premise, say('lines-forced', { moves: listOf(moves, 'clauses') }));
  if (moves.length) return sentences(premise, say('line-forced', { line, square: squares[0] as Square }));
  if (telling.medium) return sentences(premise, say('line-squares', { line, squares: listOf(squares) }));
  return sentences(premise, say('line-cases', { line, count: squares.length }));
}
