/** What to call groups of squares: by the rows, columns, regions or diagonals that they are, where they are. */
import { colLabel, type Naming, rowLabel } from '../text/naming.ts';
import { type Problem, type Square, sidesOf } from '../text/problem.ts';
import { shapeOf } from './groups.ts';
import { chartOf, hasOwnColours } from './regions.ts';
import { counted, listed, plural } from './words.ts';

/** More than this many lines are counted, and not named. */
const MOST_NAMED = 6;

interface Kind {
  noun: string;
  lineOf(square: Square): number | undefined;
  name?(lines: number[]): string;
}

function kindsOn(setting: Naming & { problem: Problem }): Kind[] {
  const { problem, coordinates } = setting;
  const chart = chartOf(problem.regions);
  const [, cols] = sidesOf(problem.size);
  const after = (noun: string, labelOf: (line: number) => string) => (lines: number[]) =>
    `${lines.length > 1 ? plural(noun) : noun} ${listed(lines.map(labelOf).sort((a, b) => a.localeCompare(b, 'en', { numeric: true })))}`;
  const labelled = (noun: string, side: 0 | 1, labelOf: typeof rowLabel): Kind => ({
    noun,
    lineOf: (square) => square[side],
    name: after(noun, (line) => labelOf(line, setting)),
  });
  const byColour = (lines: number[]): string =>
    `the ${listed(lines.map((line) => `${chart.names[line]?.colour}`))} region${lines.length > 1 ? 's' : ''}`;
  const diagonal = (slope: number): Kind => ({
    noun: 'diagonal',
    lineOf: ([row, col]) => (problem.surface ? (((col + slope * row) % cols) + cols) % cols : col + slope * row),
  });
  return [
    {
      noun: 'region',
      lineOf: chart.at,
      name: hasOwnColours(chart) ? byColour : after('region', (line) => `${chart.names[line]?.mark}`),
    },
    labelled(coordinates === 'algebraic' ? 'rank' : 'row', 0, rowLabel),
    labelled(coordinates === 'algebraic' ? 'file' : 'column', 1, colLabel),
    diagonal(1),
    diagonal(-1),
  ];
}

/** "16 blocks", "12 pairs and 1 single square". */
function byShape(groups: Square[][]): string[] {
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
    singles && counted(singles, 'single square'),
  ].flatMap((part) => part || []);
}

export interface GroupNames {
  /** What they all are, if they are all of one kind. */
  noun: string | undefined;
  /** Some of them: "rows 1 and 3, column 5 and 2 pairs". */
  of(some: Square[][]): string;
}

/** A group bears a line's name only if it is all that is open on that line, so what is said of the one holds of the
 * other. Blocks and pairs that are so by chance keep their own names. */
export function namesOf(groups: Square[][], open: Square[], setting: Naming & { problem: Problem }): GroupNames {
  const tallies = kindsOn(setting).map((kind) => {
    const sizes = new Map<number | undefined, number>();
    for (const line of open.map(kind.lineOf)) sizes.set(line, (sizes.get(line) ?? 0) + 1);
    const isLine = (group: Square[]): boolean => {
      const line = kind.lineOf(group[0] as Square);
      return (
        line !== undefined && sizes.get(line) === group.length && group.every((square) => kind.lineOf(square) === line)
      );
    };
    return { kind, named: new Set(groups.filter(isLine)) };
  });
  tallies.sort((a, b) => b.named.size - a.named.size);
  const kindOf = (group: Square[]): Kind | undefined => tallies.find(({ named }) => named.has(group))?.kind;
  const isNamed = 2 * groups.filter(kindOf).length > groups.length;
  const of = (some: Square[][]): string => {
    const byNoun = new Map<string, [Kind, number[]]>();
    for (const group of isNamed ? some : []) {
      const kind = kindOf(group);
      if (kind && !byNoun.has(kind.noun)) byNoun.set(kind.noun, [kind, []]);
      byNoun.get(kind?.noun ?? '')?.[1].push(kind?.lineOf(group[0] as Square) as number);
    }
    const parts = [...byNoun.values()].map(([{ noun, name }, lines]) =>
      name && lines.length <= MOST_NAMED ? name(lines.sort((a, b) => a - b)) : counted(lines.length, noun),
    );
    const all = [...parts, ...byShape(some.filter((group) => !isNamed || !kindOf(group)))];
    return all.length > 1 && all.some((part) => part.includes(' and '))
      ? `${all[0]}, with ${listed(all.slice(1))},`
      : listed(all);
  };
  return { noun: tallies[0]?.named.size === groups.length ? tallies[0].kind.noun : undefined, of };
}
