/** A whole sheet in a URL fragment. It holds the boards and not a seed, so it outlasts any change to how they are made.
 *
 * Version 2 is `v=2&kind=kings&size=5&level=easy&boards=…`, and `key=answers` asks for a key without reasons. The
 * boards are joined by `-`, and each has a character a square, row by row: its region's letter, or else `x` for a
 * clue and `o` for none. Version 1 has `_` and `.` for `-` and `o`, at which programs that find links in text stop. */
import type { Level, Problem, Square } from '../../index.ts';
import { squaresOf } from '../../narrator/squares.ts';
import { LEVELS } from '../../solver/abi.ts';
import { invalid, quoted } from '../../text/error.ts';
import { say } from '../../words/phrase.ts';
import { KINDS, type Kind } from './kinds.ts';

const VERSION = '2';
export const MOST_BOARDS = 60;

export interface Sheet {
  kind: string;
  size: number;
  level: Level;
  boards: Problem[];
  /** The key has no reasons. */
  isKeyBrief: boolean;
}

function spelt({ regions, given, holes, walls }: Problem, size: number): string {
  const marks = Array<string>(size * size).fill('o');
  for (const [i, squares] of (regions ?? [given ?? holes ?? walls ?? []]).entries())
    for (const [row, col] of squares) marks[(row - 1) * size + col - 1] = regions ? String.fromCharCode(65 + i) : 'x';
  return marks.join('');
}

const speltBoards = ({ boards, size }: Sheet): string => boards.map((board) => spelt(board, size)).join('-');

export function writeSheet(sheet: Sheet): string {
  const { kind, size, level, isKeyBrief } = sheet;
  const parts = { v: VERSION, kind, size: String(size), level, ...(isKeyBrief && { key: 'answers' }) };
  return `#${new URLSearchParams({ ...parts, boards: speltBoards(sheet) })}`;
}

/** Five digits that follow from the boards, to match a printed sheet with its key. */
export function markOf(sheet: Sheet): string {
  const hash = [...sheet.kind, ...speltBoards(sheet)].reduce(
    (sum, mark) => (sum * 257 + mark.charCodeAt(0)) % 89_989,
    0,
  );
  return String(10_000 + hash);
}

function readBoard(marks: string, number: number, { rules, clues }: Kind, size: number): Problem {
  if (marks.length !== size * size || !(clues === 'regions' ? /^[A-Z]*$/ : /^[xo]*$/).test(marks))
    invalid(say('sheet-board-damaged', { number }));
  const squaresWith = (mark: string): Square[] => squaresOf({ size }).filter((_, i) => marks[i] === mark);
  return {
    size,
    ...rules,
    [clues]: clues === 'regions' ? [...new Set(marks)].sort().map(squaresWith) : squaresWith('x'),
  };
}

export function readSheet(fragment: string): Sheet {
  const { v, kind = '', size, level, key, boards = '' } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (v !== '1' && v !== VERSION) invalid(say('sheet-version', { known: VERSION }));
  const known = Object.hasOwn(KINDS, kind)
    ? (KINDS[kind] as Kind)
    : invalid(say('sheet-no-such', { part: 'kind', text: quoted(kind) }));
  if (!LEVELS.includes(level as Level)) invalid(say('sheet-no-such', { part: 'level', text: quoted(level) }));
  const side = Number(size);
  if (!(side >= known.sizes[0] && side <= known.sizes[1]))
    invalid(say('sheet-no-such', { part: 'size', text: quoted(size) }));
  // A sentence may have added its own punctuation to the link.
  const list = v === '1' ? boards.replaceAll('.', 'o').split('_') : boards.replace(/[.,;:!?)]{1,3}$/, '').split('-');
  if (list.length > MOST_BOARDS) invalid(say('sheet-too-long', { limit: MOST_BOARDS }));
  return {
    kind,
    size: side,
    level: level as Level,
    boards: list.map((marks, i) => readBoard(marks, i + 1, known, side)),
    isKeyBrief: key === 'answers',
  };
}
