/** Someone's answer to a known problem, in any form that `parse` reads, or marked in its grid of regions. */

import { say, token } from '../words/phrase.ts';
import { invalid, isFault, tried } from './error.ts';
import { accountFor } from './left-out.ts';
import { isMark } from './marks.ts';
import { type ReadText, readBoard } from './parse.ts';
import { pieceNamed } from './piece-names.ts';
import {
  areaOf,
  type Given,
  inOrder,
  isQueenForCrown,
  keyOf,
  type Problem,
  type Square,
  sidesOf,
  squareOfGiven,
  tidied,
} from './problem.ts';
import { marksIn } from './region-grid.ts';
import { MARK } from './regions.ts';
import { cleaned, linesOf, type ParseOptions, readingIn } from './source.ts';

/** A grid such as `AA#B`, in which each region has a mark of its own, and one other mark stands for the pieces.
 * Undefined if the text is anything else. */
function readAmongRegions(text: string, problem: Problem): ReadText | undefined {
  const { size, regions = [] } = problem;
  const reading = readingIn({ size });
  const grid = regions.length > 1 ? marksIn(linesOf(cleaned(text)), reading) : [];
  const [rows, cols] = sidesOf(size);
  if (grid.length !== rows || grid.some(({ length }) => length !== cols)) return undefined;
  const markAt = ([row, col]: Square): string => grid[row - 1]?.[col - 1] as string;
  const squares = regions.flat();
  const marks = [...new Set(squares.map(markAt))];
  if (marks.every((mark) => isMark(mark))) return undefined;
  const fitsWith = (piece: string): boolean => {
    const own = regions.flatMap((region) => [...new Set(region.map(markAt))].filter((mark) => mark !== piece));
    const isEven = regions.every((region) => new Set([piece, ...region.map(markAt)]).size <= 2);
    return isEven && new Set(own).size === own.length && own.every((mark) => MARK.test(mark));
  };
  // With a mark for no piece among them, a plain grid of regions fits in several ways.
  const [piece, rival] = [...marks, ''].filter(fitsWith);
  if (piece === undefined || rival !== undefined) return undefined;
  accountFor(problem, reading);
  const given = squares.filter((square) => markAt(square) === piece).sort(inOrder);
  const notes = [say('read-among-regions', { mark: token(piece) }), ...reading.notes];
  return { problem: { ...problem, given }, notes, form: 'board' };
}

function readDrawn(text: string, problem: Problem, options: ParseOptions): ReadText {
  const { size, piece, surface, goal } = problem;
  const drawn = tried(() => readBoard(text, { ...options, size, piece, surface, goal, isAnswer: true }));
  if (!isFault(drawn)) return drawn;
  const marked = readAmongRegions(text, problem);
  if (!marked) throw drawn;
  return marked;
}

/** The pieces that it adds. A diagram of a solved board shows the given ones too. */
function addedIn({ problem: drawn, notes }: ReadText, problem: Problem): Square[] {
  const isOwn = (one: Given): boolean => isQueenForCrown(one[2], problem.piece);
  if (drawn.given?.some(isOwn)) notes.push(say('read-queens-as-crowns'));
  const listed = tidied(drawn).given?.map((one) => (isOwn(one) ? squareOfGiven(one) : one)) ?? [];
  const keys = new Set(listed.map(keyOf));
  const given = new Set((problem.given ?? []).map(keyOf));
  const added = [...given].every((key) => keys.has(key)) ? listed.filter((one) => !given.delete(keyOf(one))) : listed;
  const other = added.find((one) => one[2]);
  if (other)
    invalid(
      say('answer-other-piece', {
        other: pieceNamed(other[2]),
        square: squareOfGiven(other),
        piece: pieceNamed(problem.piece),
      }),
      squareOfGiven(other),
    );
  return added as Square[];
}

/** An answer cannot add holes or walls. So in a diagram, marks such as `*` or `X` on open squares are its pieces
 * if it has no others, and are otherwise squares that were ruled out. */
function withoutNewClosed(answer: ReadText, problem: Problem): ReadText {
  const { problem: drawn, notes, form } = answer;
  const closed = new Set([...(problem.holes ?? []), ...(problem.walls ?? [])].map(keyOf));
  const [holes = [], walls = []] = [drawn.holes, drawn.walls].map((list) =>
    list?.filter((one) => !closed.has(keyOf(one))),
  );
  const [first] = [...holes, ...walls];
  if (!first) return answer;
  if (form === 'board' && addedIn({ ...answer, notes: [] }, problem).length)
    return { ...answer, notes: [...notes, say('read-marks-as-empty', { square: first })] };
  const isMostOfBoard = 2 * (holes.length + walls.length) > areaOf(problem.size) + 1;
  if (form !== 'board' || isMostOfBoard || (holes.length && walls.length))
    invalid(say('answer-adds-closed', { square: first }), first);
  const given = [...(drawn.given ?? []), ...holes, ...walls];
  return {
    ...answer,
    problem: { ...drawn, given, holes: problem.holes, walls: problem.walls },
    notes: [...notes, say('read-marks-as-pieces', { square: first })],
  };
}

/** `squares` are the added pieces alone. */
export function readAnswer(text: string, problem: Problem, options: ParseOptions): ReadText & { squares: Square[] } {
  const answer = withoutNewClosed(readDrawn(text, problem, options), problem);
  const squares = addedIn(answer, problem);
  const { count = squares.length } = answer;
  if (count !== squares.length && count !== answer.problem.given?.length)
    invalid(say('answer-count-differs', { count, listed: squares.length }));
  return { ...answer, squares };
}
