/** An argument beside its pictures, a stage at a time. */
import { isThreaded } from '../picture/groups.ts';
import type { Layers } from '../picture/scene.ts';
import type { Square } from '../text/problem.ts';
import { say, sentences, token, type Words } from '../words/phrase.ts';
import { namesOf, type Telling } from './names.ts';
import { closedBy, figureOf, type Stage } from './walk.ts';

const numberOf = ({ from }: Stage): string =>
  `${from?.above.from?.kind === 'case' ? `${numberOf(from.above)}.` : ''}${(from?.index ?? 0) + 1}`;

/** What is supposed at a stage below the first. */
function supposition(stage: Stage): Words | undefined {
  const { from, need, supposed, tried, alike } = stage;
  if (!from) return undefined;
  const place = { index: from.index + 1, count: from.count };
  if (from.kind === 'patch')
    return sentences(
      alike ? say('patch-alike', { count: alike }) : say('patch-alone', place),
      say('patch-question', { count: need }),
    );
  const choice = { ...place, square: supposed.at(-1) as Square };
  const closed = closedBy(stage).length;
  return sentences(
    from.above.from?.kind === 'case'
      ? say('case-within', { ...choice, outer: token(numberOf(from.above)) })
      : say('case', choice),
    closed && say('case-closes', { count: closed }),
    from.index && say('case-tried', { count: tried.length }),
    say('needed', { need }),
  );
}

/** `isMore` says that pieces stand already. A line that a wall cuts may have one of them. */
function aboutGroups({ argument: { groups }, open }: Stage, telling: Telling, isMore: boolean): Words {
  const { regions, walls } = telling.problem;
  const { noun, of } = namesOf(groups, open, telling);
  const isPlain = noun === 'region' || groups.every(({ length }) => length === 1);
  const clash = isPlain ? 'none' : regions && !noun ? 'either' : 'attack';
  return sentences(
    say('groups-hold', { names: of(groups), count: groups.length, clash, isCut: isMore && Boolean(walls) }),
    !noun && groups.some(isThreaded) && say('groups-threaded'),
  );
}

/** Why the stage's open squares hold too few, or what is to be tried. */
function reasoning(stage: Stage, telling: Telling, isMore: boolean): Words {
  const { argument, need, from } = stage;
  const { groups, patches, cases, most } = argument;
  const opening = groups.length && aboutGroups(stage, telling, isMore);
  const failure = { need, isMore, isRemaining: Boolean(from ?? telling.attempt) };
  if (patches.length)
    return sentences(
      opening,
      say('patches-hold', { count: patches.length }),
      say('patches-cover', { ...failure, most }),
    );
  if (cases.length) return sentences(opening, say('cases-follow', { most, need, count: cases.length }));
  if (!groups.length) return say(from || isMore ? 'none-left' : 'none-free');
  return sentences(opening, say('groups-cover', { ...failure, count: groups.length }));
}

export interface ToldStage {
  figure: Layers;
  /** Undefined at the first stage. */
  supposition: Words | undefined;
  reason: Words;
}

/** The stage at that position, from 1. */
export function tellStage(stages: Stage[], position: number, telling: Telling): ToldStage {
  const { problem, attempt } = telling;
  const stage = stages[position - 1] as Stage;
  const [{ need }] = stages as [Stage];
  const isMore = Boolean(attempt ?? problem.given);
  const isLast = position > 1 && position === stages.length;
  const areRegions = namesOf(stage.argument.groups, stage.open, telling).noun === 'region';
  return {
    figure: { ...figureOf(stage, problem, attempt), ...(areRegions && { groups: [] }) },
    supposition: supposition(stage),
    reason: sentences(
      reasoning(stage, telling, stage.from ? stage.from.kind === 'case' : isMore),
      isLast && say('argument-end', { need, isMore }),
    ),
  };
}
