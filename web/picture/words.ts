/** Boards and answers in English. */
import { isPlainName, type Problem, type Square } from '../text/problem.ts';
import { type GroupShape, shapeOf } from './groups.ts';
import { chartOf } from './regions.ts';

export const numeral = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const nounFor = (piece = 'piece'): string => (isPlainName(piece) ? piece.toLowerCase() : `${piece} piece`);

export const plural = (noun: string): string => noun + (/(s|z|ch)$/.test(noun) ? 'es' : 's');

/** `counted(2, 'rook', 'more ')` is "2 more rooks". */
export const counted = (count: number | bigint, noun: string, adjective = ''): string =>
  `${numeral(count)} ${adjective}${Number(count) === 1 ? noun : plural(noun)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A piece's name at the start of a line. Betza notation keeps its letter case, which has meaning. */
export const titleFor = (piece = 'piece'): string =>
  isPlainName(piece) ? capitalised(nounFor(piece)) : nounFor(piece);

export const listed = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

const GROUP_NAMES: [name: string, shapes: GroupShape[]][] = [
  ['row', ['row']],
  ['column', ['column']],
  ['diagonal', ['diagonal']],
  ['line', ['row', 'column', 'diagonal']],
  ['block', ['row', 'column', 'block']],
];

/** "16 blocks", "12 pairs and 1 single square". */
export function describeGroups(groups: Square[][], { walls, regions }: Problem): string {
  const { at } = chartOf(regions);
  const isInOneRegion = (group: Square[]): boolean =>
    group.every((square) => at(square) !== undefined && at(square) === at(group[0] as Square));
  if (groups.every(isInOneRegion)) return counted(groups.length, 'region');
  const singles = groups.filter((group) => group.length === 1).length;
  const shapes = [...new Set(groups.map(shapeOf))].filter((shape) => shape !== 'single');
  const arePairs =
    groups.every((group) => group.length <= 2) && !(shapes.length === 1 && shapes[0] !== 'pair' && !singles);
  if (arePairs)
    return listed(
      [
        groups.length > singles ? counted(groups.length - singles, 'pair') : '',
        singles ? counted(singles, 'single square') : '',
      ].filter(Boolean),
    );
  const [name = 'group'] = GROUP_NAMES.find(([, allowed]) => shapes.every((shape) => allowed.includes(shape))) ?? [];
  return counted(groups.length, walls && name !== 'block' && name !== 'group' ? 'segment' : name);
}
