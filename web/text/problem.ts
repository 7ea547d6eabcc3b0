import type { Phrase } from '../words/phrase.ts';
import { joined, say, sentences } from '../words/phrase.ts';
import { invalid, pastLimit, quoted } from './error.ts';
import type { Goal } from './goal.ts';
import { GOALS } from './goal.ts';
import type { Square } from './square.ts';

export type { Square };
export type Given = Square | [row: number, col: number, piece: string];
export type Size = number | [rows: number, cols: number];

export const SURFACES = ['flat', 'cylinder', 'torus'] as const;
export type Surface = (typeof SURFACES)[number];

export interface Problem {
  size: Size;
  /** The piece to add, and the type of a given piece that names none: a name or Betza notation. */
  piece?: string;
  given?: Given[];
  /** A hole takes no piece, but rays pass over it. */
  holes?: Square[];
  /** A wall takes no piece, and stops rays. */
  walls?: Square[];
  /** Each holds at most one piece. They do not overlap, and change no attack. */
  regions?: Square[][];
  /** A cylinder joins the left and right edges, and a torus also the top and bottom. */
  surface?: Surface;
  /** `'pack'` asks for the most pieces. The others ask for the fewest that leave each square occupied or attacked;
   * the same with no piece attacked; or attacked, even if occupied. */
  goal?: Goal;
}

/** Whether it has N regions on N by N, as a crown puzzle does. */
export const isPuzzle = ({ size, regions }: Problem): boolean =>
  sidesOf(size).every((side) => side === regions?.length);

export const MAX_SIDE = 1e9;
export const MAX_LIST = 1e6;
export const LISTS = ['given', 'holes', 'walls'] as const;

export const emptyLists = () => ({ given: [] as Given[], holes: [] as Square[], walls: [] as Square[] });

export const sidesOf = (size: Size): [rows: number, cols: number] => (Array.isArray(size) ? size : [size, size]);
export const sizeOf = (rows: number, cols: number): Size => (rows === cols ? rows : [rows, cols]);
export const areaOf = (size: Size): number => sidesOf(size)[0] * sidesOf(size)[1];

/** The solver's limit for whatever visits every square. */
export const MOST_VISITED = 1e6;
export const canVisit = ({ size }: Problem): boolean => areaOf(size) <= MOST_VISITED;
/** The arguments of the message `size`, and of those that use it. */
export const dimensionsOf = (size: Size): { rows: number; columns: number } => {
  const [rows, columns] = sidesOf(size);
  return { rows, columns };
};
export const keyOf = (square: Given): string => `${square[0]},${square[1]}`;
export const squareOfGiven = ([row, col]: Given): Square => [row, col];
export const inOrder = (a: Given, b: Given): number => a[0] - b[0] || a[1] - b[1];
export const sorted = <T extends Given>(squares: T[] = []): T[] => [...squares].sort(inOrder);

export const isSame = (a: Given, b: Given): boolean => inOrder(a, b) === 0;

export const isAmong = (square: Given, squares: Given[] = []): boolean => squares.some((one) => isSame(one, square));

/** Where a list of squares parts from `first`, which has as many. Undefined if nowhere. */
export function partingOf(own: Square[], first: Square[]): { earlier: Square; later: Square } | undefined {
  const index = own.findIndex((square, i) => !isSame(square, first[i] as Square));
  return index < 0 ? undefined : { earlier: first[index] as Square, later: own[index] as Square };
}

/** The same for an arrangement, whose squares may come in any order. */
export const departureOf = (own: Square[], first: Square[]): ReturnType<typeof partingOf> =>
  partingOf(sorted(own), first);

export const isOnBoard = ([row, col]: Given, size: Size): boolean => {
  const [rows, cols] = sidesOf(size);
  return row >= 1 && row <= rows && col >= 1 && col <= cols;
};

export function checkKeys(value: unknown, what: string, known: readonly string[]): void {
  if (!value || typeof value !== 'object' || Array.isArray(value))
    invalid(say('not-an-object', { part: what, value: quoted(value) }));
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) invalid(say('unknown-key', { value: quoted(unknown), part: what, keys: joined(known) }));
}

export function checkSize(size: unknown): asserts size is Size {
  if (size === undefined) invalid(say('no-size'));
  const sides: unknown[] = Array.isArray(size) && size.length === 2 ? [size[0], size[1]] : [size];
  if (!sides.every((side) => Number.isInteger(side) && (side as number) >= 1)) {
    invalid(say('bad-size', { value: quoted(size) }));
  }
  if (sides.some((side) => (side as number) > MAX_SIDE))
    pastLimit(say('size-past-limit', { value: quoted(size), limit: MAX_SIDE }));
}

export function checkPiece(piece: unknown): asserts piece is string {
  if (typeof piece !== 'string' || !piece || piece.includes('\0')) invalid(say('bad-piece', { value: quoted(piece) }));
}

