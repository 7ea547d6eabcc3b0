/** What to call groups of squares: by the rows, columns, regions or diagonals that they are, where they are. */
import { shapeOf } from '../picture/groups.ts';
import { chartOf, hasOwnColours } from '../picture/regions.ts';
import { colLabel, type Naming, rowLabel } from '../text/naming.ts';
import { type Square, sidesOf } from '../text/problem.ts';
import { listOf, type Phrase, say, type Value, type Words } from '../words/phrase.ts';
import { namedLines } from '../words/voice.ts';

/** The board that is spoken of, and where. */
export interface Telling extends Naming {
  /** Neither has colours, or a picture for each step. A worksheet's task says that a line holds one piece. */
  medium?: 'terminal' | 'worksheet';
  /** The reader's own pieces. */
  attempt?: Square[];
}

/** More than this many lines are counted, and not named. */
const MOST_NAMED = 6;

type LineNoun = 'region' | 'row' | 'column' | 'diagonal';
type Noun = LineNoun | 'group' | 'other-group' | 'block' | 'segment' | 'pair' | 'single';

export const counted = (count: number, noun: Noun): Phrase => say('counted', { count, noun: say(`noun-${noun}`) });

interface Kind {
  noun: LineNoun;
  lineOf(square: Square): number | undefined;
  name?(lines: number[]): Phrase;
}

const inLabelOrder = (labels: string[]): string[] => labels.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/** By their colours where those tell them apart, and otherwise by their letters. */
export function regionsNamed(regions: number[], { problem, medium }: Telling): Phrase {
  const chart = chartOf(problem.regions);
  const names = regions.flatMap((region) => chart.names[region] ?? []);
  if (medium || !hasOwnColours(chart)) return namedLines('region', inLabelOrder(names.map(({ mark }) => mark)));
  return say('coloured-regions', { count: names.length, colours: listOf(names.flatMap(({ colour }) => colour ?? [])) });
}

function kindsOn(telling: Telling): Kind[] {
  const { problem } = telling;
  const [, cols] = sidesOf(problem.size);
  const labelled = (noun: 'row' | 'column', side: 0 | 1, labelOf: typeof rowLabel): Kind => ({
    noun,
    lineOf: (square) => square[side],
    name: (lines) => namedLines(noun, inLabelOrder(lines.map((line) => labelOf(line, telling)))),
  });
  const diagonal = (slope: number): Kind => ({
    noun: 'diagonal',
    lineOf: ([row, col]) => (problem.surface ? (((col + slope * row) % cols) + cols) % cols : col + slope * row),
  });
  return [
    { noun: 'region', lineOf: chartOf(problem.regions).at, name: (lines) => regionsNamed(lines, telling) },
    labelled('row', 0, rowLabel),
    labelled('column', 1, colLabel),
    diagonal(1),
    diagonal(-1),
  ];
}

/** The line of that kind that the whole group lies in, if there is one. */
function lineUnder(group: Square[], { lineOf }: Kind): number | undefined {
  const line = lineOf(group[0] as Square);
  return group.every((square) => lineOf(square) === line) ? line : undefined;
}

/** A group bears a line's name only if it is all that is open on that line, so what is said of the one holds of the
 * other. */
function fillersOf(kind: Kind, groups: Square[][], open: Square[]): Square[][] {
  const sizes = new Map<number | undefined, number>();
  for (const line of open.map(kind.lineOf)) sizes.set(line, (sizes.get(line) ?? 0) + 1);
  sizes.delete(undefined);
  return groups.filter((group) => sizes.get(lineUnder(group, kind)) === group.length);
}

