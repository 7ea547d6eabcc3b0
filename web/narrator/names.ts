/** What to call groups of squares: by the rows, columns, regions or diagonals that they are, where they are. */
import { shapeOf } from '../picture/groups.ts';
import { chartOf, hasOwnColours } from '../picture/regions.ts';
import { colLabel, type Naming, rowLabel } from '../text/naming.ts';
import type { Square } from '../text/problem.ts';
import { listOf, type Phrase, say, type Value, type Words } from '../words/phrase.ts';
import { namedLines } from '../words/voice.ts';
import { fillersOf, isNamed, type Kind, kindsOn, type LineNoun, linesWith, lineUnder } from './lines.ts';

/** The board that is spoken of, and where. */
export interface Telling extends Naming {
  /** Neither has colours, or a picture for each step. A worksheet's task says that a line holds one piece. */
  medium?: 'terminal' | 'worksheet';
  /** The reader's own pieces. */
  attempt?: Square[];
}

/** More than this many lines are counted, and not named. */
const MOST_NAMED = 6;

type Noun = LineNoun | 'group' | 'other-group' | 'block' | 'line' | 'pair';

export const counted = (count: number, noun: Noun): Phrase => say('counted', { count, noun: say(`noun-${noun}`) });

const inLabelOrder = (labels: string[]): string[] => labels.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/** By their colours where those tell them apart, and otherwise by their letters. */
export function regionsNamed(regions: number[], { problem, medium }: Telling): Phrase {
  const chart = chartOf(problem.regions);
  const names = regions.flatMap((region) => chart.names[region] ?? []);
  if (medium || !hasOwnColours(chart)) return namedLines('region', inLabelOrder(names.map(({ mark }) => mark)));
  return say('coloured-regions', { count: names.length, colours: listOf(names.flatMap(({ colour }) => colour ?? [])) });
}

/** "Rows 1 and 3". Undefined for a kind whose lines have no names. */
export function linesNamed({ noun }: Kind, lines: number[], telling: Telling): Phrase | undefined {
  if (!isNamed(noun)) return undefined;
  if (noun === 'region')
    return regionsNamed(
      [...lines].sort((a, b) => a - b),
      telling,
    );
  const labelOf = noun === 'row' ? rowLabel : colLabel;
  return namedLines(noun, inLabelOrder(lines.map((line) => labelOf(line, telling))));
}

/** What they all are, or else just groups. */
function nounByShape(groups: Square[][]): Noun {
  const shapes = groups.map(shapeOf);
  if (groups.every(({ length }) => length === 2)) return 'pair';
  if (shapes.every((shape) => shape === 'block')) return 'block';
  return shapes.every((shape) => ['row', 'column', 'diagonal'].includes(shape)) ? 'line' : 'group';
}

interface GroupNames {
  /** What they all are, if they are all lines of one kind. */
  noun: LineNoun | undefined;
  /** Some of them: "rows 1 and 3", or "the 12 blocks". */
  of(some: Square[][]): Words;
}

/** For groups that a picture shows. */
export function namesOf(groups: Square[][], open: Square[], telling: Telling): GroupNames {
  const kind = kindsOn(telling.problem).find((one) => fillersOf(one, groups, open).length === groups.length);
  const of = (some: Square[][]): Words =>
    (kind && some.length <= MOST_NAMED && linesNamed(kind, linesWith(some.flat(), kind), telling)) ||
    say('the-counted', { count: some.length, noun: say(`noun-${kind?.noun ?? nounByShape(some)}`) });
  return { noun: kind?.noun, of };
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
  const [regions, rows, columns] = kindsOn(telling.problem) as [Kind, Kind, Kind];
  const lines = [rows, columns, regions].flatMap((kind) => {
    const fitting = telling.medium === 'worksheet' ? rest : fillersOf(kind, rest, open);
    const byLine = new Map(fitting.filter(({ length }) => length > 1).map((group) => [lineUnder(group, kind), group]));
    byLine.delete(undefined);
    const named = new Set(byLine.values());
    rest = rest.filter((group) => !named.has(group));
    return (named.size && linesNamed(kind, [...byLine.keys()] as number[], telling)) || [];
  });
  return { lines, rest };
}