export function checkSquare(square: unknown, size: Size, what: string, mayNamePiece = false): asserts square is Given {
  const fits = Array.isArray(square) && (square.length === 2 || (mayNamePiece && square.length === 3));
  if (!fits || !Number.isInteger(square[0]) || !Number.isInteger(square[1])) {
    invalid(say('bad-pair', { part: what, value: quoted(square) }));
  }
  if (square[2] !== undefined) checkPiece(square[2]);
  if (!isOnBoard(square as Square, size)) {
    const hint = (square[0] === 0 || square[1] === 0) && say('count-from-one');
    const off = squareOfGiven(square as Square);
    const cause = say('off-board', { square: off, ...dimensionsOf(size) });
    invalid(sentences(say('in-part', { part: what, cause }), hint), off);
  }
}

export function checkLength(length: number, what: string | Phrase): void {
  if (length > MAX_LIST) pastLimit(say('too-many-entries', { limit: MAX_LIST, part: what }));
}

export function checkSquares(list: unknown, size: Size, what: string): asserts list is Given[] {
  if (!Array.isArray(list)) invalid(say('not-squares', { part: quoted(what), value: quoted(list) }));
  checkLength(list.length, what);
  for (const square of list) checkSquare(square, size, what, what === 'given');
}

export function checkGroups(groups: unknown, size: Size, what: string): asserts groups is Square[][] {
  if (!Array.isArray(groups)) invalid(say('not-groups', { part: what, value: quoted(groups) }));
  checkLength(groups.length, what);
  for (const group of groups) checkSquares(group, size, what);
}

export function checkChoice<T extends string>(value: unknown, what: string, choices: readonly T[]): asserts value is T {
  if (!choices.includes(value as T))
    invalid(say('bad-choice', { part: what, choices: joined(choices), value: quoted(value) }));
}

/** Checks the form alone. What the pieces are, and whether squares collide, is for the solver. */
export function checkProblem(value: unknown): asserts value is Problem {
  checkKeys(value, 'problem', ['size', 'piece', ...LISTS, 'regions', 'surface', 'goal']);
  const problem = value as Problem;
  checkSize(problem.size);
  if (problem.piece !== undefined) checkPiece(problem.piece);
  for (const list of LISTS) if (problem[list] !== undefined) checkSquares(problem[list], problem.size, list);
  if (problem.surface !== undefined) checkChoice(problem.surface, 'surface', SURFACES);
  if (problem.goal !== undefined) checkChoice(problem.goal, 'goal', GOALS);
  if (problem.regions === undefined) return;
  checkGroups(problem.regions, problem.size, 'regions');
  checkLength(squaresIn(problem.regions), 'regions');
}

export const squaresIn = (groups: Square[][]): number => groups.reduce((sum, group) => sum + group.length, 0);

/** The same board, with these pieces given too. */
export const withPieces = (problem: Problem, squares: Given[]): Problem => ({
  ...problem,
  given: [...(problem.given ?? []), ...squares],
});

export const typeOf = (problem: Problem, given: Given): string =>
  given[2] ?? problem.piece ?? invalid(say('untyped-piece', { square: squareOfGiven(given) }), squareOfGiven(given));

export const samePiece = (a: string | undefined, b: string | undefined): boolean =>
  a === b || (a !== undefined && isPlainName(a) && a.toLowerCase() === b?.toLowerCase());

/** Programs that solve crown puzzles call their pieces queens. */
export const isQueenForCrown = (type: string | undefined, piece: string | undefined): boolean =>
  type === 'queen' && samePiece('crown', piece);

/** Letter case matters in Betza notation, and not in names. */
export const isPlainName = (piece: string): boolean => /^[a-z]{4,}$/i.test(piece) && /[eiou]|pawn|dabbaba/i.test(piece);

/** The same problem with no empty list, and no key that says only the default. */
export const compact = ({ size, piece, given, holes, walls, regions, surface, goal }: Problem): Problem => ({
  size: sizeOf(...sidesOf(size)),
  ...(piece !== undefined && { piece }),
  ...(given?.length && { given }),
  ...(holes?.length && { holes }),
  ...(walls?.length && { walls }),
  ...(regions?.some(isFilled) && { regions: regions.every(isFilled) ? regions : regions.filter(isFilled) }),
  ...(surface && surface !== 'flat' && { surface }),
  ...(goal && goal !== 'pack' && { goal }),
});

const isFilled = (region: Square[]): boolean => region.length > 0;

/** The same, and with no given piece that repeats the problem's own type. */
export const tidied = (problem: Problem): Problem =>
  compact({
    ...problem,
    given: problem.given?.map(
      (one): Given => (one[2] === undefined || samePiece(one[2], problem.piece) ? [one[0], one[1]] : one),
    ),
  });