/** "16 blocks", or "12 pairs" and "1 single square". */
function byShape(groups: Square[][]): Phrase[] {
  const singles = groups.filter((group) => group.length === 1).length;
  const shapes = new Set(groups.map(shapeOf));
  const isSmall = (group: Square[]): boolean =>
    group.every((one) => one.every((line, side) => Math.abs(line - (group[0]?.[side] ?? 0)) < 2));
  if (groups.some((group) => group.length > 2)) {
    const areLines = [...shapes].every((shape) => ['single', 'row', 'column', 'diagonal'].includes(shape));
    const areBlocks = shapes.has('block') && groups.every(isSmall);
    return [counted(groups.length, areBlocks ? 'block' : areLines ? 'segment' : 'group')];
  }
  return [
    groups.length > singles && counted(groups.length - singles, 'pair'),
    singles && counted(singles, 'single'),
  ].flatMap((part) => part || []);
}

export interface GroupNames {
  /** What they all are, if they are all of one kind. */
  noun: LineNoun | undefined;
  /** Some of them: "rows 1 and 3, column 5 and 2 pairs". */
  of(some: Square[][]): Words;
}

/** For groups that a picture shows. Blocks and pairs that fill a line by chance keep their own names. */
export function namesOf(groups: Square[][], open: Square[], telling: Telling): GroupNames {
  const tallies = kindsOn(telling).map((kind) => ({ kind, named: new Set(fillersOf(kind, groups, open)) }));
  tallies.sort((a, b) => b.named.size - a.named.size);
  const kindOf = (group: Square[]): Kind | undefined => tallies.find(({ named }) => named.has(group))?.kind;
  const isNamed = 2 * groups.filter(kindOf).length > groups.length;
  const of = (some: Square[][]): Words => {
    const byNoun = new Map<string, [Kind, number[]]>();
    for (const group of isNamed ? some : []) {
      const kind = kindOf(group);
      if (kind && !byNoun.has(kind.noun)) byNoun.set(kind.noun, [kind, []]);
      byNoun.get(kind?.noun ?? '')?.[1].push(kind?.lineOf(group[0] as Square) as number);
    }
    const isListed = ([{ name }, lines]: [Kind, number[]]): boolean => Boolean(name) && lines.length <= MOST_NAMED;
    const parts = [...byNoun.values()].map(
      ([kind, lines]) =>
        (isListed([kind, lines]) && kind.name?.(lines.sort((a, b) => a - b))) || counted(lines.length, kind.noun),
    );
    const all = [...parts, ...byShape(some.filter((group) => !isNamed || !kindOf(group)))];
    const hasInnerList = [...byNoun.values()].some((one) => isListed(one) && one[1].length > 1);
    return all.length > 1 && hasInnerList
      ? say('names-with', { first: all[0] as Phrase, others: listOf(all.slice(1)) })
      : listOf(all);
  };
  return { noun: tallies[0]?.named.size === groups.length ? tallies[0].kind.noun : undefined, of };
}

export const PLUS = { marks: '+' };

/** A group that no picture shows, by its squares. */
export function spelt(group: Square[], { medium }: Telling): Words {
  const isLongDiagonal = medium === 'worksheet' && group.length > 2 && shapeOf(group) === 'diagonal';
  return isLongDiagonal
    ? say('named-diagonal', { from: group[0] as Square, to: group.at(-1) as Square })
    : listOf(group, PLUS);
}

/** For groups that no picture shows: the lines that some are, each named once, and the groups that are left. */
export function linesAmong(groups: Square[][], open: Square[], telling: Telling): { lines: Value[]; rest: Square[][] } {
  let rest = groups;
  const [regions, rows, columns] = kindsOn(telling) as [Kind, Kind, Kind];
  const lines = [rows, columns, regions].flatMap((kind) => {
    const fitting = telling.medium === 'worksheet' ? rest : fillersOf(kind, rest, open);
    const byLine = new Map(fitting.filter(({ length }) => length > 1).map((group) => [lineUnder(group, kind), group]));
    byLine.delete(undefined);
    const named = new Set(byLine.values());
    rest = rest.filter((group) => !named.has(group));
    return (named.size && kind.name?.([...byLine.keys()] as number[])) || [];
  });
  return { lines, rest };
}
