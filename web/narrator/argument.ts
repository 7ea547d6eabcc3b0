/** An argument as slides: one for each stage, and a last one that says what has been proved. */
import { isThreaded } from '../picture/groups.ts';
import type { Layers } from '../picture/scene.ts';
import type { Label } from '../text/annotations.ts';
import { type Square, sorted } from '../text/problem.ts';
import { listOf, say, sentences, token, type Words } from '../words/phrase.ts';
import { isNamed, type Line } from './lines.ts';
import { namesOf, type Telling } from './names.ts';
import { aboutLines, type Claim, crowdingIn, isMoreIn } from './reason.ts';
import type { Slide, Slides } from './slides.ts';
import { restOf, squaresOf, without } from './squares.ts';
import { needyLines, newestIn, type Stage, stagesFrom, starvedLine } from './walk.ts';

interface Framing extends Claim {
  /** The first slide's heading. */
  opening: Words;
  /** The picture of the conclusion. */
  ending: Layers;
  /** The squares that were open before the premise's own piece was supposed. */
  before?: Square[];
  /** A square that the premise keeps empty. */
  barred?: Square;
}

/** From the first stage down to this one. */
const pathTo = (stage: Stage): Stage[] => [...(stage.from ? pathTo(stage.from.above) : []), stage];

/** The cases that the stage lies in, since the last patch. */
function casesAround(stage: Stage): Stage[] {
  const path = pathTo(stage);
  return path
    .slice(path.findLastIndex(({ from }) => from?.kind === 'patch') + 1)
    .filter(({ from }) => from?.kind === 'case');
}

/** Such as 2.1. */
const numberOf = (cases: Stage[]) => token(cases.map(({ from }) => (from?.index ?? 0) + 1).join('.'));

/** The patches and cases that the stage lies in. */
function whereabouts(stage: Stage): Words {
  const patch = pathTo(stage).findLast(({ from }) => from?.kind === 'patch');
  const cases = casesAround(stage);
  const { index = 0, count = 0 } = cases.at(-1)?.from ?? {};
  const place = { index: index + 1, count, squares: listOf(cases.flatMap(newestIn)) };
  return sentences(
    patch?.from && whereabouts(patch.from.above),
    patch?.from &&
      (patch.alike
        ? say('patch-alike', { count: patch.alike })
        : say('patch-alone', { index: patch.from.index + 1, count: patch.from.count })),
    patch && say('patch-question', { count: patch.need }),
    cases.length === 1 && say('case', place),
    cases.length > 1 && say('case-within', { ...place, number: numberOf(cases) }),
    stage.from?.kind === 'forced' &&
      say('after-forced', { count: newestIn(stage).length, squares: listOf(newestIn(stage)) }),
  );
}

/** Why the stage's groups and patches hold too few, or what is left to try. */
function aboutGroups(stage: Stage, telling: Telling): Words {
  const { argument, open, need } = stage;
  const { groups, patches, cases, most } = argument;
  const { regions, walls } = telling.problem;
  const isMore = isMoreIn(stage, telling);
  if (!open.length) return stage.from || telling.attempt ? say('none-left', { need }) : say('none-free');
  const crowding = crowdingIn(stage, telling);
  if (crowding) {
    const nameOf = (some: Square[][]): Words => namesOf(some, open, telling).of(some);
    const { regions: crowded, holders } = crowding;
    return say('regions-crowded', {
      need,
      isMore,
      regions: nameOf(crowded),
      holders: nameOf(holders),
      count: holders.length,
    });
  }
  const { noun, of } = namesOf(groups, open, telling);
  const isPlain = isNamed(noun) || groups.every(({ length }) => length === 1);
  const holders = {
    names: of(groups),
    count: groups.length,
    except: patches.length ? 'patches' : cases.length > 1 ? 'cases' : cases.length ? 'case' : 'none',
    clash: isPlain ? 'none' : regions && !noun ? 'either' : 'attack',
    // A line that a wall cuts may have a piece already.
    isCut: isMore && Boolean(walls),
  } as const;
  const isPartWay = Boolean(stage.from || telling.attempt);
  const room = say('too-little-room', { most: patches.length ? most : groups.length, need, isMore: isPartWay });
  return sentences(
    groups.length && say('groups-hold', holders),
    patches.length && say('patches-hold', { count: patches.length, isAll: !groups.length }),
    cases.length ? say('cases-follow', { most, need, count: cases.length }) : (isPartWay || patches.length) && room,
  );
}

/** What fails with a stage that has nothing left to try. */
function failureOf(stage: Stage): Words {
  let top = stage;
  while (top.from && top.from.kind !== 'patch' && top.from.index + 1 === top.from.count) top = top.from.above;
  const cases = casesAround(stage);
  const outer = cases.slice(0, Math.max(1, casesAround(top).length));
  return sentences(
    cases.length > outer.length
      ? say('cases-fail', { number: numberOf(cases), outer: numberOf(outer) })
      : cases.length && say('case-fails', { number: numberOf(cases) }),
    top.from?.kind === 'patch' && say('patch-fails', { count: top.need - 1 }),
  );
}

