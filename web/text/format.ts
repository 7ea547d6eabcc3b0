import { say } from '../words/phrase.ts';
import { english } from '../words/voice.ts';
import { invalid, misuse, shown } from './error.ts';
import { pieceOfLetter } from './marks.ts';
import {
  checkProblem,
  type Given,
  MAX_LIST,
  type Problem,
  type Square,
  samePiece,
  sidesOf,
  sorted,
  squareOfGiven,
  tidied,
  typeOf,
} from './problem.ts';
import { writeRegions } from './regions.ts';

export type Style = 'json' | 'diagram' | 'fen' | 'pairs';

const refuse = (style: Style, what: string, ...squares: Square[]): never =>
  misuse(`The ${style} style cannot spell ${what}. Use json.`, 'invalid', squares);

const refusePiece = (style: Style, problem: Problem, given: Given): never =>
  refuse(style, `the ${shown(typeOf(problem, given))} at ${english(squareOfGiven(given))}`, squareOfGiven(given));

const refuseTwo = (square: Given): never =>
  invalid(say('two-things', { square: squareOfGiven(square) }), squareOfGiven(square));

const letterOf = (problem: Problem, given: Given): string | undefined =>
  [...'KQRBNP'].find((letter) => samePiece(pieceOfLetter(letter, problem.piece), typeOf(problem, given)));

/** The piece to add, unless a reader would take it from the letters of the given pieces. */
function pieceToState(problem: Problem, style: Style): string | undefined {
  const { piece, given } = problem;
  if (piece && /[\s"]/.test(piece)) refuse(style, `the piece ${shown(piece)}`);
  const isImplied =
    given?.every((one) => !one[2]) && [...'KQRBNP'].some((letter) => pieceOfLetter(letter, undefined) === piece);
  return isImplied ? undefined : piece;
}

function requirePiecesAlone({ holes, walls, regions, surface, goal }: Problem, style: Style): void {
  if (holes || walls) refuse(style, 'holes or walls');
  if (regions) refuse(style, 'regions');
  if (surface) refuse(style, `a ${surface}`);
  if (goal) refuse(style, 'a goal');
}

function diagram(problem: Problem): string {
  const [rows, cols] = sidesOf(problem.size);
  if (rows * cols > MAX_LIST)
    misuse(`A diagram of ${rows} by ${cols} is past the limit of ${MAX_LIST} squares.`, 'limit');
  const marks = Array.from({ length: rows }, () => Array<string>(cols).fill('.'));
  const put = (square: Given, mark: string, over: string): void => {
    const row = marks[square[0] - 1] ?? [];
    if (!over.includes(row[square[1] - 1] ?? '')) refuseTwo(square);
    row[square[1] - 1] = mark;
  };
  for (const hole of problem.holes ?? []) put(hole, 'o', '.o');
  for (const wall of problem.walls ?? []) put(wall, '#', '.o#');
  for (const one of problem.given ?? [])
    put(one, letterOf(problem, one) ?? (one[2] ? refusePiece('diagram', problem, one) : '@'), '.');
  const piece = pieceToState(problem, 'diagram');
  const { surface, goal, regions, given, holes, walls } = problem;
  const isBare = regions && !given && !holes && !walls;
  return [
    ...(piece ? [`Piece: ${piece}`] : []),
    ...(surface ? [`Surface: ${surface}`] : []),
    ...(goal ? [`Goal: ${goal}`] : []),
    ...(isBare ? [] : marks.map((row) => row.join(' '))),
    ...(regions ? ['Regions:', ...writeRegions(problem, ' ')] : []),
  ].join('\n');
}

function fen(problem: Problem): string {
  const [rows, cols] = sidesOf(problem.size);
  if (rows > MAX_LIST) misuse(`A FEN of ${rows} rows is past the limit of ${MAX_LIST}.`, 'limit');
  requirePiecesAlone(problem, 'fen');
  const ranks = Array.from({ length: rows }, () => ({ text: '', col: 0 }));
  for (const one of sorted(problem.given)) {
    const rank = ranks[one[0] - 1] ?? { text: '', col: 0 };
    if (rank.col === one[1]) refuseTwo(one);
    rank.text += `${one[1] - rank.col - 1 || ''}${letterOf(problem, one) ?? refusePiece('fen', problem, one)}`;
    rank.col = one[1];
  }
  const piece = pieceToState(problem, 'fen');
  const placement = ranks.map(({ text, col }) => `${text}${cols - col || ''}`).join('/');
  /* A single row needs the later fields to be known as a FEN. */
  return piece || rows === 1 ? `${placement} w - -${piece ? ` piece "${piece}";` : ''}` : placement;
}

function pairs(problem: Problem): string {
  const { given = [], piece } = problem;
  requirePiecesAlone(problem, 'pairs');
  if (!piece || given.some((one) => one[2])) refuse('pairs', 'pieces other than the one to add');
  const title = piece === 'rook' ? [] : [`Piece: ${pieceToState({ size: problem.size, piece }, 'pairs')}`];
  return [...title, [problem.size, given.length].flat().join(' '), ...given.map((one) => one.join(' '))].join('\n');
}

const WRITERS: Record<Style, (problem: Problem) => string> = {
  json: (problem) => JSON.stringify(problem),
  diagram,
  fen,
  pairs,
};

/** The inverse of `parse`. Refuses what the style cannot spell. */
export function format(problem: Problem, style: Style = 'json'): string {
  checkProblem(problem);
  if (!Object.hasOwn(WRITERS, style))
    misuse(`Unknown style ${shown(style)}. The styles are ${Object.keys(WRITERS).join(', ')}.`);
  return WRITERS[style](style === 'json' ? problem : tidied(problem));
}
