/** An argument as indented lines of text. */
import { counted } from '../picture/words.ts';
import type { Argument } from '../solver/explain.ts';
import type { Square } from '../text/problem.ts';

export function argumentLines({ most, groups, patches, cases }: Argument, write: (square: Square) => string): string[] {
  const list = (squares: Square[]): string => squares.map(write).join(' ');
  const part = (opening: string, inner: Argument): string[] => [
    opening,
    ...argumentLines(inner, write).map((line) => `  ${line}`),
  ];
  if (!most) return ['No square is left.'];
  return [
    ...(groups.length ? [`${counted(groups.length, 'group')}, with at most one piece in each:`] : []),
    ...groups.map((group) => `  ${list(group)}`),
    ...patches.flatMap(({ squares, argument }) =>
      part(`A patch that holds at most ${argument.most}: ${list(squares)}`, argument),
    ),
    cases.length
      ? `That makes ${most}, so ${most + 1} would need a piece on one of the other squares.`
      : `No other square is left, so ${most + 1} cannot fit.`,
    ...cases.flatMap(({ square, argument }, i) =>
      part(
        `With a piece on ${write(square)}${i ? ', and none on the earlier ones' : ''}, ${most} more would be needed.`,
        argument,
      ),
    ),
    ...(cases.length ? [`Every case fails, so ${most + 1} cannot fit.`] : []),
  ];
}