/** A diagonal's squares touch only at their corners, so only the open ones are outlined. */
const squaresOn = ({ kind, index }: Line, { open }: Stage, { problem }: Telling): Square[] =>
  (kind.noun === 'diagonal' && open.some((square) => kind.lineOf(square) === index) ? open : squaresOf(problem)).filter(
    (square) => kind.lineOf(square) === index,
  );

/** What the stage's own reason needs drawn. */
function reasonFigure(stage: Stage, telling: Telling): Layers {
  const { argument, open, needy, run, from } = stage;
  const { groups, patches, cases } = argument;
  const starved = starvedLine(stage);
  if (starved) return { patches: [squaresOn(starved, stage, telling)] };
  const crowding = crowdingIn(stage, telling);
  if (crowding) return { groups: crowding.holders };
  const areKnown = needy ? isNamed(needy.kind.noun) : namesOf(groups, open, telling).noun === 'region';
  const outlined = from?.kind === 'patch' && !patches.length ? [open] : patches.map(({ squares }) => squares);
  return {
    groups: areKnown ? [] : groups,
    patches: needy ? needyLines(stage).map((line) => squaresOn(line, stage, telling)) : outlined,
    labels: [
      ...patches.map(({ squares: [first], argument: { most } }): Label => [...(first as Square), `≤${most}`]),
      ...(run.length ? [] : cases).map(({ square }, i): Label => [...square, String(i + 1)]),
    ],
    // These are free in the picture, but no longer when their line's turn comes.
    attacked: without(
      open.filter((square) => run.some(({ line }) => line.kind.lineOf(square) === line.index)),
      run.map(({ square }) => square),
    ),
  };
}

function groupSign(groups: Square[][] = [], { open }: Stage, telling: Telling): Words {
  if (groups.some(isThreaded)) return say('sign-threaded');
  return say(namesOf(groups, open, telling).noun?.endsWith('segment') ? 'sign-segment' : 'sign-group');
}

function figureOf(stage: Stage, { before = [], barred }: Framing, telling: Telling): Layers {
  const { open, supposed, tried, from, run } = stage;
  const { problem, attempt = [] } = telling;
  const newest = newestIn(stage);
  const striped = newest.length ? without(from?.above.open ?? before, open, supposed, tried) : [];
  const marks = barred ? [barred] : [];
  const reason = reasonFigure(stage, telling);
  const isInPatch = pathTo(stage).some((one) => one.from?.kind === 'patch');
  return {
    ...reason,
    squares: sorted(attempt),
    supposed: [...supposed, ...run.map(({ square }) => square)],
    tints: 'full',
    free: [],
    shaded: restOf(problem, open, attempt, supposed, striped, marks),
    striped,
    crossed: tried,
    marks,
    legend: {
      supposed: say('sign-supposed'),
      marks: say('sign-barred'),
      striped: say('sign-closed', { squares: listOf(newest) }),
      shaded: say(isInPatch ? 'sign-set-aside' : 'sign-ruled-out'),
      patches: (stage.needy ?? starvedLine(stage)) && say('sign-needy'),
      crossed: say('sign-tried'),
      labels: stage.argument.cases.length
        ? say(stage.argument.cases.length > 1 ? 'sign-case' : 'sign-no-choice')
        : undefined,
      attacked: say('sign-forced'),
      groups: groupSign(reason.groups, stage, telling),
    },
  };
}

/** The cases that are in the picture: the stage's own, those that it lies in, and those that failed before them. */
function linksOf(stage: Stage, stages: Stage[]): Slide['links'] {
  const around = pathTo(stage).flatMap(({ from }) => from?.above.parts.slice(0, from.index + 1) ?? []);
  return [...around, ...stage.parts].flatMap((one) =>
    newestIn(one).map((square): [Square, number] => [square, stages.indexOf(one)]),
  );
}

/** The stage at which the argument first divides, or else its last. */
const forkBelow = (stage: Stage): Stage =>
  stage.parts[0]?.from?.kind === 'forced' ? forkBelow(stage.parts[0]) : stage;

function lastSlide(first: Stage, { conclusion, ending }: Framing): Slide {
  const { cases, patches, most } = forkBelow(first).argument;
  const otherwise = patches.length ? say('end-of-patches', { most }) : say('end-of-run');
  const text = cases.length ? say('end-of-cases', { count: cases.length }) : otherwise;
  return { heading: conclusion, text, figure: { free: [], ...ending } };
}

export function slidesOf(first: Stage, framing: Framing, telling: Telling): Slides {
  const stages = stagesFrom(first);
  const isAlone = stages.length === 1;
  const slideOf = (stage: Stage): Slide => ({
    heading: stage.from ? sentences(framing.premise, whereabouts(stage)) : framing.opening,
    text: sentences(
      aboutLines(stage, telling) ?? aboutGroups(stage, telling),
      !stage.argument.cases.length && failureOf(stage),
      isAlone && framing.conclusion,
    ),
    figure: figureOf(stage, framing, telling),
    links: linksOf(stage, stages),
  });
  return {
    length: stages.length + (isAlone ? 0 : 1),
    at: (index) => (stages[index] ? slideOf(stages[index]) : lastSlide(first, framing)),
  };
}
