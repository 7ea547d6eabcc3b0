/** A whole sheet in a URL fragment. It holds the boards and not a seed, so it outlasts any change to how they are made.
 *
 * Version 1 is `v=1&kind=kings&size=5&level=easy&boards=…`. The boards are joined by `_`, and each has a character a
 * square, row by row: its region's letter, or else `x` for a clue and `.` for none. */
import type { Level, Problem, Square } from '../../index.ts';
import { invalid, shown } from '../../text/error.ts';
import { KINDS, type Kind, LEVELS } from './kinds.ts';

const VERSION = '1';
export const MOST_BOARDS = 60;

export interface Sheet {
  kind: string;
  size: number;
  level: Level;
  boards: Problem[];
}

function spelt({ regions, given, holes, walls }: Problem, size: number): string {
  const marks = Array<string>(size * size).fill('.');
  for (const [i, squares] of (regions ?? [given ?? holes ?? walls ?? []]).entries())
    for (const [row, col] of squares) marks[(row - 1) * size + col - 1] = regions ? String.fromCharCode(65 + i) : 'x';
  return marks.join('');
}

export function writeSheet({ kind, size, level, boards }: Sheet): string {
  const text = boards.map((board) => spelt(board, size)).join('_');
  return `#${new URLSearchParams({ v: VERSION, kind, size: String(size), level, boards: text })}`;
}

function readBoard(marks: string, number: number, { rules, clues }: Kind, size: number): Problem {
  if (marks.length !== size * size || !(clues === 'regions' ? /^[A-Z]*$/ : /^[x.]*$/).test(marks))
    invalid(`Board ${number} is damaged or cut short.`);
  const squaresOf = (mark: string): Square[] =>
    [...marks].flatMap((one, i): Square[] => (one === mark ? [[Math.floor(i / size) + 1, (i % size) + 1]] : []));
  return { size, ...rules, [clues]: clues === 'regions' ? [...new Set(marks)].sort().map(squaresOf) : squaresOf('x') };
}

export function readSheet(fragment: string): Sheet {
  const { v, kind = '', size, level, boards = '' } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (v !== VERSION) invalid(`It is not of version ${VERSION}.`);
  const known = Object.hasOwn(KINDS, kind) ? (KINDS[kind] as Kind) : invalid(`There is no kind ${shown(kind)}.`);
  if (!LEVELS.includes(level as Level)) invalid(`There is no level ${shown(level)}.`);
  const side = Number(size);
  if (!(side >= known.sizes[0] && side <= known.sizes[1])) invalid(`There is no size ${shown(size)}.`);
  const list = boards.split('_');
  if (list.length > MOST_BOARDS) invalid(`It has more than ${MOST_BOARDS} boards.`);
  return {
    kind,
    size: side,
    level: level as Level,
    boards: list.map((marks, i) => readBoard(marks, i + 1, known, side)),
  };
}
